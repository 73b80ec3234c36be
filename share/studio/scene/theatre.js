// Lights, sky and a camera round one model. It draws only when asked.

import * as THREE from '../vendor/three/build/three.module.js';
import { freeModel } from './model.js';

/** @import { Model } from './model.js' */

const SKY = 0xbcd7ee;
const FIELD_DEGREES = 35;
const SHADOW_PIXELS = 2048;
const TOWARD_SUN = new THREE.Vector3(-0.6, 0.65, 0.35).normalize();
const TOWARD_EYE = new THREE.Vector3(0.35, 0.55, 0.85).normalize();

export class Theatre {
    renderer = new THREE.WebGLRenderer({ antialias: true });
    camera = new THREE.PerspectiveCamera(FIELD_DEGREES);
    sphere = new THREE.Sphere();
    #scene = new THREE.Scene();
    #sun = new THREE.DirectionalLight(0xfff3dd, 3.2);
    /** @type {Model | undefined} */
    #model;

    constructor() {
        this.renderer.shadowMap.enabled = true;
        this.renderer.shadowMap.autoUpdate = false;
        this.#sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
        this.#scene.background = new THREE.Color(SKY);
        this.#scene.add(
            this.#sun,
            this.#sun.target,
            new THREE.HemisphereLight(0xdcebff, 0x8a8468, 1.6),
        );
    }

    /** @param {Model} model */
    show(model) {
        this.#dropModel();
        this.#model = model;
        this.#scene.add(model.root);
        const { center, radius } = model.bounds.getBoundingSphere(this.sphere);
        const { shadow } = this.#sun;
        this.#scene.fog = model.isLand ? new THREE.Fog(SKY, radius * 2, radius * 6) : null;
        // The texture of land has its shadows already.
        this.#sun.castShadow = !model.isLand;
        this.#sun.target.position.copy(center);
        this.#sun.position.copy(center).addScaledVector(TOWARD_SUN, radius);
        Object.assign(shadow.camera, {
            left: -radius,
            right: radius,
            top: radius,
            bottom: -radius,
            near: 0,
            far: 2 * radius,
        });
        shadow.camera.updateProjectionMatrix();
        shadow.normalBias = (3 * radius) / SHADOW_PIXELS;
        this.renderer.shadowMap.needsUpdate = true;
    }

    /**
     * Stands the camera where it sees the whole model. An island's corners are only sea.
     * @returns {THREE.Vector3} What it looks at: short of the middle, as the near side looms large.
     */
    frame() {
        const { center, radius } = this.sphere;
        const distance =
            (radius * (this.#model?.isLand ? 1.65 : 3)) / Math.min(this.camera.aspect, 1);
        const target = center.clone().addScaledVector(TOWARD_EYE.clone().setY(0), radius * 0.15);
        this.camera.position.copy(target).addScaledVector(TOWARD_EYE, distance);
        this.camera.lookAt(target);
        return target;
    }

    /**
     * @param {number} width
     * @param {number} height
     */
    resize(width, height) {
        this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
        this.camera.aspect = width / height;
    }

    /** @param {number} distance From the camera to what it looks at. */
    draw(distance = this.camera.position.distanceTo(this.sphere.center)) {
        this.camera.near = distance / 20;
        this.camera.far = distance + this.sphere.radius * 10;
        this.camera.updateProjectionMatrix();
        this.renderer.render(this.#scene, this.camera);
    }

    close() {
        this.#dropModel();
        this.renderer.dispose();
        this.renderer.forceContextLoss();
    }

    #dropModel() {
        if (!this.#model) return;
        this.#scene.remove(this.#model.root);
        freeModel(this.#model);
    }
}
