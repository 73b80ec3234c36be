// A page of seeds, each grown by the recipe as it stands.

import { box, el, fill } from '../dom.js';
import { iconButton } from '../icons.js';
import { setSeed } from '../recipe.js';
import { setLook, state, update, watch } from '../state.js';
import { card, thumbnail } from './cards.js';

const PER_PAGE = 15;

/** @param {number} pages */
function turn(pages) {
    setLook({ page: `${Math.max(+(state.look.page ?? 0) + pages, 0)}` });
}

/**
 * @param {string} seed
 * @param {AbortSignal} signal
 */
function seedCard(seed, signal) {
    const recipe = { ...state.recipe, seed };
    const pick = () => {
        setSeed(seed);
        update({ view: '' });
    };
    const element = card({ title: seed, draw: () => thumbnail(recipe, signal), pick }, signal);
    element.ariaLabel = `Seed ${seed}`;
    watch(
        (now) => now.recipe.seed === seed,
        (isCurrent) => (element.ariaCurrent = `${isCurrent}`),
        signal,
    );
    return element;
}

/** @type {import('../parts.js').Part} */
export const seedsView = {
    id: 'seeds',
    title: 'Seeds',
    mount(host, signal) {
        const title = el('span', { className: 'name' });
        const back = iconButton('left', 'Earlier seeds', () => turn(-1));
        const cards = box('cards');
        fill(
            host,
            el(
                'nav',
                { className: 'row' },
                title,
                back,
                iconButton('right', 'More seeds', () => turn(1)),
            ),
            box('page', cards),
        );
        watch(
            ({ recipe, look }) => ({
                knobs: recipe.knobs,
                first: +(look.page ?? 0) * PER_PAGE + 1,
            }),
            ({ first }, stale) => {
                title.textContent = `Seeds ${first} to ${first + PER_PAGE - 1}, with your knobs`;
                back.disabled = first === 1;
                const old = [...cards.querySelectorAll('.frame')];
                fill(
                    cards,
                    ...Array.from({ length: PER_PAGE }, (_, i) => seedCard(`${first + i}`, stale)),
                );
                // Each old picture stays, dimmed, until its successor has grown.
                cards.querySelectorAll('.frame').forEach((frame, i) => {
                    const image = old[i]?.querySelector('img');
                    if (image) frame.appendChild(image).classList.add('stale');
                });
            },
            signal,
        );
    },
};
