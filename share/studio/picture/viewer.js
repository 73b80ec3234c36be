// A map that pans and zooms, and shows the picture of whichever world a selector asks for.

import { box, el } from '../dom.js';
import { follow } from '../follow.js';
import { iconButton } from '../icons.js';
import { Refusal } from '../server.js';
import { setLook, state } from '../state.js';
import { edgeColour } from './edge.js';
import { loadPicture } from './picture.js';
import { boundsOf, Sheet } from './sheet.js';

/** @import { State } from '../state.js' */
/** @typedef {import('../follow.js').Wish & { options: Record<string, string> }} PictureWish */

const DRAFT_SCALE = '2';
const MARGIN = 8;
const TOOLS_HEIGHT = 44;
const MAX_ZOOM = 9;
const SAME_SHAPE = 0.05;

/**
 * @param {Sheet} sheet
 * @param {(state: State) => PictureWish} select
 * @param {(error: Error | undefined) => void} report
 * @param {AbortSignal} signal
 */
export function feed(sheet, select, report, signal) {
    follow(
        {
            select,
            async show(world, { options }, stale) {
                const scale = world.isDraft && { scale: DRAFT_SCALE };
                sheet.show(await loadPicture(world, { ...options, ...scale }, stale));
            },
            report,
        },
        signal,
    );
}

/**
 * The picture is kept fitted to the window until the user moves it.
 * @param {L.Map} map
 * @param {Sheet} sheet
 * @param {string} key Under which `state.look` keeps where the user has moved it to.
 */
function camera(map, sheet, key) {
    let isFitting = false;
    function fit() {
        if (!sheet.picture || state.look[key]) return;
        isFitting = true;
        map.fitBounds(boundsOf(sheet.picture), {
            animate: false,
            paddingTopLeft: [MARGIN, TOOLS_HEIGHT],
            paddingBottomRight: [MARGIN, MARGIN],
        });
        isFitting = false;
    }
    function resize() {
        isFitting = true;
        map.invalidateSize({ animate: false });
        isFitting = false;
        fit();
    }
    const [lat, lng, zoom] = (state.look[key] || '0,0,1').split(',').map(Number);
    map.setView([lat, lng], zoom);
    map.on('moveend', () => {
        const centre = map.getCenter();
        if (!isFitting) setLook({ [key]: `${centre.lat},${centre.lng},${map.getZoom()}` });
    });
    let shape = NaN;
    sheet.addEventListener('show', () => {
        // A picture of another shape shows other ground, so the old place means nothing in it.
        const last = shape;
        shape = sheet.picture ? sheet.picture.height / sheet.picture.width : NaN;
        if (Math.abs(shape / last - 1) > SAME_SHAPE) setLook({ [key]: '' });
        fit();
    });
    return {
        resize,
        refit: () => {
            setLook({ [key]: '' });
            fit();
        },
    };
}

/**
 * @param {HTMLElement} host
 * @param {string} key
 * @param {(state: State) => PictureWish} select
 * @param {AbortSignal} signal
 */
export function viewer(host, key, select, signal) {
    const element = el('div', { className: 'map', ariaLabel: 'Map: arrows pan, + and − zoom' });
    const excuse = el('p', { className: 'float excuse', hidden: true });
    host.append(element, excuse);

    const map = L.map(element, {
        crs: L.CRS.Simple,
        zoomSnap: 0,
        minZoom: -3,
        maxZoom: MAX_ZOOM,
        wheelPxPerZoomLevel: 45,
        zoomControl: false,
        attributionControl: false,
        trackResize: false,
        zoomAnimation: false,
    });
    const sheet = new Sheet(map, 'now');
    const { resize, refit } = camera(map, sheet, key);
    const observer = new ResizeObserver(resize);

    observer.observe(element);
    signal.addEventListener('abort', () => {
        observer.disconnect();
        map.off('moveend').remove();
    });
    sheet.addEventListener(
        'show',
        () => (element.style.background = sheet.picture ? edgeColour(sheet.picture.image) : ''),
    );
    host.append(
        box(
            'float bottom-right upright',
            iconButton('plus', 'Zoom in', () => map.zoomIn()),
            iconButton('minus', 'Zoom out', () => map.zoomOut()),
            iconButton('fit', 'Fit to the window', refit),
        ),
    );
    // The world's own faults are told beside their knobs; those of the drawing are told here.
    feed(
        sheet,
        select,
        (error) => {
            excuse.hidden =
                !error || (error instanceof Refusal && !error.message.startsWith('grid-render'));
            excuse.textContent = error?.message ?? '';
        },
        signal,
    );
    return sheet;
}
