// One picture on the map, which stays until the next is ready, and is drawn finer when zoomed.

import { busy } from '../status.js';
import { cellAt, drawing, loadImage, pixelOf } from './picture.js';

/** @import { Axis, Picture } from './picture.js' */

/** Every picture is this wide on the map, so that a draft and its whole world lie alike. */
const MAP_WIDTH = 256;
const BLURRED_FROM = 1.25;
const MAX_SCALE = 96;
const SETTLE_MS = 150;

/**
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 */
export function placeOf({ width }, x, y) {
    return L.latLng((-y * MAP_WIDTH) / width, (x * MAP_WIDTH) / width);
}

/**
 * @param {Picture} picture
 * @param {L.LatLng} place
 */
export function pixelAt({ width }, { lat, lng }) {
    return { x: (lng * width) / MAP_WIDTH, y: (-lat * width) / MAP_WIDTH };
}

/** @param {Picture} picture */
export function boundsOf(picture) {
    return L.latLngBounds(placeOf(picture, 0, 0), placeOf(picture, picture.width, picture.height));
}

/**
 * @param {Axis} axis
 * @param {number} from
 * @param {number} to
 */
function cellsBetween(axis, from, to) {
    const first = Math.max(Math.floor(cellAt(axis, from)), axis.first);
    const end = Math.min(Math.ceil(cellAt(axis, to)), axis.first + axis.count);
    return { first, count: end - first, from: pixelOf(axis, first), to: pixelOf(axis, end) };
}

export class Sheet extends EventTarget {
    /** @type {Picture | undefined} */
    picture;
    /** @type {L.ImageOverlay | undefined} */
    #whole;
    /** @type {L.ImageOverlay | undefined} */
    #detail;
    #refining = new AbortController();

    /**
     * @param {L.Map} map
     * @param {string} name
     */
    constructor(map, name) {
        super();
        this.map = map;
        this.name = name;
        this.pane = map.createPane(name);
        map.on('moveend', () => this.#refineSoon());
        map.on('unload', () => this.#refining.abort());
    }

    /** @param {Picture} [picture] */
    show(picture) {
        this.#whole?.remove();
        this.#detail?.remove();
        this.picture = picture;
        this.#whole = picture && this.#lay(picture.image, boundsOf(picture));
        this.#whole?.getElement()?.classList.add(picture?.world.isDraft ? 'draft' : 'whole');
        this.#refineSoon();
        this.dispatchEvent(new Event('show'));
    }

    /**
     * @param {HTMLImageElement} image
     * @param {L.LatLngBounds} bounds
     */
    #lay(image, bounds) {
        // Leaflet takes a loaded image as well as an address, though its types do not say so.
        const loaded = /** @type {string} */ (/** @type {unknown} */ (image));
        return L.imageOverlay(loaded, bounds, { pane: this.name })
            .on('remove', () => URL.revokeObjectURL(image.src))
            .addTo(this.map);
    }

    #refineSoon() {
        this.#refining.abort();
        const { signal } = (this.#refining = new AbortController());
        // The coarser picture is still true, so a failure here needs no message.
        setTimeout(() => signal.aborted || busy(this.#refine(signal)).catch(() => {}), SETTLE_MS);
    }

    /** @param {AbortSignal} signal */
    async #refine(signal) {
        const { map, picture } = this;
        if (!picture || picture.world.isDraft) return;
        const zoom = (2 ** map.getZoom() * MAP_WIDTH * devicePixelRatio) / picture.width;
        const isWhollySeen = map.getBounds().contains(boundsOf(picture));
        const grid = zoom > BLURRED_FROM && !isWhollySeen ? await picture.grid() : undefined;
        signal.throwIfAborted();
        if (!grid?.isPlan || grid.across.from !== 0) return void this.#detail?.remove();

        const seen = map.getBounds();
        const [start, end] = [seen.getNorthWest(), seen.getSouthEast()].map((place) =>
            pixelAt(picture, place),
        );
        const [x, z] = [
            cellsBetween(grid.across, start.x, end.x),
            cellsBetween(grid.down, start.y, end.y),
        ];
        if (x.count < 1 || z.count < 1) return;
        const scale = Math.min(Math.ceil((zoom * (x.to - x.from)) / x.count), MAX_SCALE);
        const part = {
            at: `${x.first},${z.first}`,
            size: `${x.count}x${z.count}`,
            scale: `${scale}`,
        };
        const image = await loadImage(
            drawing(picture.world, { ...picture.options, ...part, 'no-legend': '' }),
            signal,
        );
        image.className = 'detail';
        this.#detail?.remove();
        this.#detail = this.#lay(
            image,
            L.latLngBounds(placeOf(picture, x.from, z.from), placeOf(picture, x.to, z.to)),
        );
    }
}
