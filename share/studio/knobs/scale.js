// How a number is offered: its unit, and the stretch of its range that a slider covers.

/** @import { Knob } from '../catalogue.js' */

/** The first that matches the option or its help. @type {[RegExp, string][]} */
const UNITS = [
    [/square metres/, 'm²'],
    [/per cent/, '%'],
    [/degrees|bearing|^\S*angle /, '°'],

    [/\bmetres\b|^\S*-(period|line|clearing|height) (?!.*blocks)/, 'm'],
    [/in blocks/, 'blocks'],
    [/in chunks|chunks of/, 'chunks'],
    [/in cells/, 'cells'],
    [/in squares/, 'squares'],
    [/least tiles/, 'tiles'],
];

const MIN_STEPS = 50;
const REACH = 4;
const WIDEST_WITHOUT_A_DEFAULT = 400;

/** @param {Knob} knob */
export function unitOf({ kind, option, help }) {
    if (['text', 'path', 'flag', 'choice', 'level'].includes(kind)) return '';
    return UNITS.find(([pattern]) => pattern.test(`${option} ${help}`))?.[1] ?? '';
}

/**
 * Many limits are there only to keep a stage safe, and lie far beyond any useful value. The field
 * beside the slider still reaches them.
 * @param {Knob} knob
 */
export function sliderRange({ kind, usual, help, low, high }) {
    // The help of a knob with no fixed default gives its likely value after a semicolon.
    const likely = +(usual || (help.match(/; ([\d.]+),/)?.[1] ?? 0));
    const reach = Math.max(Math.abs(likely) * REACH || WIDEST_WITHOUT_A_DEFAULT, 1);
    const isNarrow = high - low <= reach * 1.5;
    const min = isNarrow ? low : Math.max(low, -reach / REACH);
    const max = isNarrow ? high : Math.min(high, reach);
    const fine = 10 ** Math.floor(Math.log10((max - min) / MIN_STEPS));
    const step = kind === 'integer' ? Math.max(fine, 1) : fine;
    const firstStep = +(Math.ceil(+(min / step).toFixed(6)) * step).toPrecision(12);
    return { min: firstStep, max, step, rest: likely };
}
