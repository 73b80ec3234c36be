// What a marker says when it is clicked.

import { box, el } from '../dom.js';

/** @import { Site } from './markers.js' */

const MAX_CARD_ROWS = 40;
const PLACE_COLUMNS = ['x', 'y', 'z'];

/** @param {string} text */
function rounded(text) {
    return /^-?\d+\.\d{3,}$/.test(text) ? `${Number(Number(text).toFixed(2))}` : text;
}

/**
 * A chest's stacks are added up; any other row is given column by column.
 * @param {Site['rows']} rows
 * @returns {string[][]}
 */
function factsOf(rows) {
    if (!rows.every((row) => 'item' in row && 'count' in row))
        return rows.flatMap(Object.entries).filter(([name]) => !PLACE_COLUMNS.includes(name));
    const totals = new Map();
    for (const { item, count } of rows) totals.set(item, (totals.get(item) ?? 0) + Number(count));
    return [...totals].map(([item, count]) => [item, `× ${count}`]);
}

/** @param {Site} site */
function section({ kind, x, z, rows }) {
    const own = { x: `${Math.floor(x)}`, z: `${Math.floor(z)}`, ...rows[0] };
    const place = Object.entries(own).filter(([name]) => PLACE_COLUMNS.includes(name));
    const where = place.sort().map(([name, value]) => `${name} ${rounded(value)}`);
    const facts = factsOf(rows).slice(0, MAX_CARD_ROWS);
    return el(
        'section',
        {},
        box('row', dotOf(kind), el('b', {}, kind), el('span', {}, where.join('  '))),
        el('dl', {}, ...facts.flatMap(([a, b]) => [el('dt', {}, a), el('dd', {}, rounded(b))])),
    );
}

/** @param {string} kind */
export function dotOf(kind) {
    const dot = el('i', { className: 'dot' });
    dot.dataset.kind = kind;
    return dot;
}

/** @param {Site[]} sites */
export function cardOf(sites) {
    return box('site-card', ...sites.map(section));
}
