// The pipeline along the foot of a view: pick a stage to see the world as it leaves there.

import { outline, stagesOf } from '../catalogue.js';
import { box, el, fill } from '../dom.js';
import { iconButton } from '../icons.js';
import { state, update, watch } from '../state.js';
import { attempt } from '../status.js';

async function runningStages() {
    return (await stagesOf(state.recipe)).filter(({ runs }) => runs);
}

/** @param {import('../catalogue.js').Stage[]} stages */
function shownIndex(stages) {
    const index = stages.findIndex(({ name }) => name === state.until);
    return index < 0 ? stages.length - 1 : index;
}

/**
 * @param {import('../catalogue.js').Stage[]} stages
 * @param {number} index
 */
function showStage(stages, index) {
    update({ until: index >= stages.length - 1 ? '' : stages[Math.max(index, 0)].name });
}

/** @param {number} steps */
export async function stepStage(steps) {
    const stages = await runningStages();
    showStage(stages, shownIndex(stages) + steps);
}

/**
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 */
async function listStages(list, signal) {
    const stages = await runningStages();
    if (signal.aborted) return;
    const buttons = stages.map(({ name, about }, index) =>
        el('button', { title: about, onclick: () => showStage(stages, index) }, name),
    );
    fill(list, ...buttons);
    showStage(stages, shownIndex(stages));
    watch(
        ({ until, fault }) => [until, fault?.stage],
        ([, failed]) => {
            const shown = shownIndex(stages);
            buttons.forEach((button, index) => {
                button.ariaCurrent = index === shown ? 'step' : null;
                button.classList.toggle('done', index <= shown);
                button.classList.toggle('failed', stages[index].name === failed);
            });
            buttons[shown].scrollIntoView({ block: 'nearest', inline: 'center' });
        },
        signal,
    );
}

/** @param {AbortSignal} signal */
export function stageStrip(signal) {
    const list = el('div', { className: 'stages', role: 'group', ariaLabel: 'Stages' });
    watch(
        ({ recipe }) => outline(recipe),
        (_, stale) => attempt(listStages(list, stale)),
        signal,
    );
    return box(
        'stage-strip',
        iconButton('left', 'The stage before ([)', () => attempt(stepStage(-1))),
        list,
        iconButton('right', 'The next stage (])', () => attempt(stepStage(1))),
    );
}
