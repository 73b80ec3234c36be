// A recipe as the pairs of a pipeline, and back.

import { command } from './server.js';

/** @import { Pairs } from './server.js' */
/** @import { Recipe } from './state.js' */

/** The knob that names a user's own heights, which then stand in for an island's first stages. */
export const HEIGHTMAP = 'heightmap';

/** @type {Record<string, string>} */
export const HEIGHT_READERS = {
    png: 'from-png',
    tif: 'from-tiff',
    tiff: 'from-tiff',
    asc: 'from-asc',
    npy: 'from-npy',
    hgt: 'from-hgt',
};

/** The stages that follow such heights. */
export const OWN_STAGES = { since: 'biomes', until: 'paint' };

/** @param {string} file */
export function readerOf(file) {
    return HEIGHT_READERS[file.replace(/.*\./, '').toLowerCase()] ?? '';
}

/**
 * @param {Recipe} recipe
 * @returns {string} The program that reads the recipe's own heights, if it has any.
 */
export function ownReader(recipe) {
    return readerOf(`${recipe.knobs[HEIGHTMAP] ?? ''}`);
}

/**
 * @param {Recipe} recipe
 * @param {string} [until] The last stage to run.
 * @returns {Pairs}
 */
export function pipeline(recipe, until = '') {
    /** @type {Pairs} */
    const knobs = Object.entries(recipe.knobs).flatMap(([name, value]) =>
        [value].flat().map((one) => /** @type {[string, string]} */ ([name, one])),
    );
    if (ownReader(recipe)) return pipelineFromHeights(recipe, knobs, until);
    return [...command(recipe.script, { seed: recipe.seed, ...(until && { until }) }), ...knobs];
}

/**
 * @param {Recipe} recipe
 * @param {Pairs} knobs
 * @param {string} until
 * @returns {Pairs}
 */
function pipelineFromHeights(recipe, knobs, until) {
    const reader = ownReader(recipe);
    const options = knobs
        .filter(([name]) => name.startsWith(`${reader}.`))
        .map(([name, value]) => [name.slice(reader.length + 1), value]);
    const heights = [
        ...command(reader, { ...Object.fromEntries(options), arg: `${recipe.knobs[HEIGHTMAP]}` }),
        ...command('grid-mend'),
    ];
    if (until === reader) return heights;
    return [
        ...heights,
        ...command('noise-field', { seed: recipe.seed }),
        ...command(recipe.script, { ...OWN_STAGES, ...(until && { until }) }),
        ...knobs.filter(([name]) => name !== HEIGHTMAP && !name.startsWith(`${reader}.`)),
    ];
}

/**
 * @param {Pairs} pairs
 * @returns {Recipe} Its seed is empty if they give none.
 */
export function recipeOf(pairs) {
    /** @type {Recipe} */
    const recipe = { script: '', seed: '', knobs: {} };
    for (const [key, value] of pairs) {
        const readsHeights = Object.values(HEIGHT_READERS).includes(recipe.script);
        const name = !readsHeights ? key : key === 'arg' ? HEIGHTMAP : `${recipe.script}.${key}`;
        if (key === 'do') recipe.script = value;
        else if (/(^|\.)seed$/.test(key)) recipe.seed = value;
        else if (name in recipe.knobs) recipe.knobs[name] = [recipe.knobs[name], value].flat();
        else if (!(key in OWN_STAGES)) recipe.knobs[name] = value || 'yes';
    }
    return recipe;
}
