// A picture from grid-render, and where the world's cells lie in it.

import { factsOf } from '../facts.js';
import { command, getTable, request } from '../server.js';

/** @import { World } from '../follow.js' */
/** @import { Pairs } from '../server.js' */

/**
 * @typedef {object} Axis
 * @property {string} name
 * @property {number} first Its first cell.
 * @property {number} count
 * @property {number} from The pixel at which that cell starts.
 * @property {number} to
 *
 * @typedef {{ across: Axis, down: Axis, isPlan: boolean, cellMetres: number }} Grid
 *
 * @typedef {object} Picture
 * @property {HTMLImageElement} image
 * @property {number} width
 * @property {number} height
 * @property {World} world
 * @property {Record<string, string>} options
 * @property {() => Promise<Grid | undefined>} grid There is none if it is drawn at a slant.
 */

/**
 * The caller revokes its address.
 * @param {Pairs} pairs
 * @param {AbortSignal} [signal]
 */
export async function loadImage(pairs, signal) {
    const response = await request('run/picture.png', pairs, { signal });
    const image = new Image();
    image.src = URL.createObjectURL(await response.blob());
    await image.decode().catch(() => {
        throw new Error('The picture is too large for this browser.');
    });
    if (signal?.aborted) URL.revokeObjectURL(image.src);
    signal?.throwIfAborted();
    return image;
}

/**
 * @param {World} world
 * @param {Record<string, string>} options
 */
export function drawing(world, options) {
    return [...world.pairs, ...command('grid-render', options)];
}

/**
 * @param {World} world
 * @param {Record<string, string>} options
 * @param {AbortSignal} signal
 * @returns {Promise<Grid | undefined>}
 */
async function gridOf(world, options, signal) {
    const [rows, { cellMetres }] = await Promise.all([
        getTable('run/axes.tsv', drawing(world, { ...options, axes: '' }), signal),
        factsOf(world, signal),
    ]);
    const [across, down] = [
        ['x', 'y'],
        ['y', 'x'],
    ].map(([along, fixed]) => {
        const row = rows.find((one) => one[`from-${fixed}`] === one[`to-${fixed}`]);
        return (
            row && {
                name: row.axis,
                first: +row.first,
                count: +row.count,
                from: +row[`from-${along}`],
                to: +row[`to-${along}`],
            }
        );
    });
    return across && down && { across, down, isPlan: down.name === 'z', cellMetres };
}

/**
 * @param {World} world
 * @param {Record<string, string>} options
 * @param {AbortSignal} signal
 * @returns {Promise<Picture>}
 */
export async function loadPicture(world, options, signal) {
    const image = await loadImage(drawing(world, { ...options, 'no-legend': '' }), signal);
    /** @type {Promise<Grid | undefined> | undefined} */
    let grid;
    return {
        image,
        width: image.naturalWidth,
        height: image.naturalHeight,
        world,
        options,
        grid: () => (grid ??= gridOf(world, options, signal).catch(() => undefined)),
    };
}

/**
 * @param {Axis} axis
 * @param {number} pixel
 */
export function cellAt({ first, count, from, to }, pixel) {
    return first + ((pixel - from) / (to - from)) * count;
}

/**
 * @param {Axis} axis
 * @param {number} cell
 */
export function pixelOf({ first, count, from, to }, cell) {
    return from + ((cell - first) / count) * (to - from);
}

/**
 * @param {Grid} grid
 * @param {{ x: number, y: number }} pixel
 * @returns {number[] | undefined} Across and down, unless the pixel is off the map.
 */
export function cellUnder({ across, down }, { x, y }) {
    const cell = [Math.floor(cellAt(across, x)), Math.floor(cellAt(down, y))];
    const isInside = [across, down].every(
        ({ first, count }, i) => cell[i] >= first && cell[i] < first + count,
    );
    return isInside ? cell : undefined;
}
