// A scene from to-glb, made ready to draw.

import {
    Box3,
    InstancedMesh,
    Mesh,
    MeshLambertMaterial,
} from '../vendor/three/build/three.module.js';
import { GLTFLoader } from '../vendor/three/examples/jsm/loaders/GLTFLoader.js';

/** @import { MeshStandardMaterial, Object3D } from '../vendor/three/build/three.module.js' */

/** @typedef {{ root: Object3D, bounds: Box3, isLand: boolean }} Model Else it is of blocks. */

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

/**
 * Nothing in a scene shines, so the simplest lighting looks the same, and is far quicker to draw.
 * @param {Mesh[]} meshes
 */
function makeMatte(meshes) {
    /** @type {Map<MeshStandardMaterial, MeshLambertMaterial>} */
    const mattes = new Map();
    for (const mesh of meshes) {
        const old = /** @type {MeshStandardMaterial} */ (mesh.material);
        const { color, map, emissive, emissiveMap, vertexColors, flatShading } = old;
        const { transparent, opacity, alphaTest, depthWrite, side } = old;
        const matte =
            mattes.get(old) ??
            new MeshLambertMaterial({
                color,
                map,
                emissive,
                emissiveMap,
                vertexColors,
                flatShading,
                transparent,
                opacity,
                alphaTest,
                depthWrite,
                side,
            });
        mattes.set(old, matte);
        Object.assign(mesh, { material: matte, receiveShadow: true, castShadow: !transparent });
    }
}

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
    makeMatte(meshesOf(root));
    return { root, bounds, isLand: ground !== undefined };
}

/** @param {Model} model */
export function freeModel({ root }) {
    for (const mesh of meshesOf(root)) {
        const material = /** @type {MeshLambertMaterial} */ (mesh.material);
        for (const part of [mesh.geometry, material, material.map]) part?.dispose();
        if (mesh instanceof InstancedMesh) mesh.dispose();
    }
}
