// Requests to the Studio's server. A query is a pipeline: see studio(1).

/**
 * @typedef {[string, string][]} Pairs
 * @typedef {Record<string, string>} Row
 */

export class Refusal extends Error {
    /**
     * @param {string} message
     * @param {string} [culprit] The `STAGE.OPTION` or `STAGE` to blame, if one is known.
     */
    constructor(message, culprit = '') {
        super(message);
        this.culprit = culprit;
    }
}

/**
 * @param {string} program
 * @param {Record<string, string | number>} [options] A flag's value is empty; `arg` is an operand.
 * @returns {Pairs}
 */
export function command(program, options = {}) {
    return Object.entries({ do: program, ...options }).map(([key, value]) => [key, `${value}`]);
}

/**
 * @param {string} route
 * @param {Pairs} [pairs]
 */
export function address(route, pairs = []) {
    return `${route}?${new URLSearchParams(pairs)}`;
}

/**
 * Throws a Refusal unless the server says yes, and an AbortError if the signal aborts.
 * @param {string} route
 * @param {Pairs} [pairs]
 * @param {RequestInit} [options]
 */
export async function request(route, pairs = [], options = {}) {
    const response = await fetch(address(route, pairs), options).catch((error) => {
        throw options.signal?.aborted ? error : new Refusal('The Studio’s server has stopped.');
    });
    if (response.ok) return response;
    const [message, culprit] = (await response.text()).split('\n');
    throw new Refusal(message || response.statusText, culprit);
}

/**
 * @param {string} route
 * @param {Pairs} [pairs]
 * @param {AbortSignal} [signal]
 */
export async function getText(route, pairs, signal) {
    const text = await (await request(route, pairs, { signal })).text();
    signal?.throwIfAborted();
    return text;
}

/** @type {Record<string, string>} */
const ESCAPES = { t: '\t', n: '\n', r: '\r', '\\': '\\' };

/**
 * @param {string} route
 * @param {Pairs} [pairs]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Row[]>}
 */
export async function getTable(route, pairs, signal) {
    const lines = (await getText(route, pairs, signal)).split('\n').filter(Boolean);
    const [names, ...rows] = lines.map((line) =>
        line.split('\t').map((field) => field.replace(/\\([tnr\\])/g, (_, key) => ESCAPES[key])),
    );
    return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i] ?? ''])));
}

/**
 * @param {string} name
 * @param {Blob} body
 * @returns {Promise<string>} The name by which a pipeline can use the file.
 */
export async function upload(name, body) {
    const route = `upload/${name.replace(/[^\w.-]+/g, '-').replace(/^[.-]+(?=.*\.)/, '')}`;
    return (await (await request(route, [], { method: 'POST', body })).text()).trim();
}
