// Keeps something up to date with the recipe: a draft of the world at once, and then the whole.

import { stagesOf } from './catalogue.js';
import { FAMILIES } from './families.js';
import { ownReader, pipeline } from './pipeline.js';
import { Refusal } from './server.js';
import { watch } from './state.js';
import { busy, isAbort } from './status.js';

/** @import { Pairs } from './server.js' */
/** @import { Recipe, State } from './state.js' */

/**
 * @typedef {{ recipe: Recipe, until: string }} Wish
 * @typedef {{ pairs: Pairs, isDraft: boolean }} World
 */

/** Work this young is left to finish, or a long drag would never show anything. */
const GRACE_MS = 400;

/** The whole world waits this long after its draft, in case the hand is still moving. */
const REST_MS = 200;

const MAX_REMEMBERED = 3;

/** The recipes last grown whole, which the server is likely to have still. @type {string[]} */
let grown = [];

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Settles with the latest draft, which no whole world may slow. @type {Promise<unknown>} */
let drafting = Promise.resolve();

async function rest() {
    let awaited;
    while (awaited !== drafting) {
        awaited = drafting;
        await awaited;
        await sleep(REST_MS);
    }
}

/**
 * @param {Recipe} recipe
 * @returns {Recipe | undefined}
 */
export function draftOf(recipe) {
    const flag = FAMILIES[recipe.script].draft;
    if (!flag || ownReader(recipe)) return undefined;
    return { ...recipe, knobs: { ...recipe.knobs, [flag]: 'yes' } };
}

/**
 * @param {Recipe} recipe
 * @param {string} stage
 * @returns {Promise<string | undefined>}
 */
export async function stageBefore(recipe, stage) {
    const names = (await stagesOf(recipe)).filter(({ runs }) => runs).map(({ name }) => name);
    return stage ? names[names.indexOf(stage) - 1] : names.at(-2);
}

/**
 * @template {Wish} W
 * @typedef {object} Follower
 * @property {(state: State) => W} select
 * @property {(world: World, wish: W, signal: AbortSignal) => Promise<unknown>} show
 * @property {(error: Error | undefined) => void} report Told how each wish ended.
 * @property {boolean} [skipsDrafts]
 */

/**
 * A world that fails only in its last stage, as in a survey, is still worth seeing.
 * @template {Wish} W
 * @param {Follower<W>} follower
 * @param {W} wish
 * @param {AbortSignal} signal
 */
async function showWhole({ show, report }, wish, signal) {
    const { recipe, until } = wish;
    /** @param {string} last */
    const showUntil = (last) =>
        show({ pairs: [['idle', ''], ...pipeline(recipe, last)], isDraft: false }, wish, signal);
    try {
        await showUntil(until);
        grown = [...new Set([JSON.stringify(recipe), ...grown])].slice(0, MAX_REMEMBERED);
        if (!signal.aborted) report(undefined);
    } catch (error) {
        if (isAbort(error) || signal.aborted) return;
        report(/** @type {Error} */ (error));
        if (!(error instanceof Refusal) || !error.culprit) return;
        const before = await stageBefore(recipe, error.culprit);
        if (before && before === (await stageBefore(recipe, ''))) await showUntil(before);
    }
}

/**
 * @template {Wish} W
 * @param {Follower<W>} follower
 * @param {AbortSignal} [signal]
 */
export function follow(follower, signal) {
    /** Settles when the work in hand may be dropped. @type {Promise<unknown>} */
    let grace = Promise.resolve();
    let work = new AbortController();

    /** @param {Promise<unknown>} showing Its failure is the whole world's to report. */
    function spare(showing) {
        const settled = showing.catch(() => {});
        grace = Promise.race([settled, sleep(GRACE_MS)]);
        return settled;
    }

    /**
     * @param {W} wish
     * @param {AbortSignal} stale
     */
    async function start(wish, stale) {
        await grace;
        if (stale.aborted) return;
        work.abort();
        if (!wish.recipe.script) return;
        const mine = (work = new AbortController()).signal;
        const draft = !grown.includes(JSON.stringify(wish.recipe)) && draftOf(wish.recipe);
        if (!draft) return void (await spare(showWhole(follower, wish, mine)));

        const world = { pairs: pipeline(draft, wish.until), isDraft: true };
        if (!follower.skipsDrafts) drafting = spare(follower.show(world, wish, mine));
        await rest();
        if (!stale.aborted) await showWhole(follower, wish, mine).catch(() => {});
    }

    signal?.addEventListener('abort', () => work.abort());
    watch(follower.select, (wish, stale) => busy(start(wish, stale)), signal);
}
