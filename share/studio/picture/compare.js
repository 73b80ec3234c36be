// Before and after, either side of a divider that slides.

import { box, el } from '../dom.js';
import { stageBefore } from '../follow.js';
import { icon } from '../icons.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';
import { pictureOptions } from './options.js';
import { Sheet } from './sheet.js';
import { feed } from './viewer.js';

const FAR = 1e6;

/**
 * @param {Sheet} before
 * @param {HTMLElement} caption
 * @param {string} mode
 * @param {AbortSignal} signal
 */
async function showBefore(before, caption, mode, signal) {
    const earlier = state.past.findLast(({ script }) => script === state.recipe.script);
    const stage = mode === 'stage' ? await stageBefore(state.recipe, state.until) : undefined;
    if (signal.aborted) return;
    caption.textContent =
        mode === 'stage'
            ? stage
                ? `After ${stage}`
                : 'No stage comes before'
            : earlier
              ? 'Before the last change'
              : 'Nothing has changed yet';
    if (mode === 'stage' ? !stage : !earlier) return before.show();
    feed(
        before,
        (now) => ({
            recipe: stage || !earlier ? now.recipe : earlier,
            until: stage ?? now.until,
            options: pictureOptions(now),
        }),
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
