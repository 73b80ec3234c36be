// A place that shows one part at a time, with the tabs that choose it.

import { box, el, fill, press, segments } from '../dom.js';
import { state, update, watch } from '../state.js';
import { attempt } from '../status.js';

/** @import { Part } from '../parts.js' */

/**
 * @param {'view' | 'panel'} key The state that names the part.
 * @param {string} label
 * @param {Part[]} parts Until a family is picked, only one without a title can be shown.
 */
export function slot(key, label, parts) {
    const tabs = el('nav', { className: `${key}-tabs` });
    const host = box(`${key}-slot`);

    /** @param {string} script */
    const suited = (script) =>
        parts.filter((part) => (script ? (part.script ?? script) === script : !part.title));

    /**
     * @param {string} script
     * @param {AbortSignal} signal
     */
    function offer(script, signal) {
        const offered = suited(script);
        const titled = offered.filter(({ title }) => title);
        fill(
            tabs,
            segments(
                label,
                titled.map(({ id, title }) => [id, title]),
                (id) => update({ [key]: id }),
            ),
        );
        watch(
            () => (offered.find(({ id }) => id === state[key]) ?? offered[0])?.id,
            (id, shown) => {
                const part = offered.find((one) => one.id === id);
                const element = box(`${key} ${key}-${id}`);
                press(tabs, id);
                fill(host, element);
                attempt(Promise.resolve(part?.mount(element, shown)));
            },
            signal,
        );
    }

    return { tabs, host, start: () => watch(({ recipe }) => recipe.script, offer) };
}
