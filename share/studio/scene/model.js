// A scene from to-glb, made ready to draw.

import {
    Box3,
    InstancedMesh,
    Mesh,
    MeshStandardMaterial,
} from '../vendor/three/build/three.module.js';
import { GLTFLoader } from '../vendor/three/examples/jsm/loaders/GLTFLoader.js';

/** @import { Object3D } from '../vendor/three/build/three.module.js' */

/** @typedef {{ root: Object3D, bounds: Box3, hasSea: boolean }} Model */

const ANISOTROPY = 4;

/**
 * @param {Object3D} root
 * @returns {Mesh[]}
 */
function meshesOf(root) {
    /** @type {Mesh[]} */
    const meshes = [];
    root.traverse((node) => node instanceof Mesh && meshes.push(node));
    return meshes;
}

/**
 * A forest is thousands of nodes that share a few meshes. Each mesh is then drawn in one call.
 * @param {Object3D} root
 */
function instance(root) {
    /** @type {Map<Mesh['geometry'], Mesh[]>} */
    const sharers = new Map();
    for (const mesh of meshesOf(root)) {
        if (!sharers.has(mesh.geometry)) sharers.set(mesh.geometry, []);
        sharers.get(mesh.geometry)?.push(mesh);
    }
    root.updateMatrixWorld();
    for (const [geometry, meshes] of sharers) {
        if (meshes.length < 2) continue;
        const many = new InstancedMesh(geometry, meshes[0].material, meshes.length);
        meshes.forEach((mesh, index) => {
            many.setMatrixAt(index, mesh.matrixWorld);
            mesh.removeFromParent();
        });
        root.add(many);
    }
}

/** @param {Mesh} mesh */
const materialsOf = (mesh) =>
    [mesh.material].flat().filter((one) => one instanceof MeshStandardMaterial);

/**
 * @param {ArrayBuffer} glb
 * @returns {Promise<Model>}
 */
export async function readModel(glb) {
    const { scene: root } = await new GLTFLoader().parseAsync(glb, '');
    // The sea runs far beyond the map, so it is the ground that must be framed.
    const ground = root.getObjectByName('ground');
    const bounds = new Box3().setFromObject(ground ?? root);
    instance(root);
    for (const mesh of meshesOf(root)) {
        const materials = materialsOf(mesh);
        mesh.receiveShadow = true;
        mesh.castShadow = !materials.some(({ transparent }) => transparent);
        for (const { map } of materials) if (map) map.anisotropy = ANISOTROPY;
    }
    return { root, bounds, hasSea: ground !== undefined };
}

/** @param {Model} model */
export function freeModel({ root }) {
    for (const mesh of meshesOf(root)) {
        mesh.geometry.dispose();
        if (mesh instanceof InstancedMesh) mesh.dispose();
        for (const material of materialsOf(mesh)) {
            material.map?.dispose();
            material.dispose();
        }
    }
}
