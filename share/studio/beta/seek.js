// The panel that puts a question to beta-seek, and lists its finds as they arrive.

import { box, el, fill } from '../dom.js';
import { setSeed } from '../recipe.js';
import { command, Refusal, request } from '../server.js';
import { setLook, state, watch } from '../state.js';
import { isAbort } from '../status.js';
import { HUNTS } from './hunts.js';
import { showFault } from './seek-fault.js';
import { dimensionOf } from './tiles.js';
import { vocabulary } from './vocabulary.js';

const MAX_FINDS = 50;
const TICK_MS = 1000;

/** By the options of beta-seek. */
const FIRST_QUESTION = { where: HUNTS[0].where, show: HUNTS[0].show, seeds: '1..1000000' };

/** @typedef {keyof typeof FIRST_QUESTION} Option */

/** @param {Option} option */
const asked = (option) => state.look[`seek-${option}`] ?? FIRST_QUESTION[option];

/** @param {string} [printed] What beta-seek has printed so far, perhaps with half a line. */
const linesOf = (printed = '') => printed.split('\n').slice(0, -1);

/**
 * @param {AbortSignal} signal
 * @returns {Promise<string>} How the search ended.
 */
async function search(signal) {
    const options = /** @type {Option[]} */ (Object.keys(FIRST_QUESTION));
    const given = options.filter((option) => asked(option).trim());
    const seek = command('beta-seek', {
        ...Object.fromEntries(given.map((option) => [option, asked(option)])),
        dimension: dimensionOf(state.recipe),
        limit: MAX_FINDS,
    });
    setLook({ finds: '' });
    const response = await request('run/finds.tsv', [['live', ''], ['idle', ''], ...seek], {
        signal,
    });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let part; (part = (await reader?.read())?.value) !== undefined;)
        setLook({ finds: state.look.finds + part });
    return linesOf(state.look.finds).length < MAX_FINDS
        ? 'Tried every seed'
        : `Stopped at the first ${MAX_FINDS}`;
}

/**
 * @param {Option} option
 * @param {string} title
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {AbortSignal} signal
 */
function field(option, title, input, signal) {
    const fault = el('div', { className: 'seek-fault', role: 'alert' });
    Object.assign(input, { className: 'mono', spellcheck: false, name: option });
    input.oninput = () => setLook({ [`seek-${option}`]: input.value });
    watch(
        () => asked(option),
        (text) => {
            if (input.value !== text) input.value = text;
            fill(fault);
        },
        signal,
    );
    return { option, input, fault, element: box('', el('label', {}, title, input), fault) };
}

/** @param {AbortSignal} signal */
function huntPicker(signal) {
    const picker = el(
        'select',
        { ariaLabel: 'Examples' },
        el('option', { value: '', disabled: true }, 'Start from an example'),
        ...HUNTS.map(({ title }) => el('option', {}, title)),
    );
    picker.onchange = () => {
        const hunt = HUNTS[picker.selectedIndex - 1];
        setLook({ 'seek-where': hunt.where, 'seek-show': hunt.show });
    };
    watch(
        () => HUNTS.find(({ where }) => where === asked('where'))?.title ?? '',
        (title) => (picker.value = title),
        signal,
    );
    return picker;
}

/** @param {AbortSignal} signal */
function findList(signal) {
    const list = el('div', { className: 'finds', role: 'group', ariaLabel: 'Finds' });
    /** @param {string} line */
    const find = (line) => {
        const [seed, shown] = line.split('\t');
        const properties = { className: 'quiet mono', value: seed, onclick: () => setSeed(seed) };
        return el(
            'button',
            properties,
            el('b', {}, seed),
            el('span', { className: 'hint' }, shown),
        );
    };
    watch(
        ({ look, recipe }) => ({ lines: linesOf(look.finds), seed: recipe.seed }),
        ({ lines, seed }) => {
            // Those already there stay, so that none is lost from under a click or the focus.
            if (lines.length < list.children.length) fill(list);
            list.append(...lines.slice(list.children.length).map(find));
            for (const button of list.querySelectorAll('button'))
                button.ariaPressed = `${button.value === seed}`;
        },
        signal,
    );
    return list;
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 */
function mount(host, signal) {
    const question = el('textarea', { rows: 4 });
    const fields = [
        field('where', 'Find seeds where', question, signal),
        field('show', 'Show beside each', el('input'), signal),
        field('seeds', 'Among the seeds', el('input'), signal),
    ];
    const button = el('button', { className: 'primary' }, 'Search');
    const status = el('output', { className: 'hint' });
    /** @type {AbortController | undefined} */
    let running;

    /** @param {unknown} error */
    function explain(error) {
        if (isAbort(error)) return 'Stopped';
        if (!(error instanceof Refusal)) return 'The search was cut short';
        const message = error.message.replace(/^beta-seek: /, '');
        const blamed = fields.find(({ option }) => message.includes(`--${option}`)) ?? fields[0];
        showFault(blamed.input, blamed.fault, message);
        return '';
    }

    async function run() {
        const start = Date.now();
        const report = (/** @type {string} */ news) => {
            const seconds = Math.round((Date.now() - start) / TICK_MS);
            status.value =
                news && `${news}: ${linesOf(state.look.finds).length} found in ${seconds} s`;
        };
        const ticker = setInterval(report, TICK_MS, 'Searching');
        running = new AbortController();
        for (const { fault } of fields) fill(fault);
        fill(button, 'Stop');
        status.value = 'Searching';
        report(await search(AbortSignal.any([running.signal, signal])).catch(explain));
        clearInterval(ticker);
        fill(button, 'Search');
        running = undefined;
    }

    const form = el(
        'form',
        { className: 'stack seek' },
        huntPicker(signal),
        ...fields.map(({ element }) => element),
        box('row', button, status),
    );
    form.onsubmit = (event) => {
        event.preventDefault();
        if (running) running.abort();
        else run();
    };
    question.onkeydown = ({ key, ctrlKey, metaKey }) => {
        if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
    };
    host.append(form, findList(signal), vocabulary());
}

/** @type {import('../parts.js').Part} */
export const seekPanel = { id: 'seek', title: 'Search', script: 'beta-world', mount };
