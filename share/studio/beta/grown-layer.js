// A Leaflet layer whose tiles the server grows: a few at a time, from the middle of the map
// outward, and none that has been panned away.

import { attempt } from '../status.js';

/**
 * Fills a tile. Its signal aborts when the tile leaves the map.
 * @typedef {(coords: L.Coords, tile: HTMLCanvasElement, signal: AbortSignal) => Promise<void>} Grow
 *
 * @typedef {object} Job
 * @property {() => number} distance
 * @property {() => Promise<void>} run
 * @property {AbortSignal} signal
 */

export const TILE_PIXELS = 256;

// A browser opens six connections to a host, and the rest of the page needs some.
const MAX_RUNNING = 4;

/** @type {Job[]} */
let waiting = [];
let running = 0;

function startJobs() {
    waiting = waiting.filter(({ signal }) => !signal.aborted);
    waiting.sort((a, b) => a.distance() - b.distance());
    for (const job of waiting.splice(0, MAX_RUNNING - running)) {
        running++;
        attempt(job.run()).finally(() => {
            running--;
            startJobs();
        });
    }
}

/**
 * @param {L.Map} map
 * @param {L.GridLayerOptions} options
 * @param {Grow} grow
 * @param {AbortSignal} stale Once this aborts, the layer keeps its tiles but grows no more.
 */
export function grownLayer(map, options, grow, stale) {
    /** @type {WeakMap<HTMLElement, AbortController>} */
    const lives = new WeakMap();

    /**
     * @param {L.Coords} coords
     * @param {L.DoneCallback} done
     */
    function createTile(coords, done) {
        const tile = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
        const life = new AbortController();
        const signal = AbortSignal.any([life.signal, stale]);
        const middle = coords.add([0.5, 0.5]).multiplyBy(TILE_PIXELS);
        lives.set(tile, life);
        waiting.push({
            signal,
            distance: () => map.project(map.getCenter(), coords.z).distanceTo(middle),
            run: () =>
                grow(coords, tile, signal).finally(() => signal.aborted || done(undefined, tile)),
        });
        queueMicrotask(startJobs);
        return tile;
    }

    const layer = L.gridLayer({ tileSize: TILE_PIXELS, updateWhenZooming: false, ...options });
    layer.on('tileunload', ({ tile }) => lives.get(tile)?.abort());
    return Object.assign(layer, { createTile }).addTo(map);
}
