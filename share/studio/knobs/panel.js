// The knobs: the few that matter most, and then all of them by stage, or else those searched for.

import { FILES, knobsOf, stagesOf } from '../catalogue.js';
import { box, el, fill } from '../dom.js';
import { FAMILIES } from '../families.js';
import { HEIGHTMAP, ownReader } from '../pipeline.js';
import { setRecipe } from '../recipe.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';
import { knobRow } from './row.js';

/** @import { Knob, Stage } from '../catalogue.js' */

const MAX_FOUND = 60;
const READING_KNOBS = ['range', 'cell-size', 'sea-level'];

/**
 * Its rows are made when it is first opened.
 * @param {Stage} stage
 * @param {Knob[]} knobs
 * @param {AbortSignal} signal
 */
function stageGroup(stage, knobs, signal) {
    const count = el('span', { className: 'count' });
    const refusal = el('p', { className: 'fault' });
    const rows = box('knobs');
    const summary = el('summary', {}, el('span', { className: 'name' }, stage.name), count);
    const group = el(
        'details',
        { className: 'stage' },
        summary,
        el('p', { className: 'hint' }, stage.about),
        refusal,
        rows,
    );
    const key = `open ${stage.name}`;
    const build = () => {
        if (group.open && !rows.firstChild)
            fill(rows, ...knobs.map((knob) => knobRow(knob, signal)));
    };

    group.dataset.stage = stage.name;
    group.ontoggle = () => signal.aborted || setLook({ [key]: group.open ? 'yes' : '' });
    watch(
        ({ look }) => look[key] === 'yes',
        (open) => {
            group.open = open;
            build();
        },
        signal,
    );
    watch(
        ({ recipe, fault, facts }) => ({
            set: knobs.filter(({ name }) => name in recipe.knobs).length,
            isOff: facts?.off.includes(stage.name) ?? false,
            fault: fault?.stage === stage.name ? fault : undefined,
        }),
        ({ set, isOff, fault }) => {
            count.textContent = fault ? 'failed' : set ? `${set} set` : isOff ? 'off' : '';
            group.classList.toggle('off', isOff);
            refusal.textContent =
                fault && !knobs.some(({ name }) => name === fault.knob) ? fault.message : '';
            group.classList.toggle('failed', fault !== undefined);
        },
        signal,
    );
    return group;
}

/**
 * @param {Knob[]} knobs
 * @param {AbortSignal} signal
 */
function keyRows(knobs, signal) {
    const reader = ownReader(state.recipe);
    const reading = reader
        ? [...READING_KNOBS.map((option) => `${reader}.${option}`), 'since']
        : [];
    const titles = FAMILIES[state.recipe.script].keyKnobs;
    return [...reading, ...Object.keys(titles)]
        .flatMap((name) => knobs.filter((knob) => knob.name === name))
        .map((knob) => knobRow({ ...knob, title: titles[knob.name] ?? knob.title }, signal, true));
}

/**
 * @param {Knob[]} knobs
 * @param {string} search
 * @param {AbortSignal} signal
 */
function foundRows(knobs, search, signal) {
    const words = search.toLowerCase().split(/\s+/);
    const found = knobs
        .filter(({ name, help }) =>
            words.every((word) => `${name} ${help}`.toLowerCase().includes(word)),
        )
        .slice(0, MAX_FOUND);
    if (!found.length)
        return [el('p', { className: 'hint empty' }, `No knob matches “${search}”.`)];
    return found.flatMap((knob, index) => [
        knob.stage !== found[index - 1]?.stage && el('h2', {}, knob.stage),
        knobRow(knob, signal),
    ]);
}

function resetAll() {
    const { recipe } = state;
    const kept = ownReader(recipe)
        ? { [HEIGHTMAP]: recipe.knobs[HEIGHTMAP] }
        : FAMILIES[recipe.script].base;
    setRecipe({ ...recipe, knobs: { ...kept } });
}

/**
 * Brings the cause of the fault into sight.
 * @param {HTMLElement} list
 * @param {Knob[]} knobs
 */
function reveal(list, knobs) {
    const { fault } = state;
    if (!fault) return;
    const stage = knobs.find(({ name }) => name === fault.knob)?.stage ?? fault.stage;
    if (!list.querySelector('.refused')) setLook({ [`open ${stage}`]: 'yes' });
    const cause = list.querySelector('.refused') ?? list.querySelector('.failed');
    cause?.scrollIntoView({ block: 'center' });
    /** @type {HTMLElement | null | undefined} */ (
        cause?.querySelector('input, select, summary')
    )?.focus();
}

/**
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 */
async function listKnobs(list, signal) {
    const [knobs, stages] = await Promise.all([knobsOf(state.recipe), stagesOf(state.recipe)]);
    /** @param {AbortSignal} shown */
    const all = (shown) => [
        ...keyRows(knobs, shown),
        el('h2', {}, 'By stage'),
        ...[...stages, FILES]
            .map((stage) => ({ stage, own: knobs.filter((knob) => knob.stage === stage.name) }))
            .filter(({ own }) => own.length)
            .map(({ stage, own }) => stageGroup(stage, own, shown)),
        el('button', { className: 'reset-all', onclick: resetAll }, 'Reset all knobs'),
    ];
    watch(
        ({ look }) => look.search?.trim() ?? '',
        (search, shown) => fill(list, ...(search ? foundRows(knobs, search, shown) : all(shown))),
        signal,
    );
    watch(
        ({ look }) => look.reveal,
        (asked) => asked && reveal(list, knobs),
        signal,
    );
}

/** @type {import('../parts.js').Part} */
export const knobPanel = {
    id: 'knobs',
    title: 'Knobs',
    mount(host, signal) {
        const list = box('knobs');
        const search = el('input', {
            id: 'knob-search',
            type: 'search',
            placeholder: 'Search the knobs',
            ariaLabel: 'Search the knobs',
            autocomplete: 'off',
        });
        search.oninput = () => setLook({ search: search.value });
        fill(host, box('search', search), list);
        watch(
            ({ look }) => look.search ?? '',
            (text) => (search.value = text),
            signal,
        );
        watch(
            ({ recipe }) => [ownReader(recipe), recipe.knobs.since],
            (_, stale) => attempt(listKnobs(list, stale)),
            signal,
        );
    },
};
