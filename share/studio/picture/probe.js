// The place and the values of the cell under the pointer, or at the middle when keys move the map.

import { box, el, fill } from '../dom.js';
import { FAMILIES } from '../families.js';
import { state } from '../state.js';
import { command, getTable } from '../server.js';
import { cellUnder } from './picture.js';
import { pixelAt } from './sheet.js';

const DIGITS = 4;

/** @param {import('../server.js').Row} row */
function entry({ layer, value, unit }) {
    const shown = /^-?\d*\.\d+(e.*)?$/.test(value) ? `${+(+value).toPrecision(DIGITS)}` : value;
    return [el('dt', {}, layer), el('dd', {}, `${shown} ${unit}`.trim())];
}

/**
 * @param {import('./picture.js').Picture} picture
 * @param {L.LatLng} place
 * @param {boolean} inFull
 * @param {AbortSignal} signal
 */
async function describe(picture, place, inFull, signal) {
    const grid = await picture.grid();
    const cell = grid && cellUnder(grid, pixelAt(picture, place));
    if (!grid || !cell) return [];
    const pairs = [...picture.world.pairs, ...command('grid-probe', { at: cell.join() })];
    const rows = grid.isPlan ? await getTable('run/cell.tsv', pairs, signal) : [];
    const where = [grid.across, grid.down].map(
        ({ name }, i) => `${name} ${+(cell[i] * grid.cellMetres).toFixed(1)}`,
    );
    const { keyLayers } = FAMILIES[state.recipe.script];
    const wanted = [...(keyLayers ?? []), ...Object.values(picture.options)];
    const present = rows.filter(({ value }) => value);
    const told = present.filter(({ layer }) => inFull || !keyLayers || wanted.includes(layer));
    const more = present.length - told.length;
    return [
        el('b', {}, where.join(', ')),
        el('dl', {}, ...told.flatMap(entry)),
        more > 0 && el('p', { className: 'hint' }, `Hold Shift for ${more} more`),
    ];
}

/**
 * @param {import('./sheet.js').Sheet} sheet
 * @param {AbortSignal} signal
 */
export function probe(sheet, signal) {
    const { map } = sheet;
    const card = box('float bottom-left probe');
    /** @type {L.LatLng | undefined} */
    let wanted;
    let isAsking = false;
    let inFull = false;

    // One question at a time: the places passed over meanwhile are never asked about.
    async function ask() {
        const [place, picture] = [wanted, sheet.picture];
        if (!place || !picture) return fill(card);
        if (isAsking) return;
        isAsking = true;
        const parts = await describe(picture, place, inFull, signal).catch(() => []);
        isAsking = false;
        if (wanted) fill(card, ...parts);
        if (!signal.aborted && (wanted !== place || sheet.picture !== picture)) ask();
    }

    /** @param {L.LatLng} [place] */
    function point(place) {
        wanted = place;
        ask();
    }

    const byKeys = () => map.getContainer().matches(':focus-visible') && point(map.getCenter());
    map.on('mousemove', ({ latlng }) => point(latlng));
    for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
        addEventListener(
            type,
            ({ key, shiftKey }) => {
                inFull = shiftKey;
                if (key === 'Shift') point(wanted?.clone());
            },
            { signal },
        );
    }
    map.on('mouseout blur', () => point());
    map.on('moveend focus', byKeys);
    sheet.addEventListener('show', ask);
    return card;
}
