// Small still pictures of worlds in 3D. They share one theatre, since its shaders are slow to build.

import { el } from '../dom.js';
import { pipeline } from '../pipeline.js';
import { readModel } from './model.js';
import { Theatre } from './theatre.js';
import { fetchScene } from './view.js';

const [WIDTH, HEIGHT] = [320, 240];

/** @type {Theatre | undefined} */
let theatre;

/**
 * @param {import('../state.js').Recipe} recipe
 * @param {AbortSignal} signal The theatre stays open until this aborts.
 */
export async function snapshot(recipe, signal) {
    const model = await readModel(await fetchScene(recipe, pipeline(recipe), signal));
    signal.throwIfAborted();
    if (!theatre) {
        theatre = new Theatre();
        theatre.resize(WIDTH, HEIGHT);
        signal.addEventListener('abort', () => {
            theatre?.close();
            theatre = undefined;
        });
    }
    theatre.show(model);
    theatre.frame();
    theatre.draw();

    const drawn = theatre.renderer.domElement;
    const still = el('canvas', { width: drawn.width, height: drawn.height });
    still.getContext('2d')?.drawImage(drawn, 0, 0);
    return still;
}
