// Changes to the recipe, each of which can be undone.

import { state, update } from './state.js';

/** @import { Recipe, Value } from './state.js' */

const MAX_UNDO = 100;

/** @type {unknown} */
let lastGesture;

/**
 * Successive changes that name the same gesture, such as one drag, are undone together.
 * @param {Recipe} recipe
 * @param {unknown} [gesture]
 */
export function setRecipe(recipe, gesture) {
    if (JSON.stringify(recipe) === JSON.stringify(state.recipe)) return;
    const continues = (gesture !== undefined && gesture === lastGesture) || !state.recipe.script;
    lastGesture = gesture;
    move(recipe, continues ? state.past : [...state.past, state.recipe].slice(-MAX_UNDO), []);
}

/**
 * @param {Record<string, Value | undefined>} changes Undefined gives a knob its default again.
 * @param {unknown} [gesture]
 */
export function setKnobs(changes, gesture) {
    const knobs = { ...state.recipe.knobs };
    for (const [name, value] of Object.entries(changes)) {
        if (value?.length) knobs[name] = value;
        else delete knobs[name];
    }
    setRecipe({ ...state.recipe, knobs }, gesture);
}

/** @param {string} seed */
export function setSeed(seed) {
    setRecipe({ ...state.recipe, seed });
}

/** Every family takes a seed this small. */
export function rollSeed() {
    setSeed(`${crypto.getRandomValues(new Uint16Array(1))[0]}`);
}

export function undo() {
    const { past, future, recipe } = state;
    lastGesture = undefined;
    if (past.length) move(past[past.length - 1], past.slice(0, -1), [...future, recipe]);
}

export function redo() {
    const { past, future, recipe } = state;
    lastGesture = undefined;
    if (future.length) move(future[future.length - 1], [...past, recipe], future.slice(0, -1));
}

/**
 * One family's stages and views mean nothing to another.
 * @param {Recipe} recipe
 * @param {Recipe[]} past
 * @param {Recipe[]} future
 */
function move(recipe, past, future) {
    const afresh = { until: '', look: {}, facts: undefined, fault: undefined };
    update({ recipe, past, future, ...(recipe.script === state.recipe.script ? {} : afresh) });
}

/** @returns {string} The knob that the last change turned, if it turned only one. */
export function lastTurned() {
    const [before, after] = [state.past.at(-1)?.knobs ?? {}, state.recipe.knobs];
    const turned = Object.keys(after).filter((name) => `${after[name]}` !== `${before[name]}`);
    return turned.length === 1 ? turned[0] : '';
}
