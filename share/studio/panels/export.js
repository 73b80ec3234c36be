// Taking the world away: as a command, as a recipe, or in any format.

import { optionsOf } from '../catalogue.js';
import { box, el, fill } from '../dom.js';
import { download, fileStem } from '../files.js';
import { iconButton } from '../icons.js';
import { lookRow } from '../knobs/row.js';
import { pictureOptions } from '../picture/options.js';
import { pipeline, supplying } from '../pipeline.js';
import { downloadRecipe } from '../recipe-files.js';

import { command, getText } from '../server.js';
import { setLook, state, watch } from '../state.js';
import { attempt, isAbort, tell } from '../status.js';
import { FORMATS } from './formats.js';

/** @import { Format } from './formats.js' */

/** A download is always written into an empty folder. */
const FOR_OLD_FOLDERS = ['replace', 'keep', 'any-seed', 'any-version'];

/** @param {Format} format */
function save({ ending, program, fixed, first, need }) {
    const { recipe, until, look } = state;
    const prefix = `${program}.`;
    const chosen = Object.entries(look)
        .filter(([key, value]) => key.startsWith(prefix) && value)
        .map(([key, value]) => [key.slice(prefix.length), value]);
    const shown = program === 'grid-render' ? pictureOptions(state) : {};
    return download(`run/${fileStem()}${ending}`, [
        ...pipeline(recipe, until),
        ...(look[`${prefix}layer`] ? [] : supplying(recipe, need)),
        ...(program
            ? command(program, { ...shown, ...first, ...Object.fromEntries(chosen), ...fixed })
            : []),
    ]);
}

/**
 * @param {Format} format
 * @param {AbortSignal} signal
 */
async function optionRows({ program, fixed = {}, first = {} }, signal) {
    const options = (program ? await optionsOf(program) : []).filter(
        ({ name }) => !(name in fixed) && !FOR_OLD_FOLDERS.includes(name),
    );
    if (!options.length) return [el('p', { className: 'hint' }, 'This format has no options.')];
    return options.map((knob) =>
        lookRow(
            { ...knob, usual: first[knob.name] ?? knob.usual },
            `${program}.${knob.name}`,
            signal,
        ),
    );
}

/**
 * @param {Format} format
 * @param {AbortSignal} signal
 */
function formatRow(format, signal) {
    const rows = box('knobs');
    const ending = el('span', { className: 'hint mono' }, format.ending.replace(/.*\./, '.'));
    const details = el(
        'details',
        {},
        el('summary', {}, el('span', { className: 'name' }, format.title), ending),
        rows,
    );
    const button = iconButton('download', `Download: ${format.title}`, async () => {
        button.disabled = true;
        await attempt(save(format));
        button.disabled = false;
    });
    details.ontoggle = () =>
        rows.firstChild ?? attempt(optionRows(format, signal).then((made) => fill(rows, ...made)));
    return box('format', details, button);
}

/** @param {AbortSignal} signal */
function commandBox(signal) {
    const text = el('pre', { className: 'command', tabIndex: 0, ariaLabel: 'Shell command' });
    const stages = el('input', {
        type: 'checkbox',
        role: 'switch',
        checked: state.look.expand === 'yes',
    });
    const copy = () =>
        attempt(
            navigator.clipboard.writeText(text.innerText).then(() => tell('Copied the command')),
        );
    stages.onchange = () => setLook({ expand: stages.checked ? 'yes' : '' });
    watch(
        ({ recipe, until, look }) => ({ recipe, until, expand: look.expand }),
        async ({ recipe, until, expand }, stale) => {
            const pairs = [
                ...(expand ? [/** @type {[string, string]} */ (['expand', ''])] : []),
                ...pipeline(recipe, until),
            ];
            try {
                text.textContent = (await getText('command', pairs, stale)).trim();
            } catch (error) {
                if (!isAbort(error)) text.textContent = `# ${/** @type {Error} */ (error).message}`;
            }
        },
        signal,
    );
    return box(
        'stack',
        text,
        el(
            'label',
            { className: 'row' },
            el('span', { className: 'name' }, 'A stage to a line'),
            stages,
        ),
        box(
            'row',
            el('button', { className: 'primary', onclick: copy }, 'Copy command'),
            el('button', { onclick: () => attempt(downloadRecipe()) }, 'Download recipe'),
        ),
    );
}

/** @type {import('../parts.js').Part} */
export const exportPanel = {
    id: 'export',
    title: 'Export',
    mount(host, signal) {
        const formats = FORMATS.filter(
            ({ scripts }) => scripts?.includes(state.recipe.script) ?? true,
        );
        fill(
            host,
            el('h2', {}, 'Grow it again'),
            commandBox(signal),
            el('h2', {}, 'Download'),
            ...formats.map((format) => formatRow(format, signal)),
        );
    },
};
