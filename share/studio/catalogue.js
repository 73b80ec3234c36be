// The knobs and stages that the programs say they have.

import { titled } from './dom.js';
import { FAMILIES } from './families.js';
import { OWN_STAGES, ownReader, pipeline } from './pipeline.js';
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

/** @type {Map<string, Promise<Row[]>>} */
const answers = new Map();

/**
 * @param {string} route
 * @param {Pairs} [pairs]
 */
export function ask(route, pairs) {
    const key = JSON.stringify([route, pairs]);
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
 * Which stages run depends on which knobs are set, and not on their values, which may be refused.
 * @param {Recipe} recipe
 */
export function outline(recipe) {
    const { script, knobs } = recipe;
    const names = Object.keys(knobs).map((name) => (knobs[name] === 'no' ? `!${name}` : name));
    return [script, ownReader(recipe), ...names];
}

/**
 * @param {Recipe} recipe
 * @returns {Promise<Stage[]>}
 */
export async function stagesOf(recipe) {
    const reader = ownReader(recipe);
    const plain = { ...recipe, knobs: {} };
    const rows = await ask('stages', pipeline(reader ? plain : recipe)).catch(() =>
        ask('stages', pipeline(plain)),
    );
    const stages = rows.map((row) => ({
        name: row.stage,
        about: row.about ?? '',
        runs: row.runs === 'yes',
        options: row.options.split(' ').filter(Boolean),
    }));
    if (!reader) return stages;
    const [first, last] = [OWN_STAGES.since, OWN_STAGES.until].map((name) =>
        stages.findIndex((stage) => stage.name === name),
    );
    const reading = { name: reader, about: 'Read your own heights.', runs: true, options: [] };
    return [reading, ...stages.slice(first, last + 1)];
}

/**
 * Those of the script's own options that --describe leaves out, such as its files.
 * @param {string} script
 * @param {Stage} stage
 * @param {Knob[]} described
 * @returns {Promise<Knob[]>}
 */
async function extraKnobs(script, stage, described) {
    const names = stage.options.filter((name) => !described.some(({ option }) => option === name));
    if (!names.length) return [];
    const stock = (await ask('gallery')).filter((row) => row.script === script);
    const files = names.filter((name) => name.startsWith('@')).map((name) => name.slice(1));
    return [
        ...files.map((name) => {
            const choices = stock.filter((row) => row.kind === name).map((row) => row.name);
            const row = { name, kind: 'path', choices: choices.join('|'), help: stage.about };
            return knobOf(row, stage.name);
        }),
        ...(await optionsOf(stage.name)).filter((knob) => names.includes(knob.name)),
    ];
}

/**
 * @param {Recipe} recipe
 * @returns {Promise<Knob[]>}
 */
export async function knobsOf(recipe) {
    const { script } = recipe;
    const reader = ownReader(recipe);
    const [described, stages] = await Promise.all([optionsOf(script), stagesOf(recipe)]);
    const extra = await Promise.all(stages.map((stage) => extraKnobs(script, stage, described)));
    const reading = (reader ? await optionsOf(reader) : []).map((knob) => ({
        ...knob,
        name: `${reader}.${knob.name}`,
    }));
    return [...reading, ...extra.flat(), ...described]
        .filter(({ name }) => !UNLISTED.test(name) && name !== FAMILIES[script].draft)
        .filter((knob) => stages.some((stage) => stage.name === knob.stage));
}
