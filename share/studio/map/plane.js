// A flat Leaflet map, on which a point's longitude is its x and its latitude its z.
// The modules of this folder serve to-web's page too, and so use nothing of the Studio but dom.js.

import { el } from '../dom.js';

/**
 * @typedef {object} Axis
 * @property {string} name
 * @property {number} pixels To a cell, at zoom 0; negative if the axis runs up or to the left.
 * @property {number} origin The pixel at which cell 0 begins.
 */

const BEACON_MS = 2500;

/** @type {Axis[]} */
export const PLAIN_AXES = [
    { name: 'x', pixels: 1, origin: 0 },
    { name: 'z', pixels: 1, origin: 0 },
];

/**
 * @param {HTMLElement} host
 * @param {Axis[]} axes Across, then down.
 * @param {L.MapOptions} options
 */
export function openPlane(host, [across, down], options) {
    const transformation = new L.Transformation(
        across.pixels,
        across.origin,
        down.pixels,
        down.origin,
    );
    host.classList.add('plane');
    const map = L.map(host, {
        crs: Object.assign(Object.create(L.CRS.Simple), { transformation }),
        attributionControl: false,
        zoomControl: false,
        wheelPxPerZoomLevel: 120,
        ...options,
    });
    return map.on('zoomend', () => host.classList.toggle('enlarged', map.getZoom() >= 1));
}

/**
 * Tells where the pointer is, or else the middle of the map.
 * @param {L.Map} map
 * @param {(place: L.LatLng) => string} describe
 */
export function placeReadout(map, describe) {
    const readout = el('output', { className: 'place-readout', ariaLive: 'off' });
    /** @type {L.Point | undefined} */
    let pointer;
    const show = () => {
        readout.value = describe(pointer ? map.containerPointToLatLng(pointer) : map.getCenter());
    };
    map.on('mousemove', (event) => (pointer = event.containerPoint));
    map.on('mouseout', () => (pointer = undefined));
    map.on('mousemove mouseout moveend', show);
    return readout;
}

/**
 * A box for a place. It takes two numbers, or three as the game shows them, of which y is ignored.
 * @param {string} example
 * @param {(across: number, down: number) => string | void} go Returns its complaint, if it has one.
 */
export function goToForm(example, go) {
    const input = el('input', {
        placeholder: `Go to ${example}`,
        ariaLabel: `Go to ${example}`,
        size: 12,
        oninput: () => input.setCustomValidity(''),
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
        event.preventDefault();
        const words = input.value.replaceAll('−', '-').split(/[\s,;:=/xyz]+/i);
        const numbers = words.filter(Boolean).map(Number);
        const isPlace = [2, 3].includes(numbers.length) && numbers.every(Number.isFinite);
        const complaint = isPlace
            ? go(numbers[0], numbers[numbers.length - 1])
            : 'Give two numbers, such as 120, -340.';
        input.setCustomValidity(complaint ?? '');
        input.reportValidity();
    };
    return el('form', { className: 'go-to', onsubmit }, input);
}

/**
 * Moves the map to a place, and rings that for a moment.
 * @param {L.Map} map
 * @param {L.LatLng} place
 */
export function visit(map, place) {
    const icon = L.divIcon({
        className: '',
        html: el('i', { className: 'beacon' }),
        iconSize: [0, 0],
    });
    const ring = L.marker(place, { icon, interactive: false, keyboard: false });
    map.closePopup().setView(place, Math.max(map.getZoom(), 1), { animate: false });
    ring.addTo(map);
    setTimeout(() => ring.remove(), BEACON_MS);
}
