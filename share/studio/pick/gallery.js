// Where to start: each family's own beginnings, stock recipes and presets.

import { ask } from '../catalogue.js';
import { box, el, fill, titled } from '../dom.js';
import { FAMILIES } from '../families.js';
import { chooseFiles } from '../files.js';
import { icon } from '../icons.js';
import { begin, HEIGHT_FILES, openFiles, readRecipe } from '../recipe-files.js';
import { attempt } from '../status.js';
import { card, thumbnail } from './cards.js';

/** @import { Row } from '../server.js' */
/** @import { Recipe } from '../state.js' */

/**
 * @param {string} script
 * @param {Recipe['knobs']} knobs
 * @returns {Recipe}
 */
function recipeWith(script, knobs) {
    const { seed, base } = FAMILIES[script];
    return { script, seed, knobs: { ...base, ...knobs } };
}

/**
 * Presets differ in their blocks, which no plan shows.
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 */
async function presetPicture(recipe, signal) {
    const { snapshot } = await import('../scene/snapshot.js');
    const corner = { ...recipe, knobs: { ...recipe.knobs, 'maze-grow.size': '6x6' } };
    return snapshot(corner, signal).catch(() => thumbnail(recipe, signal));
}

/**
 * @param {Row} row
 * @param {AbortSignal} signal
 */
function stockCard({ script, kind, name, about }, signal) {
    const recipe = async () =>
        recipeWith(script, kind === 'recipe' ? (await readRecipe(name)).knobs : { [kind]: name });
    return card(
        {
            title: titled(name),
            about,
            draw: async () =>
                (kind === 'recipe' ? thumbnail : presetPicture)(await recipe(), signal),
            pick: () => attempt(recipe().then(begin)),
        },
        signal,
    );
}

function heightmapCard() {
    const onclick = () => attempt(chooseFiles(HEIGHT_FILES).then(openFiles));
    return el(
        'button',
        { className: 'card own', onclick },
        box('frame', icon('upload')),
        el('b', {}, 'Your heightmap'),
        el('span', { className: 'hint' }, 'PNG, GeoTIFF, ESRI grid, SRTM or NumPy.'),
    );
}

/**
 * @param {string} script
 * @param {Row[]} stock
 * @param {AbortSignal} signal
 */
function section(script, stock, signal) {
    const family = FAMILIES[script];
    const starts = family.starts.map(({ title, about, knobs }) => {
        const recipe = recipeWith(script, knobs);
        return card(
            { title, about, draw: () => thumbnail(recipe, signal), pick: () => begin(recipe) },
            signal,
        );
    });
    return el(
        'section',
        { ariaLabel: family.title },
        box('heading', el('h1', {}, family.title), el('p', { className: 'hint' }, family.about)),
        box(
            'cards',
            ...starts,
            ...stock.map((row) => stockCard(row, signal)),
            script === 'orebound-world' && heightmapCard(),
        ),
    );
}

/** @type {import('../parts.js').Part} */
export const gallery = {
    id: 'gallery',
    title: '',
    async mount(host, signal) {
        const stock = (await ask('gallery')).filter(({ kind }) => kind !== 'family');
        const scripts = Object.keys(FAMILIES);
        const sections = scripts.map((script) =>
            section(
                script,
                stock.filter((row) => row.script === script),
                signal,
            ),
        );
        const links = scripts.map((script, i) =>
            el(
                'button',
                { className: 'quiet', onclick: () => sections[i].scrollIntoView() },
                FAMILIES[script].title,
            ),
        );
        fill(
            host,
            el(
                'nav',
                { className: 'row', ariaLabel: 'Families' },
                el('span', { className: 'name' }, 'Pick a world to start from'),
                ...links,
            ),
            box('page', ...sections),
        );
    },
};
