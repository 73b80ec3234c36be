// All that the page knows, in one place. Modules change it with update(), and follow it with watch().

/**
 * @typedef {string | string[]} Value A list is an option that is given more than once.
 *
 * @typedef {object} Recipe Everything that decides which world grows.
 * @property {string} script Such as `civ-world`; empty until a family is picked.
 * @property {string} seed
 * @property {Record<string, Value>} knobs By `STAGE.OPTION`, or by an option of the script itself.
 *
 * @typedef {object} State
 * @property {Recipe} recipe
 * @property {Recipe[]} past For undo, oldest first.
 * @property {Recipe[]} future For redo, next last.
 * @property {string} view The id of the view that fills the window.
 * @property {string} panel The id of the side panel, or empty if that is closed.
 * @property {string} until The stage after which the world is shown, or empty for the last.
 * @property {Record<string, string>} look How the world is shown; each module names its own keys.
 * @property {import('./facts.js').Facts} [facts] What the world that is shown holds.
 * @property {Fault} [fault] Why the recipe gives no whole world.
 * @property {boolean} [isGrowing] The facts are still those of an earlier recipe.
 *
 * @typedef {object} Fault
 * @property {string} message
 * @property {string} stage Empty if none is to blame.
 * @property {string} knob Likewise.
 */

// Each run of the server has a path of its own, and uploads of its own.
const STORAGE_KEY = location.pathname;

/** @type {State} */
const FRESH = {
    recipe: { script: '', seed: '', knobs: {} },
    past: [],
    future: [],
    view: 'map',
    panel: 'knobs',
    until: '',
    look: {},
};

/** @type {Readonly<State>} */
export let state = { ...FRESH, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') };

/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {Partial<State>} changes */
export function update(changes) {
    state = { ...state, ...changes };
    const kept = { ...state, facts: undefined, fault: undefined };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher();
}

/** @param {Record<string, string>} changes */
export function setLook(changes) {
    update({ look: { ...state.look, ...changes } });
}

/**
 * Calls `react` now, and then whenever `select` gives something else, until `signal` aborts.
 * The signal that `react` is given aborts when its call is out of date.
 * @template T
 * @param {(state: State) => T} select
 * @param {(selected: T, signal: AbortSignal) => void} react
 * @param {AbortSignal} [signal]
 */
export function watch(select, react, signal) {
    if (signal?.aborted) return;
    /** @type {string | undefined} */
    let seen;
    let call = new AbortController();
    const watcher = () => {
        const selected = select(state);
        const text = JSON.stringify([selected]);
        if (text === seen) return;
        seen = text;
        call.abort();
        call = new AbortController();
        react(selected, call.signal);
    };
    watchers.add(watcher);
    signal?.addEventListener('abort', () => {
        watchers.delete(watcher);
        call.abort();
    });
    watcher();
}
