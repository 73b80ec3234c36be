// What grid-info says of the world that is shown, or why there is none.

import { follow } from './follow.js';
import { lastTurned } from './recipe.js';
import { command, getText, Refusal } from './server.js';
import { state, update } from './state.js';

/**
 * @typedef {object} Facts
 * @property {import('./follow.js').World} world
 * @property {Record<string, string>} settings
 * @property {Record<string, string>} used By knob, the value that its stage ran with.
 * @property {string[]} flatLayers
 * @property {{ name: string, rows: number }[]} tables
 * @property {number} cellMetres
 */

/** @param {string} step A command, quoted as for the shell. */
function optionsUsed(step) {
    const [stage] = step.split(' ');
    return [...step.matchAll(/ --([\w-]+)(?:=| (?!--)|)('[^']*'|\S*)/g)].map(
        ([, option, value]) => [`${stage}.${option}`, value.replaceAll("'", '') || 'yes'],
    );
}

/**
 * @param {string} info
 * @returns {Omit<Facts, 'world'>}
 */
function parse(info) {
    /** @param {RegExp} pattern */
    const all = (pattern) => [...info.matchAll(pattern)].map((match) => match.slice(1));
    return {
        settings: Object.fromEntries(all(/^setting +(\S+) +(.*)/gm)),
        used: Object.fromEntries(all(/^step +(.*)/gm).flatMap(([step]) => optionsUsed(step))),
        flatLayers: all(/^layer +(\S+) +\w+ \d+x\d+(?:,|$)/gm).flat(),
        tables: all(/^table +(\S+) +(\d+)/gm).map(([name, rows]) => ({ name, rows: +rows })),
        cellMetres: +(all(/cells of ([\d.]+)/g)[0]?.[0] ?? 1),
    };
}

/** @param {Error} error */
function faultOf(error) {
    const culprit = error instanceof Refusal ? error.culprit : '';
    const [stage, option] = culprit.split('.');
    if (option || culprit in state.recipe.knobs)
        return { message: error.message, stage, knob: culprit };
    // A stage that fails as a whole was most likely brought to it by the last change.
    const knob = state.fault?.stage === stage ? state.fault.knob : lastTurned();
    return { message: error.message, stage, knob: stage && knob in state.recipe.knobs ? knob : '' };
}

/**
 * @param {import('./follow.js').World} world
 * @param {AbortSignal} [signal]
 * @returns {Promise<Facts>}
 */
export async function factsOf(world, signal) {
    const pairs = [...world.pairs, ...command('grid-info')];
    return { world, ...parse(await getText('run/info.txt', pairs, signal)) };
}

export function followFacts() {
    follow({
        select: ({ recipe, until }) => ({ recipe, until }),
        async show(world, { recipe }, signal) {
            const facts = await factsOf(world, signal);
            if (recipe.script === state.recipe.script) update({ facts });
        },
        report(error, { recipe }) {
            if (recipe.script === state.recipe.script) update({ fault: error && faultOf(error) });
        },
    });
}
