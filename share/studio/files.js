// Files in and out of the browser.

import { el } from './dom.js';
import { request } from './server.js';
import { state } from './state.js';

const DOWNLOAD_START_MS = 60_000;

/**
 * @param {string} [accept]
 * @param {boolean} [multiple]
 * @returns {Promise<File[]>} None if the user thinks better of it.
 */
export function chooseFiles(accept = '', multiple = false) {
    return new Promise((resolve) => {
        const done = () => resolve([...(input.files ?? [])]);
        const input = el('input', {
            type: 'file',
            accept,
            multiple,
            onchange: done,
            oncancel: done,
        });
        input.click();
    });
}

/** A name for the world's files, such as `civ-1991`. */
export function fileStem() {
    const { script, seed } = state.recipe;
    return [script.replace('-world', ''), ...(seed.slice(0, 40).match(/\w+/g) ?? [])].join('-');
}

/**
 * It is fetched first, so that a refusal is thrown and not saved.
 * @param {string} route Ends in the file's name.
 * @param {import('./server.js').Pairs} pairs
 */
export async function download(route, pairs) {
    const href = URL.createObjectURL(await (await request(route, pairs)).blob());
    el('a', { href, download: route.replace(/.*\//, '') }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
