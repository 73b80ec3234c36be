// Before and after, either side of a divider that slides.

import { box, el } from '../dom.js';
import { stageBefore } from '../follow.js';
import { icon } from '../icons.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';
import { shownPicture } from './options.js';
import { Sheet } from './sheet.js';
import { feed } from './viewer.js';

const FAR = 1e6;

/**
 * What each mode sets beside the world: a caption and, if there is such a world, how it differs.
 * @type {Record<string, () => Promise<[string, Partial<import('../follow.js').Wish>?]>>}
 */
const BEFORE = {
    async stage() {
        const until = await stageBefore(state.recipe, state.until);
        return until ? [`After ${until}`, { until }] : ['No stage comes before'];
    },
    async change() {
        const recipe = state.past.findLast(({ script }) => script === state.recipe.script);
        return recipe ? ['Before the last change', { recipe }] : ['Nothing has changed yet'];
    },
};

/**
 * @param {Sheet} before
 * @param {HTMLElement} caption
 * @param {string} mode
 * @param {AbortSignal} signal
 */
async function showBefore(before, caption, mode, signal) {
    const [words, difference] = await BEFORE[mode]();
    if (signal.aborted) return;
    caption.textContent = words;
    if (!difference) return before.show();
    feed(
        before,
        (now) => ({ ...shownPicture(now), ...difference }),
        (error) => {
            if (!error) return;
            caption.textContent = error.message;
            before.show();
        },
        signal,
    );
}

/**
 * @param {L.Map} map
 * @param {AbortSignal} signal
 */
export function compare(map, signal) {
    const before = new Sheet(map, 'before');
    const menu = el(
        'select',
        { ariaLabel: 'Compare', onchange: () => setLook({ compare: menu.value }) },
        new Option('Compare…', ''),
        new Option('With the stage before', 'stage'),
        new Option('With the last change undone', 'change'),
    );
    const slider = el('input', {
        type: 'range',
        min: '0',
        max: '100',
        step: '0.5',
        ariaLabel: 'Divider',
    });
    const captions = [el('span', { className: 'float' }), el('span', { className: 'float' })];
    const line = box('line', ...captions, box('grip', icon('swipe')));
    const divider = box('divider', slider, line);

    function clip() {
        const { x } = map.containerPointToLayerPoint([
            (map.getSize().x * slider.valueAsNumber) / 100,
            0,
        ]);
        before.pane.style.clipPath = `polygon(${-FAR}px ${-FAR}px, ${x}px ${-FAR}px, ${x}px ${FAR}px, ${-FAR}px ${FAR}px)`;
        line.style.left = `${slider.value}%`;
    }
    slider.oninput = clip;
    map.on('move resize', clip);
    watch(
        ({ look, until, past }) => [
            look.compare ?? '',
            until,
            look.compare === 'change' && past.at(-1),
        ],
        (_, stale) => {
            const mode = (menu.value = state.look.compare ?? '');
            menu.options[0].text = mode ? 'Stop comparing' : 'Compare…';
            divider.hidden = !mode;
            captions[1].textContent =
                mode === 'stage' && state.until ? `After ${state.until}` : 'Now';
            clip();
            if (mode) attempt(showBefore(before, captions[0], mode, stale));
            else before.show();
        },
        signal,
    );
    return { menu, divider };
}
