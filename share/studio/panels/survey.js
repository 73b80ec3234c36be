// What the world holds: whether it passed, its figures and its tables.

import { box, el, fill, titled } from '../dom.js';
import { FAMILIES } from '../families.js';
import { download, fileStem } from '../files.js';
import { command, getTable } from '../server.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';

/** @import { Facts } from '../facts.js' */

const MAX_ROWS = 100;

/** @param {string} field */
const shortened = (field) => (/^-?\d+\.\d{3,}$/.test(field) ? (+field).toFixed(2) : field);

/** @param {string[][]} rows */
const bodyOf = (rows) =>
    el(
        'tbody',
        {},
        ...rows.map((row) => el('tr', {}, ...row.map((field) => el('td', {}, shortened(field))))),
    );

/**
 * @param {Facts} facts
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function tableOf({ world }, name, signal) {
    const pairs = [...world.pairs, ...command('to-tsv', { arg: name })];
    const rows = await getTable('run/table.tsv', pairs, signal);
    const head = el(
        'thead',
        {},
        el('tr', {}, ...Object.keys(rows[0] ?? {}).map((column) => el('th', {}, column))),
    );
    const save = () => attempt(download(`run/${fileStem()}-${name}.tsv`, pairs));
    return [
        box('scroller', el('table', {}, head, bodyOf(rows.slice(0, MAX_ROWS).map(Object.values)))),
        el(
            'button',
            { onclick: save },
            rows.length > MAX_ROWS ? `Download all ${rows.length} rows` : 'Download',
        ),
    ];
}

/**
 * @param {string} name
 * @param {number} count
 * @param {(body: HTMLElement) => unknown} build Called when it opens.
 * @param {boolean} [startsOpen]
 */
function section(name, count, build, startsOpen = false) {
    const key = `table ${name}`;
    const body = box('stack');
    const summary = el(
        'summary',
        {},
        el('span', { className: 'name' }, titled(name)),
        el('span', { className: 'hint' }, count.toLocaleString('en')),
    );
    const details = el(
        'details',
        { open: state.look[key] ? state.look[key] === 'yes' : startsOpen },
        summary,
        body,
    );
    details.ontoggle = () => {
        if (!details.isConnected) return;
        setLook({ [key]: details.open ? 'yes' : 'no' });
        if (details.open) build(body);
    };
    return details;
}

/** @param {Facts | undefined} facts */
function verdict(facts) {
    const { fault, until, isGrowing } = state;
    if (fault) return el('p', { className: 'verdict bad' }, fault.message);
    if (!facts || isGrowing) return el('p', { className: 'verdict' }, 'Growing the whole world…');
    if (until) return el('p', { className: 'verdict' }, `As the world stands after ${until}.`);
    const isSurveyed = Object.keys(facts.used).some((name) => name.startsWith('survey.'));
    return isSurveyed && el('p', { className: 'verdict good' }, 'Playable: it passed the survey.');
}

/**
 * @param {Facts} facts
 * @param {AbortSignal} signal
 */
function findings(facts, signal) {
    const { settings, tables } = facts;
    const figures = FAMILIES[state.recipe.script].keyFacts
        .filter((name) => name in settings)
        .map((name) =>
            box(
                'figure',
                el('b', { title: settings[name] }, settings[name]),
                el('span', { className: 'hint' }, titled(name)),
            ),
        );
    return [
        box('figures', ...figures),
        ...tables.map(({ name, rows }, index) =>
            section(
                name,
                rows,
                (body) =>
                    rows &&
                    attempt(tableOf(facts, name, signal).then((parts) => fill(body, ...parts))),
                index === 0,
            ),
        ),
        section('settings', Object.keys(settings).length, (body) =>
            fill(body, box('scroller', el('table', {}, bodyOf(Object.entries(settings))))),
        ),
    ];
}

/** @type {import('../parts.js').Part} */
export const surveyPanel = {
    id: 'survey',
    title: 'Survey',
    mount(host, signal) {
        const [head, body] = [box(''), box('')];
        fill(host, head, body);
        watch(
            ({ facts, fault, isGrowing }) => [facts, fault, isGrowing],
            () => fill(head, verdict(state.facts)),
            signal,
        );
        watch(
            ({ facts }) => facts,
            (facts, stale) => fill(body, ...(facts ? findings(facts, stale) : [])),
            signal,
        );
    },
};
