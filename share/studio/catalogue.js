// The knobs and stages that the programs say they have.

import { titled } from './dom.js';
import { FAMILIES } from './families.js';
import { OWN_STAGES, ownReader, pipeline, scriptKnobs } from './pipeline.js';
import { command, getTable } from './server.js';

/** @import { Pairs, Row } from './server.js' */
/** @import { Recipe } from './state.js' */

/**
 * @typedef {object} Knob A row of --describe.
 * @property {string} name As the recipe has it.
 * @property {string} stage
 * @property {string} option
 * @property {string} title
 * @property {string} kind
 * @property {string} usual
 * @property {number} low
 * @property {number} high
 * @property {string[]} choices
 * @property {string} help
 *
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} about
 * @property {boolean} runs
 * @property {string[]} options The script's own, with `@` before those that name a file.
 */

/** The seed has its own field; the page grows one world at a time, and feeds the mask itself. */
const UNLISTED = /\.seeds?$|^maze-grow\.mask$/;

/** Where the knobs that name files are listed. @type {Stage} */
export const FILES = { name: 'files', about: '', runs: true, options: [] };

const SINCE = {
    name: 'since',
    kind: 'choice',
    default: OWN_STAGES.since,
    choices: 'biomes|erode',
    help: 'the first stage to run: erode reshapes your heights',
};

/** @type {Map<string, Promise<Row[]>>} */
const answers = new Map();

/**
 * @param {string} route
 * @param {Pairs} [pairs]
 * @param {unknown} [gist] All that the answer depends on, if that is less than the pairs.
 */
export function ask(route, pairs, gist = pairs) {
    const key = JSON.stringify([route, gist]);
    const answer = answers.get(key) ?? getTable(route, pairs);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
}

/**
 * @param {Row} row
 * @param {string} program
 * @returns {Knob}
 */
function knobOf(row, program) {
    const [option, stage = program] = row.name.split('.').reverse();
    return {
        name: row.name,
        stage,
        option,
        title: titled(option),
        kind: row.kind,
        usual: row.default ?? '',
        low: row.low ? +row.low : -Infinity,
        high: row.high ? +row.high : Infinity,
        choices: row.choices ? row.choices.split('|') : [],
        help: row.help,
    };
}

/** @param {string} program */
export async function optionsOf(program) {
    return (await ask('knobs', command(program))).map((row) => knobOf(row, program));
}

/**
 * Which stages run depends on which knobs are set, and on few of their values.
 * @param {Recipe} recipe
 */
export function outline(recipe) {
    const { script, knobs } = recipe;
    const names = Object.keys(knobs).map((name) => (knobs[name] === 'no' ? `!${name}` : name));
    return [script, ownReader(recipe), knobs.since, knobs.until, knobs.preset, ...names];
}

/**
 * @param {Recipe} recipe
 * @returns {Promise<Stage[]>}
 */
export async function stagesOf(recipe) {
    const reader = ownReader(recipe);
    const plain = { ...recipe, knobs: {} };
    const asked = reader ? { ...plain, knobs: scriptKnobs(recipe) } : recipe;
    // A recipe that is refused still has stages, beside which to say so.
    const rows = await ask('stages', pipeline(asked), outline(asked)).catch(() =>
        ask('stages', pipeline(plain), outline(plain)),
    );
    const stages = rows.map((row) => ({
        name: row.stage,
        about: row.about ?? '',
        runs: row.runs === 'yes',
        options: row.options.split(' ').filter(Boolean),
    }));
    if (!reader) return stages;
    const [first, last] = [recipe.knobs.since ?? OWN_STAGES.since, OWN_STAGES.until].map((name) =>
        stages.findIndex((stage) => stage.name === name),
    );
    const reading = { name: reader, about: 'Read your own heights.', runs: true, options: [] };
    return [reading, ...stages.slice(first, last + 1)];
}

/**
 * The script's options that name a file, which --describe leaves out.
 * @param {string} script
 * @param {Stage[]} stages
 */
async function fileKnobs(script, stages) {
    const stock = (await ask('gallery')).filter((row) => row.script === script);
    const options = new Set(stages.flatMap((stage) => stage.options));
    return [...options]
        .filter((option) => option.startsWith('@'))
        .map((option) => {
            const name = option.slice(1);
            const choices = stock
                .filter((row) => row.kind === name)
                .map((row) => row.name)
                .join('|');
            return knobOf(
                { name, kind: 'path', choices, help: FAMILIES[script].files?.[name] ?? '' },
                FILES.name,
            );
        });
}

/**
 * It also leaves out the options of a stage that runs only when such a file is given.
 * @param {Stage} stage
 * @param {Knob[]} described
 */
async function dormantKnobs({ name, options }, described) {
    const lacking = options.filter(
        (option) => !option.startsWith('@') && !described.some((knob) => knob.option === option),
    );
    return lacking.length
        ? (await optionsOf(name)).filter((knob) => lacking.includes(knob.name))
        : [];
}

/**
 * @param {Recipe} recipe
 * @returns {Promise<Knob[]>}
 */
export async function knobsOf(recipe) {
    const { script } = recipe;
    const reader = ownReader(recipe);
    const [described, stages] = await Promise.all([optionsOf(script), stagesOf(recipe)]);
    const dormant = await Promise.all(stages.map((stage) => dormantKnobs(stage, described)));
    const reading = (reader ? await optionsOf(reader) : []).map((knob) => ({
        ...knob,
        name: `${reader}.${knob.name}`,
    }));
    const since = reader ? [knobOf(SINCE, reader)] : [];
    const ofStages = [...since, ...reading, ...dormant.flat(), ...described]
        .filter(({ name }) => !UNLISTED.test(name))
        .filter((knob) => stages.some((stage) => stage.name === knob.stage));
    return [...ofStages, ...(await fileKnobs(script, stages))];
}
