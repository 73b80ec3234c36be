// A square of grey to paint on, by pointer or by keys.

import { box, el } from '../dom.js';

const SIDE = 256;
const KEY_STEP = 6;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {{ shade: number, softness: number }} Ink From 0 to 255, and from 0 to 1. */

export class Pad {
    /** @type {Ink} */
    ink = { shade: 255, softness: 0 };
    canvas = el('canvas', {
        width: SIDE,
        height: SIDE,
        tabIndex: 0,
        ariaLabel: 'Sketch: arrows move the brush; Space, or Shift with an arrow, paints',
    });
    #context = /** @type {CanvasRenderingContext2D} */ (
        this.canvas.getContext('2d', { willReadFrequently: true })
    );
    #ring = box('ring');
    #at = { x: SIDE / 2, y: SIDE / 2 };
    #radius = 0;
    element = box('pad', this.canvas, this.#ring);

    /** @param {() => void} onStroke Called as each stroke ends. */
    constructor(onStroke) {
        const { canvas } = this;
        canvas.onpointerdown = (event) => {
            if (event.button !== 0) return;
            canvas.setPointerCapture(event.pointerId);
            this.#move(this.#pointOf(event), false);
            this.#dab(this.#at);
        };
        canvas.onpointermove = (event) =>
            this.#move(this.#pointOf(event), canvas.hasPointerCapture(event.pointerId));
        canvas.onlostpointercapture = onStroke;
        canvas.onkeydown = (event) => {
            const [across, down] = ARROWS[event.key] ?? [0, 0];
            if (!across && !down && event.key !== ' ') return;
            const paints = event.shiftKey || event.key === ' ';
            const within = (/** @type {number} */ along) => Math.min(Math.max(along, 0), SIDE);
            event.preventDefault();
            this.#move(
                {
                    x: within(this.#at.x + across * KEY_STEP),
                    y: within(this.#at.y + down * KEY_STEP),
                },
                paints,
            );
            if (paints) onStroke();
        };
    }

    /** @param {number} share Of the pad's side. */
    set breadth(share) {
        this.#radius = (share * SIDE) / 2;
        this.#ring.style.width = `${share * 100}%`;
    }

    /**
     * @param {number} shade
     * @param {ImageBitmap} [picture]
     */
    reset(shade, picture) {
        this.#context.fillStyle = `rgb(${shade} ${shade} ${shade})`;
        this.#context.fillRect(0, 0, SIDE, SIDE);
        if (picture) this.#context.drawImage(picture, 0, 0, SIDE, SIDE);
    }

    /** @returns {Promise<Blob>} */
    png() {
        return new Promise((resolve) => this.canvas.toBlob((blob) => blob && resolve(blob)));
    }

    /** @param {PointerEvent} event */
    #pointOf({ offsetX, offsetY }) {
        const scale = SIDE / this.canvas.clientWidth;
        return { x: offsetX * scale, y: offsetY * scale };
    }

    /**
     * @param {{ x: number, y: number }} to
     * @param {boolean} paints
     */
    #move(to, paints) {
        const from = this.#at;
        const dabs = paints
            ? Math.ceil((4 * Math.hypot(to.x - from.x, to.y - from.y)) / this.#radius) || 1
            : 0;
        for (let i = 1; i <= dabs; i++)
            this.#dab({
                x: from.x + ((to.x - from.x) * i) / dabs,
                y: from.y + ((to.y - from.y) * i) / dabs,
            });
        this.#at = to;
        Object.assign(this.#ring.style, {
            left: `${(to.x * 100) / SIDE}%`,
            top: `${(to.y * 100) / SIDE}%`,
        });
    }

    /** @param {{ x: number, y: number }} at */
    #dab({ x, y }) {
        const { shade, softness } = this.ink;
        const context = this.#context;
        const paint = context.createRadialGradient(x, y, 0, x, y, this.#radius);
        paint.addColorStop(1 - softness, `rgb(${shade} ${shade} ${shade} / ${1 - softness * 0.7})`);
        paint.addColorStop(1, `rgb(${shade} ${shade} ${shade} / 0)`);
        context.fillStyle = paint;
        context.beginPath();
        context.arc(x, y, this.#radius, 0, 2 * Math.PI);
        context.fill();
    }
}
