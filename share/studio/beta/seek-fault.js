// A refusal of beta-seek, shown at the column that it names.

import { el, fill } from '../dom.js';

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {HTMLElement} host
 * @param {string} message
 */
export function showFault(input, host, message) {
    const [, column, cause] = /column (\d+), at (?:the end|'.*?'): (.*)/.exec(message) ?? [];
    const explanation = el('p', { className: 'fault' }, cause ?? message);
    input.focus();
    if (!column) {
        fill(host, explanation);
        return;
    }
    // A column counts bytes, from the start of the whole text.
    const before = new TextDecoder().decode(
        new TextEncoder().encode(input.value).subarray(0, +column - 1),
    );
    const rest = input.value.slice(before.length).split('\n')[0];
    const word = /^("[^"]*"?|\w+|.|)/u.exec(rest)?.[0] ?? '';
    const line = [
        before.slice(before.lastIndexOf('\n') + 1),
        el('mark', {}, word || ' '),
        rest.slice(word.length),
    ];
    input.setSelectionRange(before.length, before.length + word.length);
    fill(host, el('pre', { className: 'mono' }, ...line), explanation);
}
