// Line icons, on a grid of 20.

import { el } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';

const PATHS = {
    close: 'M5 5l10 10M15 5L5 15',
    undo: 'M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H9',
    redo: 'M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h3',
    reset: 'M4 4v4h4M4.5 8A6 6 0 114.6 12.5',
    dice: 'M6 3h8a3 3 0 013 3v8a3 3 0 01-3 3H6a3 3 0 01-3-3V6a3 3 0 013-3zM7 7h.1M13 7h.1M10 10h.1M7 13h.1M13 13h.1',
    panel: 'M5 4h10a2 2 0 012 2v8a2 2 0 01-2 2H5a2 2 0 01-2-2V6a2 2 0 012-2zM12 4v12',
    left: 'M12 5l-5 5 5 5',
    right: 'M8 5l5 5-5 5',
    down: 'M5 8l5 5 5-5',
    fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
    plus: 'M10 4v12M4 10h12',
    minus: 'M4 10h12',
    pin: 'M10 18s5.5-5.5 5.5-10a5.5 5.5 0 00-11 0c0 4.5 5.5 10 5.5 10zM10 8h.1',
    swipe: 'M7 6l-4 4 4 4M13 6l4 4-4 4',
    download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
    upload: 'M10 13V3M6 7l4-4 4 4M4 17h12',
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
    const svg = document.createElementNS(SVG, 'svg');
    svg.setAttribute('viewBox', '0 0 20 20');
    svg.setAttribute('class', 'icon');
    svg.ariaHidden = 'true';
    svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', PATHS[name]);
    return svg;
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
    return el(
        'button',
        { className: 'quiet square', title: label, ariaLabel: label, onclick },
        icon(name),
    );
}
