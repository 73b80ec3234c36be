// The bar along the top: the family, the seed, the views and the recipe's file.

import { box, el } from '../dom.js';
import { FAMILIES } from '../families.js';
import { chooseFiles } from '../files.js';
import { icon, iconButton } from '../icons.js';
import { HEIGHT_FILES, openFiles, saveRecipe } from '../recipe-files.js';
import { redo, rollSeed, setSeed, undo } from '../recipe.js';
import { state, update, watch } from '../state.js';
import { attempt } from '../status.js';

export async function open() {
    const files = await chooseFiles(`.recipe,.tar,.csv,.tsv,.yml,${HEIGHT_FILES}`, true);
    await attempt(openFiles(files));
}

function homeButton() {
    const name = el('span');
    const onclick = () => update({ view: state.view === 'gallery' ? '' : 'gallery' });
    const mark = el('img', { src: 'mark.svg', alt: '' });
    const button = el(
        'button',
        { className: 'quiet home', title: 'Gallery', onclick },
        mark,
        name,
        icon('down'),
    );
    watch(
        ({ recipe }) => FAMILIES[recipe.script]?.title,
        (title) => {
            name.textContent = title ?? 'worldpipe Studio';
            button.disabled = !title;
        },
    );
    return button;
}

function seedField() {
    const input = el('input', { id: 'seed', spellcheck: false, autocomplete: 'off' });
    input.onchange = () => (input.value ? setSeed(input.value) : (input.value = state.recipe.seed));
    watch(
        ({ recipe }) => recipe.seed,
        (seed) => (input.value = seed),
    );
    return box(
        'seed',
        el('label', { htmlFor: 'seed' }, 'Seed'),
        input,
        iconButton('dice', 'Another seed (R)', rollSeed),
    );
}

/** @param {HTMLElement} tabs */
export function topBar(tabs) {
    const seed = seedField();
    const back = iconButton('undo', 'Undo (Ctrl+Z)', undo);
    const forth = iconButton('redo', 'Redo (Ctrl+Shift+Z)', redo);
    const save = el(
        'button',
        { onclick: () => attempt(saveRecipe()), title: 'Save the recipe (Ctrl+S)' },
        'Save',
    );
    const side = iconButton('panel', 'Show or hide the panel', () =>
        update({ panel: state.panel ? '' : 'knobs' }),
    );
    const opener = el(
        'button',
        { className: 'quiet', onclick: open, title: 'Open a recipe or a heightmap (Ctrl+O)' },
        'Open',
    );

    watch(
        ({ past, future }) => [!past.length, !future.length],
        (ends) => ([back.disabled, forth.disabled] = ends),
    );
    watch(
        ({ recipe }) => !recipe.script,
        (none) => [seed, tabs, back, forth, save, side].forEach((part) => (part.hidden = none)),
    );
    return el(
        'header',
        {},
        box('row', homeButton(), seed),
        tabs,
        box('row end', back, forth, opener, save, side),
    );
}
