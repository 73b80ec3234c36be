// What is under the pointer on the endless map: its place at once, and its biome when it rests.

import { el } from '../dom.js';
import { placeReadout } from '../map/plane.js';
import { command, getText } from '../server.js';
import { state, watch } from '../state.js';
import { CHUNK, dimensionOf } from './tiles.js';

const REST_MS = 120;

/**
 * @param {number} x
 * @param {number} z
 * @param {AbortSignal} signal
 */
async function factsAt(x, z, signal) {
    /** @type {import('../server.js').Pairs} */
    const pairs = [
        ...command('beta-seek', { seed: state.recipe.seed, show: `biome(${x}, ${z})` }),
        ['show', `slime(${x} / ${CHUNK}, ${z} / ${CHUNK})`],
    ];
    const fields = (await getText('run/facts.tsv', pairs, signal)).trim().split('\t');
    const [biome, slime] = fields.slice(-2);
    return slime === '1' ? `${biome}, slime chunk` : biome;
}

/**
 * @param {L.Map} map
 * @param {AbortSignal} signal
 */
export function pointerFacts(map, signal) {
    const facts = el('span', { className: 'hint' });
    let asking = new AbortController();
    let [x, z] = [0, 0];

    function ask() {
        asking.abort();
        asking = new AbortController();
        facts.textContent = '';
        if (dimensionOf(state.recipe) !== 'overworld') return;
        const stale = AbortSignal.any([asking.signal, signal]);
        // The tiles tell of any fault, and need not be echoed at each move of the pointer.
        const answer = async () => (facts.textContent = await factsAt(x, z, stale));
        setTimeout(() => stale.aborted || answer().catch(() => {}), REST_MS);
    }

    const readout = placeReadout(map, ({ lng, lat }) => {
        [x, z] = [lng, lat].map(Math.floor);
        ask();
        return `x ${x}  z ${z}`;
    });
    watch(({ recipe }) => [recipe.seed, dimensionOf(recipe)], ask, signal);
    return [readout, facts];
}
