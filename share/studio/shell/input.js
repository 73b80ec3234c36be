// What the whole window answers to: keys, and files dropped on it.

import { openFiles, saveRecipe } from '../recipe-files.js';
import { redo, rollSeed, undo } from '../recipe.js';
import { setLook, state, update } from '../state.js';
import { attempt } from '../status.js';
import { stepStage } from './stage-strip.js';
import { open } from './top-bar.js';

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = {
    'ctrl+z': undo,
    'ctrl+shift+z': redo,
    'ctrl+y': redo,
    'ctrl+s': () => attempt(saveRecipe()),
    'ctrl+o': open,
    r: rollSeed,
    '[': () => attempt(stepStage(-1)),
    ']': () => attempt(stepStage(1)),
    '/': () => {
        update({ panel: 'knobs' });
        document.getElementById('knob-search')?.focus();
    },
    escape: () => setLook({ pin: '' }),
};

/** @param {KeyboardEvent} event */
function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key }) {
    // Some keyboards type a bracket with Ctrl and Alt.
    const held = (ctrlKey || metaKey) && !altKey ? `ctrl+${shiftKey ? 'shift+' : ''}` : '';
    return held + key?.toLowerCase();
}

/**
 * A field keeps its letters, and its own undo while it has an edit in hand.
 * @param {EventTarget | null} target
 * @param {string} chord
 */
function belongsToField(target, chord) {
    const field = 'textarea, select, input:not([type=range], [type=checkbox])';
    if (!(target instanceof HTMLElement) || !target.matches(field)) return false;
    return !chord.startsWith('ctrl+') || (/[yz]$/.test(chord) && 'editing' in target.dataset);
}

export function listenForShortcuts() {
    addEventListener('input', ({ target }) =>
        /** @type {Element} */ (target).setAttribute('data-editing', ''),
    );
    for (const type of ['change', 'blur'])
        addEventListener(
            type,
            ({ target }) => target instanceof Element && target.removeAttribute('data-editing'),
            { capture: true },
        );
    addEventListener('keydown', (event) => {
        const chord = chordOf(event);
        if (!Object.hasOwn(SHORTCUTS, chord) || belongsToField(event.target, chord)) return;
        if (!state.recipe.script && chord !== 'ctrl+o') return;
        event.preventDefault();
        SHORTCUTS[chord]();
    });
}

export function listenForDrops() {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        attempt(openFiles([...(event.dataTransfer?.files ?? [])]));
    });
}
