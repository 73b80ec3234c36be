// One option: its name, control, unit and help, and any refusal of it.

import { box, el } from '../dom.js';
import { iconButton } from '../icons.js';
import { setKnobs } from '../recipe.js';
import { setLook, watch } from '../state.js';
import { control } from './controls.js';
import { unitOf } from './scale.js';

/** @import { Knob } from '../catalogue.js' */
/** @import { Setter } from './controls.js' */
/** @import { State } from '../state.js' */

/**
 * @param {Knob} knob
 * @param {Setter} set
 * @param {(state: State) => { value: string, usual: string, fault?: string }} select
 * @param {AbortSignal} signal
 */
function row(knob, set, select, signal) {
    const { beside, below, show } = control(knob, set);
    const unit = el('span', { className: 'unit' }, unitOf(knob));
    const name = el('span', { className: 'name', title: knob.name }, knob.title, unit);
    const reset = iconButton('reset', `Reset ${knob.title}`, () => {
        set(undefined);
        /** @type {HTMLElement | null} */ (
            element.querySelector('input, select, .segments button')
        )?.focus();
    });

    const refusal = el('p', { className: 'fault' });
    const element = box(
        'knob',
        box('row', name, reset, beside),
        below,
        knob.help !== `in ${unit.textContent}` && el('p', { className: 'hint' }, knob.help),
        refusal,
    );
    element.dataset.knob = knob.name;
    watch(
        select,
        ({ value, usual, fault }) => {
            show(value, usual);
            reset.hidden = !value;
            refusal.textContent = fault ?? '';
            element.classList.toggle('set', value !== '');
            element.classList.toggle('refused', fault !== undefined);
        },
        signal,
    );
    return element;
}

/**
 * A knob of the recipe. Unset, it shows the value that its stage ran with, which a preset or a
 * generator may have chosen.
 * @param {Knob} knob
 * @param {AbortSignal} signal
 * @param {boolean} [isApart] Away from its stage, it must say itself that the stage is off.
 */
export function knobRow(knob, signal, isApart = false) {
    const { name } = knob;
    return row(
        knob,
        (value, gesture) => setKnobs({ [name]: value }, gesture),
        ({ recipe, facts, fault }) => ({
            value: [recipe.knobs[name] ?? []].flat().join(' '),
            usual:
                isApart && facts?.off.includes(knob.stage)
                    ? 'off'
                    : (!(name in recipe.knobs) && facts?.used[name]) || knob.usual,
            fault: fault?.knob === name ? fault.message : undefined,
        }),
        signal,
    );
}

/**
 * An option of a picture or an export, which is kept as `state.look[key]`.
 * @param {Knob} knob
 * @param {string} key
 * @param {AbortSignal} signal
 */
export function lookRow(knob, key, signal) {
    return row(
        knob,
        (value) => setLook({ [key]: `${value ?? ''}` }),
        ({ look }) => ({ value: look[key] ?? '', usual: knob.usual }),
        signal,
    );
}
