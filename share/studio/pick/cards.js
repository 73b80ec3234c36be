// Cards with a small picture of a world. The pictures grow a few at a time, as they come into sight.

import { box, el, fill } from '../dom.js';
import { FAMILIES } from '../families.js';
import { draftOf } from '../follow.js';
import { edgeColour } from '../picture/edge.js';
import { loadImage } from '../picture/picture.js';
import { pipeline } from '../pipeline.js';
import { command } from '../server.js';
import { busy, isAbort } from '../status.js';

/** @import { Recipe } from '../state.js' */

/** A browser has six connections to a host, and the rest of the page needs some. */
const LANES = 3;

/** @type {Promise<unknown>[]} */
const lanes = Array(LANES).fill(Promise.resolve());

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 */
export async function thumbnail(recipe, signal) {
    const { thumbnail: options, pictureOptions } = FAMILIES[recipe.script];
    const marks = Object.entries(pictureOptions ?? {}).filter(([, first]) => first === 'yes');
    const image = await loadImage(
        [
            ['idle', ''],
            ['pipe', ''],
            ...pipeline(draftOf(recipe) ?? recipe),
            ...command('grid-render', { ...options, 'no-legend': '' }),
            ...marks,
        ],
        signal,
    );
    image.alt = '';
    image.style.background = edgeColour(image);
    image.style.objectFit = image.style.background ? 'contain' : 'cover';
    signal.addEventListener('abort', () => URL.revokeObjectURL(image.src));
    return image;
}

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {string} [parts.about]
 * @param {() => Promise<HTMLElement>} parts.draw
 * @param {() => unknown} parts.pick
 * @param {AbortSignal} signal
 */
export function card({ title, about, draw, pick }, signal) {
    const frame = box('frame');
    async function grow() {
        try {
            if (!signal.aborted) fill(frame, await draw());
        } catch (error) {
            if (!isAbort(error))
                fill(
                    frame,
                    el('span', { className: 'fault' }, /** @type {Error} */ (error).message),
                );
        }
    }
    const observer = new IntersectionObserver((entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        lanes.push(busy(Promise.resolve(lanes.shift()).then(grow)));
    });
    observer.observe(frame);
    signal.addEventListener('abort', () => observer.disconnect());
    return el(
        'button',
        { className: 'card', onclick: pick },
        frame,
        el('b', {}, title),
        about && el('span', { className: 'hint' }, about),
    );
}
