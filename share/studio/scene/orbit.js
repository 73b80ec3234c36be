// A theatre that fills an element, and that the user turns by pointer or by keys.

import { setLook, state } from '../state.js';
import { OrbitControls } from '../vendor/three/examples/jsm/controls/OrbitControls.js';
import { readModel } from './model.js';
import { Theatre } from './theatre.js';

const LOWEST_EYE = Math.PI * 0.49;
const KEY_ZOOM = 0.85;

/** A model that has grown or shrunk by more than this is framed afresh. */
const SAME_SIZE = 1.3;

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 */
export function orbit(host, signal) {
    const theatre = new Theatre();
    const { camera, sphere } = theatre;
    const canvas = Object.assign(theatre.renderer.domElement, {
        tabIndex: 0,
        ariaLabel: 'The world in 3D: arrows pan, Shift and arrows orbit, + and − zoom',
    });
    host.prepend(canvas);

    const controls = Object.assign(new OrbitControls(camera, canvas), {
        maxPolarAngle: LOWEST_EYE,
        screenSpacePanning: false,
        zoomToCursor: true,
        keyPanSpeed: 24,
        keyRotateSpeed: 12,
    });
    let nextFrame = 0;

    function redraw() {
        cancelAnimationFrame(nextFrame);
        if (!sphere.isEmpty())
            nextFrame = requestAnimationFrame(() => theatre.draw(controls.getDistance()));
    }

    function remember() {
        setLook({ eye: `${[sphere.radius, ...camera.position, ...controls.target]}` });
    }

    function place() {
        const [radius, ...eye] = (state.look.eye ?? '').split(',').map(Number);
        if (Math.max(radius / sphere.radius, sphere.radius / radius) < SAME_SIZE) {
            camera.position.fromArray(eye);
            controls.target.fromArray(eye, 3);
        } else {
            controls.target.copy(theatre.frame());
        }
        controls.maxDistance = sphere.radius * 6;
        controls.update();
        redraw();
    }

    const observer = new ResizeObserver(() => {
        theatre.resize(host.clientWidth, host.clientHeight);
        redraw();
    });
    theatre.resize(host.clientWidth, host.clientHeight);
    observer.observe(host);
    controls.listenToKeyEvents(canvas);
    controls.addEventListener('change', redraw);
    controls.addEventListener('end', remember);
    canvas.onkeyup = remember;
    canvas.onkeydown = ({ key }) => {
        if (key === '+' || key === '=') controls.dollyIn(KEY_ZOOM);
        if (key === '-') controls.dollyOut(KEY_ZOOM);
    };
    signal.addEventListener('abort', () => {
        cancelAnimationFrame(nextFrame);
        observer.disconnect();
        controls.dispose();
        theatre.close();
    });

    return {
        /**
         * @param {ArrayBuffer} glb
         * @param {AbortSignal} stale
         */
        async show(glb, stale) {
            const model = await readModel(glb);
            stale.throwIfAborted();
            if (!sphere.isEmpty() && state.look.eye) remember();
            theatre.show(model);
            place();
        },
        refit() {
            setLook({ eye: '' });
            place();
        },
    };
}
