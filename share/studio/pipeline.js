// A recipe as the pairs of a pipeline, and back.

import { FAMILIES } from './families.js';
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

/** The stages that follow such heights. @type {Record<string, string>} */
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
 * @returns {Recipe['knobs']} All but those that read its own heights.
 */
export function scriptKnobs(recipe) {
    const prefix = `${ownReader(recipe)}.`;
    return Object.fromEntries(
        Object.entries(recipe.knobs).filter(
            ([name]) => name !== HEIGHTMAP && !name.startsWith(prefix),
        ),
    );
}

/**
 * @param {Recipe['knobs']} knobs
 * @returns {Pairs}
 */
function pairsOf(knobs) {
    return Object.entries(knobs).flatMap(([name, value]) =>
        [value].flat().map((one) => /** @type {[string, string]} */ ([name, one])),
    );
}

/**
 * @param {Recipe} recipe
 * @param {string} [until] The last stage to run.
 * @returns {Pairs}
 */
export function pipeline(recipe, until = '') {
    const { script, seed, knobs } = recipe;
    const reader = ownReader(recipe);
    const own = { ...scriptKnobs(recipe), ...(until && { until }) };
    if (!reader) return pairsOf({ do: script, seed, ...own });

    const options = Object.entries(knobs)
        .filter(([name]) => name.startsWith(`${reader}.`))
        .map(([name, value]) => [name.slice(reader.length + 1), value]);
    const heights = [
        ...pairsOf({ do: reader, ...Object.fromEntries(options), arg: knobs[HEIGHTMAP] }),
        ...command('grid-mend'),
    ];
    if (until === reader) return heights;
    return [
        ...heights,
        ...command('noise-field', { seed }),
        ...pairsOf({ do: script, ...OWN_STAGES, ...own }),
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
        else if (!(ownReader(recipe) && OWN_STAGES[key] === value))
            recipe.knobs[name] = value || 'yes';
    }
    return recipe;
}

/**
 * The command, if any, that must follow the recipe's world to meet the need.
 * @param {Recipe} recipe
 * @param {import('./families.js').Need} [need]
 */
export function supplying({ script }, need) {
    const maker = need && FAMILIES[script].makers?.[need];
    return maker ? command(maker) : [];
}
