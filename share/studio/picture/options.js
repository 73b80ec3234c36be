// How the map is drawn: the view or layer, and the family's own marks.

import { ask, optionsOf } from '../catalogue.js';
import { box, el, fill, titled } from '../dom.js';
import { FAMILIES } from '../families.js';
import { lookRow } from '../knobs/row.js';
import { command } from '../server.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';

/**
 * @param {import('../state.js').State} state
 * @returns {Record<string, string>} Options for grid-render.
 */
export function pictureOptions({ recipe, look }) {
    const offered = Object.entries(FAMILIES[recipe.script]?.pictureOptions ?? {});
    const chosen = offered.map(([name, first]) => [name, look[`draw ${name}`] || first]);
    return Object.fromEntries(
        [...chosen, (look.draw ?? '').split(' ')].filter(([, value]) => value && value !== 'no'),
    );
}

/** @param {import('../state.js').State} state */
export function shownPicture(state) {
    return { recipe: state.recipe, until: state.until, options: pictureOptions(state) };
}

/** @param {AbortSignal} signal */
async function viewMenu(signal) {
    const rows = await ask('views', command(state.recipe.script));
    const views = rows.map(({ view }) => view).filter((view) => view !== 'layer');
    const menu = el('select', {
        ariaLabel: 'View or layer',
        onchange: () => setLook({ draw: menu.value }),
    });
    /**
     * @param {string} kind
     * @param {string[]} names
     */
    const group = (kind, names) =>
        el(
            'optgroup',
            { label: `${titled(kind)}s` },
            ...names.map(
                (name) => new Option(titled(name), name === views[0] ? '' : `${kind} ${name}`),
            ),
        );
    watch(
        ({ facts, look }) => ({ layers: facts?.flatLayers ?? [], draw: look.draw ?? '' }),
        ({ layers, draw }) => {
            const shown = draw.startsWith('layer ') ? [draw.slice('layer '.length)] : [];
            const others = [...new Set([...layers, ...shown])].filter(
                (name) => !views.includes(name),
            );
            fill(menu, group('view', views), others.length > 0 && group('layer', others));
            menu.value = draw;
        },
        signal,
    );
    return menu;
}

/** @param {AbortSignal} signal */
async function marks(signal) {
    const offered = FAMILIES[state.recipe.script].pictureOptions ?? {};
    const rows = (await optionsOf('grid-render'))
        .filter(({ name }) => name in offered)
        .map((knob) =>
            lookRow(
                {
                    ...knob,
                    help: knob.help.replace(/^\w+: /, ''),
                    usual: offered[knob.name] || knob.usual,
                },
                `draw ${knob.name}`,
                signal,
            ),
        );
    if (rows.length < 2) return rows[0];
    return el(
        'details',
        { className: 'popup' },
        el('summary', {}, 'Options'),
        box('float knobs', ...rows),
    );
}

/** @param {AbortSignal} signal */
export function drawingControls(signal) {
    const element = box('row');
    attempt(
        Promise.all([viewMenu(signal), marks(signal)]).then((parts) => fill(element, ...parts)),
    );
    return element;
}
