// The pipelines behind the endless map. At zoom 0 a pixel is a block, and a tile is a window of
// beta-world. Further out, it is a miniature from beta-overview.

import { pipeline } from '../pipeline.js';
import { command, getTable, request } from '../server.js';
import { TILE_PIXELS } from './grown-layer.js';

/** @import { Grow } from './grown-layer.js' */
/** @import { Markers } from '../map/markers.js' */
/** @import { Pairs } from '../server.js' */
/** @import { Recipe } from '../state.js' */

export const CHUNK = 16;
export const EDGE_BLOCKS = 32_000_000;
export const NEAR_ZOOM = 0;

const FAR_PIXELS_PER_COLUMN = 2;
const LEAST_SKY_SPACING = 8;

/** @type {Pairs} */
const UNCACHED_STAGES = [['pipe', '']];

/** @param {Recipe} recipe */
export function dimensionOf(recipe) {
    return `${recipe.knobs['noise.dimension'] ?? 'overworld'}`.toLowerCase();
}

/**
 * @param {Recipe} recipe
 * @returns {Recipe} The same world, with no window.
 */
export function endless(recipe) {
    const later = Object.entries(recipe.knobs).filter(([name]) => !name.startsWith('noise.'));
    const knobs = { ...Object.fromEntries(later), 'noise.dimension': dimensionOf(recipe) };
    return { ...recipe, knobs };
}

/**
 * Light and shadow come from the north-west, so a tile takes a chunk more on those sides.
 * @param {L.Coords} coords
 * @param {number} every Blocks from one column to the next.
 */
function windowOf(coords, every) {
    const side = (TILE_PIXELS * 2 ** -coords.z) / every / CHUNK;
    const limit = Math.ceil(EDGE_BLOCKS / every / CHUNK);
    const [x, z] = [coords.x, coords.y].map((tile) => {
        const first = Math.max(tile * side - 1, -limit);
        const count = Math.min((tile + 1) * side, limit) - first;
        return { first, count, shift: (first - tile * side) * CHUNK };
    });
    const options = { at: `${x.first},${z.first}`, size: `${x.count}x${z.count}` };
    return { options, columns: side * CHUNK, left: x.shift, top: z.shift };
}

/**
 * @param {Recipe} recipe
 * @param {L.Coords} coords
 * @returns {Pairs}
 */
function nearWorld(recipe, coords) {
    return [...pipeline(recipe, 'populate'), ...Object.entries(windowOf(coords, 1).options)];
}

/**
 * @param {Recipe} recipe
 * @param {L.Coords} coords
 * @param {Record<string, string>} nearLook Options of grid-render.
 * @returns {{ every: number, world: Pairs, look: Record<string, string> }}
 */
function planTile(recipe, coords, nearLook) {
    if (coords.z === NEAR_ZOOM)
        return { every: 1, world: nearWorld(recipe, coords), look: nearLook };
    const dimension = dimensionOf(recipe);
    const isSky = dimension === 'sky';
    const every = Math.max(FAR_PIXELS_PER_COLUMN * 2 ** -coords.z, isSky ? LEAST_SKY_SPACING : 1);
    const { options } = windowOf(coords, every);
    const world = [
        ...command('beta-overview', { seed: recipe.seed, dimension, every, ...options }),
        ...(isSky ? command('surface') : []),
    ];
    return { every, world, look: dimension === 'overworld' ? { sea: '' } : {} };
}

/**
 * @param {Recipe} recipe
 * @param {Record<string, string>} nearLook
 * @returns {Grow}
 */
export function paintLand(recipe, nearLook) {
    return async (coords, tile, signal) => {
        const { every, world, look } = planTile(recipe, coords, nearLook);
        const { columns, left, top } = windowOf(coords, every);
        const draw = command('grid-render', { ...look, scale: 1, 'no-legend': '' });
        const pairs = [...UNCACHED_STAGES, ...world, ...draw];
        const response = await request('run/tile.png', pairs, { signal });
        const picture = await createImageBitmap(await response.blob());
        tile.width = tile.height = columns;
        tile.getContext('2d')?.drawImage(picture, left, top);
        picture.close();
    };
}

/**
 * A tile's dungeons and chests are marked for as long as it is on the map.
 * @param {Recipe} recipe
 * @param {Markers} markers
 * @returns {Grow}
 */
export function markDungeons(recipe, markers) {
    return async (coords, _, signal) => {
        const world = [...UNCACHED_STAGES, ...nearWorld(recipe, coords)];
        const tables = {
            dungeons: command('to-tsv', { arg: 'dungeons' }),
            chests: [...command('beta-loot'), ...command('to-tsv', { arg: 'loot' })],
        };
        const isInside = (/** @type {number} */ x, /** @type {number} */ z) =>
            L.point(x, z).divideBy(TILE_PIXELS).floor().equals(coords);

        signal.addEventListener('abort', () =>
            markers.remove(({ kind, x, z }) => kind in tables && isInside(x, z)),
        );
        for (const [kind, list] of Object.entries(tables))
            for (const row of await getTable('run/rows.tsv', [...world, ...list], signal))
                if (isInside(+row.x, +row.z)) markers.add(kind, +row.x + 0.5, +row.z + 0.5, row);
        markers.draw();
    };
}
