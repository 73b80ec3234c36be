// Opening and saving recipes, and opening heights.

import { knobsOf } from './catalogue.js';
import { factsOf } from './facts.js';
import { FAMILIES } from './families.js';
import { download, fileStem } from './files.js';
import { HEIGHT_READERS, HEIGHTMAP, ownReader, pipeline, readerOf, recipeOf } from './pipeline.js';
import { setRecipe } from './recipe.js';
import { getTable, getText, request, upload } from './server.js';
import { state, update } from './state.js';
import { tell } from './status.js';

/** @import { Recipe } from './state.js' */

export const HEIGHT_FILES = Object.keys(HEIGHT_READERS)
    .map((end) => `.${end}`)
    .join();

/** A picture's shades have no unit, so it needs a first guess. */
const PNG_HEIGHTS = {
    'from-png.range': '-20..180',
    'from-png.sea-level': '0',
    'from-png.cell-size': '2',
};

/**
 * @param {string} [file] A stock recipe or an upload; else the one on the command line.
 * @returns {Promise<Recipe>}
 */
export async function readRecipe(file) {
    const rows = await getTable('open', file ? [['file', file]] : []);
    const recipe = recipeOf(rows.map(({ key, value }) => [key, value]));
    return { ...recipe, seed: recipe.seed || (FAMILIES[recipe.script]?.seed ?? '') };
}

/** @param {Recipe} recipe */
export function begin(recipe) {
    setRecipe(recipe);
    update({ view: '', until: '', look: {} });
}

export async function openFirstRecipe() {
    const recipe = await readRecipe();
    if (recipe.script) begin(recipe);
}

/** @param {Recipe} recipe */
async function fileKnobs(recipe) {
    const paths = (await knobsOf(recipe)).filter(
        ({ kind, name, choices }) =>
            kind === 'path' && name in recipe.knobs && !choices.includes(`${recipe.knobs[name]}`),
    );
    return paths.map(({ name }) => name);
}

/**
 * @param {File} file
 * @param {File[]} companions Among which to find the files that it names.
 */
async function openRecipe(file, companions) {
    const recipe = await readRecipe(await upload(file.name, file));
    for (const name of /\.tar$/i.test(file.name) ? [] : await fileKnobs(recipe)) {
        const wanted = `${recipe.knobs[name]}`.replace(/.*\//, '');
        const found = companions.find((companion) => companion.name === wanted);
        if (!found) throw new Error(`${file.name} names ${wanted}; open the two together.`);
        recipe.knobs[name] = await upload(found.name, found);
    }
    begin(recipe);
}

/** @param {File} file */
async function openHeights(file) {
    const guesses = readerOf(file.name) === 'from-png' ? PNG_HEIGHTS : {};
    const knobs = { [HEIGHTMAP]: await upload(file.name, file), ...guesses };
    const recipe = { script: 'orebound-world', seed: state.recipe.seed || '1', knobs };
    // A file that cannot be read must not take the place of the world that is shown.
    await factsOf({ pairs: pipeline(recipe, ownReader(recipe)), isDraft: false });
    begin(recipe);
}

/** @param {File[]} files A recipe with those that it names, or else a heightmap. */
export async function openFiles(files) {
    if (!files.length) return;
    const main = files.find(({ name }) => /\.(recipe|tar)$/i.test(name)) ?? files[0];
    await (readerOf(main.name) ? openHeights(main) : openRecipe(main, files));
}

export async function downloadRecipe() {
    const { recipe } = state;
    const hasFiles = ownReader(recipe) || (await fileKnobs(recipe)).length > 0;
    await download(`recipe/${fileStem()}.${hasFiles ? 'tar' : 'recipe'}`, pipeline(recipe));
}

/** Writes the recipe that the Studio was started with, or else downloads one. */
export async function saveRecipe() {
    const name = (await getText('opened')).trim();
    if (!name) return downloadRecipe();
    await request('save', pipeline(state.recipe), { method: 'POST' });
    return tell(`Saved ${name}`);
}
