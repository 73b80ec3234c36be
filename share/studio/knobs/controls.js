// A control for each kind of option that --describe can name.

import { box, el, fill, press, segments, titled } from '../dom.js';
import { chooseFiles } from '../files.js';
import { iconButton } from '../icons.js';
import { upload } from '../server.js';
import { attempt } from '../status.js';
import { sliderRange } from './scale.js';

/** @import { Knob } from '../catalogue.js' */
/** @import { Value } from '../state.js' */

/**
 * @typedef {(value: Value | undefined, gesture?: unknown) => void} Setter
 *
 * @typedef {object} Control
 * @property {HTMLElement} [beside] What goes on the line of its name.
 * @property {HTMLElement} [below]
 * @property {(value: string, usual: string) => void} show The value is empty unless one is set.
 */

const MAX_SEGMENT_LETTERS = 30;

/** @type {Record<string, string>} */
const FORMS = { size: 'WxD', place: 'X,Z', places: 'X,Z X,Z …', range: 'LOW..HIGH', text: '' };

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @returns {Control & { beside: HTMLInputElement }}
 */
function field(knob, set) {
    const input = el('input', { ariaLabel: knob.title, spellcheck: false, autocomplete: 'off' });
    input.className = `for-${knob.kind}`;
    input.onchange = () => {
        const text = input.value.trim();
        set(text && knob.kind === 'places' ? text.replace(/\s*,\s*/g, ',').split(/\s+/) : text);
    };
    return {
        beside: input,
        show(value, usual) {
            if (!('editing' in input.dataset)) input.value = value;
            input.placeholder = usual || (FORMS[knob.kind] ?? 'auto');
        },
    };
}

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @returns {Control}
 */
function slider(knob, set) {
    const typed = field(knob, set);
    const { min, max, step, rest } = sliderRange(knob);
    const range = el('input', {
        type: 'range',
        ariaLabel: knob.title,
        min: `${min}`,
        max: `${max}`,
        step: `${step}`,
    });
    let gesture = {};
    range.oninput = () => set(range.value, gesture);
    range.onpointerdown = range.onfocus = () => (gesture = {});
    return {
        beside: typed.beside,
        below: range,
        show(value, usual) {
            typed.show(value, usual);
            range.value = usual === 'off' && !value ? range.min : value || usual || `${rest}`;
            range.style.setProperty('--share', `${(range.valueAsNumber - min) / (max - min)}`);
        },
    };
}

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @returns {Control}
 */
function toggle(knob, set) {
    const input = el('input', { type: 'checkbox', role: 'switch', ariaLabel: knob.title });
    let unset = '';
    input.onchange = () =>
        set(input.checked === (unset === 'yes') ? undefined : input.checked ? 'yes' : 'no');
    return {
        beside: input,
        show(value, usual) {
            input.checked = (value || usual) === 'yes';
            if (!value) unset = usual;
        },
    };
}

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @returns {Control}
 */
function menu(knob, set) {
    const select = el('select', { ariaLabel: knob.title, onchange: () => set(select.value) });
    return {
        beside: select,
        show(value, usual) {
            const words = [
                ...new Set([...(knob.usual ? [] : ['']), ...knob.choices, value || knob.usual]),
            ];
            fill(select, ...words.map((word) => new Option(word || usual || 'none', word)));
            select.value = value || knob.usual;
        },
    };
}

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @returns {Control}
 */
function choice(knob, set) {
    const { choices } = knob;
    if (!knob.usual || choices.join('').length > MAX_SEGMENT_LETTERS) return menu(knob, set);
    const group = segments(
        knob.title,
        choices.map((word) => [word, titled(word)]),
        set,
    );
    /** @param {string} value A level may also be given by its number. */
    const wordOf = (value) => (knob.kind === 'level' && choices[+value]) || value;
    return { below: group, show: (value, usual) => press(group, wordOf(value || usual)) };
}

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @returns {Control}
 */
function file(knob, set) {
    const stock = knob.choices.length ? menu(knob, set) : undefined;
    const name = el('span', { className: 'hint clipped' });
    async function choose() {
        const [chosen] = await chooseFiles();
        const uploaded = chosen && (await attempt(upload(chosen.name, chosen)));
        if (uploaded) set(uploaded);
    }
    return {
        beside: box(
            'row',
            stock?.beside ?? name,
            iconButton('upload', `Choose a file for ${knob.option}`, choose),
        ),
        show(value) {
            stock?.show(value, '');
            name.textContent = value.replace(/-[0-9a-f]{12}(?=\.|$)/, '') || 'none';
        },
    };
}

/** @type {Record<string, (knob: Knob, set: Setter) => Control>} */
const CONTROLS = {
    number: slider,
    integer: slider,
    flag: toggle,
    choice,
    level: choice,
    path: file,
};

/**
 * A kind that is new to the page is typed as text.
 * @param {Knob} knob
 * @param {Setter} set
 */
export function control(knob, set) {
    const make = CONTROLS[knob.kind] ?? field;
    return make === slider && !Number.isFinite(knob.high - knob.low)
        ? field(knob, set)
        : make(knob, set);
}
