// The line that shows work in hand, and the notices over the world.

import { box, el, fill } from './dom.js';
import { iconButton } from './icons.js';
import { setLook, update, watch } from './state.js';

const NEWS_MS = 3000;

const progress = el('div', { className: 'progress', role: 'progressbar', ariaLabel: 'Growing' });
const notice = el('div', { className: 'notice', hidden: true });
let jobs = 0;
let newsTimer = 0;

/** @param {unknown} error */
export function isAbort(error) {
    return error instanceof DOMException && error.name === 'AbortError';
}

/**
 * @template T
 * @param {Promise<T>} work
 */
export async function busy(work) {
    document.body.ariaBusy = `${++jobs > 0}`;
    try {
        return await work;
    } finally {
        document.body.ariaBusy = `${--jobs > 0}`;
    }
}

/**
 * Good news leaves by itself; bad news stays until it is closed or the recipe changes.
 * @param {string} text
 * @param {'good' | 'bad'} [kind]
 */
export function tell(text, kind = 'good') {
    const close = () => (notice.hidden = true);
    fill(notice, el('span', {}, text), kind === 'bad' && iconButton('close', 'Close', close));
    Object.assign(notice, { className: `notice ${kind}`, hidden: false });
    clearTimeout(newsTimer);
    if (kind === 'good') newsTimer = setTimeout(close, NEWS_MS);
}

/**
 * Shows that the work is in hand, and tells of its failure.
 * @template T
 * @param {Promise<T>} work
 */
export async function attempt(work) {
    try {
        return await busy(work);
    } catch (error) {
        if (!isAbort(error)) tell(/** @type {Error} */ (error).message, 'bad');
        return undefined;
    }
}

function faultNotice() {
    const element = box('notice bad');
    watch(
        ({ fault, view }) => (view === 'gallery' ? undefined : fault),
        (fault) => {
            element.hidden = !fault;
            if (!fault) return;
            const reveal = () => {
                update({ panel: 'knobs' });
                setLook({ search: '', reveal: `${Date.now()}` });
            };
            fill(
                element,
                el('span', {}, fault.message),
                fault.stage && el('button', { onclick: reveal }, 'Show'),
            );
        },
    );
    return element;
}

export function statusArea() {
    watch(
        ({ recipe }) => recipe,
        () => (notice.hidden = true),
    );
    return box(
        'status',
        progress,
        el('div', { className: 'notices', role: 'alert' }, faultNotice(), notice),
    );
}
