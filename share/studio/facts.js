// What grid-info says of the world that is shown, or why there is none.

import { stagesOf } from './catalogue.js';
import { follow } from './follow.js';
import { lastTurned } from './recipe.js';
import { command, getText, Refusal } from './server.js';
import { state, update, watch } from './state.js';

/** @import { Fault } from './state.js' */

/**
 * @typedef {object} Facts
 * @property {import('./follow.js').World} world
 * @property {Record<string, string>} settings
 * @property {Record<string, string>} used By knob, the value that its stage ran with.
 * @property {string[]} flatLayers
 * @property {{ name: string, rows: number }[]} tables
 * @property {number} cellMetres
 * @property {string[]} off The stages that run only once a knob of theirs is set.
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
 * @returns {Omit<Facts, 'world' | 'off'>}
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

/**
 * @param {import('./follow.js').World} world
 * @param {AbortSignal} [signal]
 */
export async function factsOf(world, signal) {
    return parse(await getText('run/info.txt', [...world.pairs, ...command('grid-info')], signal));
}

/**
 * @param {Error} error
 * @param {Fault} [last] That of the recipe before.
 * @returns {Fault}
 */
function faultOf(error, last) {
    const { message } = error;
    const culprit = error instanceof Refusal ? error.culprit : '';
    const [stage, option] = culprit.split('.');
    if (option || culprit in state.recipe.knobs) return { message, stage, knob: culprit };
    const [file] =
        Object.entries(state.recipe.knobs).find(
            ([, value]) => /\.[a-z]/i.test(`${value}`) && message.includes(`${value}`),
        ) ?? [];
    if (file) return { message, stage, knob: file };
    // A stage that fails as a whole was most likely brought to it by the change that came first.
    const knob = last?.stage === stage ? last.knob : lastTurned();
    return { message, stage, knob: stage && knob in state.recipe.knobs ? knob : '' };
}

export function followFacts() {
    /** @type {Fault | undefined} */
    let last;
    watch(
        ({ recipe, until }) => [recipe, until],
        () => update({ fault: undefined, isGrowing: true }),
    );
    follow({
        skipsDrafts: true,
        select: ({ recipe, until }) => ({ recipe, until }),
        async show(world, { recipe }, signal) {
            const [found, stages] = await Promise.all([factsOf(world, signal), stagesOf(recipe)]);
            const off = stages.filter(({ runs }) => !runs).map(({ name }) => name);
            if (!signal.aborted && recipe.script === state.recipe.script)
                update({ facts: { world, off, ...found } });
        },
        report(error) {
            last = error && faultOf(error, last);
            update({ fault: last, isGrowing: false });
        },
    });
}
