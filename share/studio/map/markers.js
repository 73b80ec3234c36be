// Markers from a world's tables, and a switch for each kind. Only those in view are on the page.

import { box, el } from '../dom.js';
import { cardOf, dotOf } from './card.js';

/**
 * @typedef {object} Site The rows of one table that share a place.
 * @property {string} kind
 * @property {number} x In cells, as is z.
 * @property {number} z
 * @property {Record<string, string>[]} rows
 *
 * @typedef {object} Kind
 * @property {Map<string, Site>} sites
 * @property {HTMLInputElement} toggle
 * @property {HTMLElement} note
 */

const MAX_IN_VIEW = 500;
const MAX_CARD_SITES = 6;
const MAX_TAB_STOPS = 40;
const NEAR_CELLS = 6; // a dungeon's chests are this close to its spawner

/**
 * @param {Site} a
 * @param {Site} b
 */
function areNear(a, b) {
    const rise = Number(a.rows[0]?.y) - Number(b.rows[0]?.y);
    return Math.hypot(a.x - b.x, a.z - b.z, rise || 0) <= NEAR_CELLS;
}

export class Markers {
    /** @type {Map<string, Kind>} */
    #kinds = new Map();
    /** @type {Map<Site, L.Marker>} */
    #shown = new Map();
    #map;
    switches = box('switches');

    /** @param {L.Map} map */
    constructor(map) {
        this.#map = map.on('moveend', () => this.draw());
    }

    /**
     * Earlier kinds lie on top.
     * @param {string} name
     * @param {boolean} checked
     */
    addKind(name, checked) {
        const toggle = el('input', { type: 'checkbox', checked, onchange: () => this.draw() });
        const kind = { sites: new Map(), toggle, note: el('small') };
        this.#kinds.set(name, kind);
        this.switches.append(el('label', {}, toggle, dotOf(name), name, kind.note));
        return kind;
    }

    /**
     * It shows after the next draw().
     * @param {string} kind
     * @param {number} x
     * @param {number} z
     * @param {Record<string, string>} row
     */
    add(kind, x, z, row) {
        const { sites } = this.#kinds.get(kind) ?? this.addKind(kind, true);
        const key = `${x},${row.y},${z}`;
        const site = sites.get(key) ?? { kind, x, z, rows: [] };
        site.rows.push(row);
        sites.set(key, site);
    }

    /** @param {(site: Site) => boolean} isGone */
    remove(isGone) {
        for (const { sites } of this.#kinds.values())
            for (const [key, site] of sites) if (isGone(site)) sites.delete(key);
    }

    draw() {
        const wanted = new Set([...this.#kinds.values()].flatMap((kind) => this.#inView(kind)));
        for (const [site, marker] of this.#shown) {
            if (wanted.has(site)) continue;
            marker.remove();
            this.#shown.delete(site);
        }
        for (const site of wanted)
            if (!this.#shown.has(site)) this.#shown.set(site, this.#mark(site));
    }

    /** @param {Kind} kind */
    #inView({ sites, toggle, note }) {
        const view = this.#map.getBounds().pad(0.05);
        const seen = [...sites.values()].filter(({ x, z }) => view.contains([z, x]));
        const isCrowded = seen.length > MAX_IN_VIEW;
        note.textContent = isCrowded && toggle.checked ? 'zoom in' : '';
        return toggle.checked && !isCrowded ? seen : [];
    }

    /** @param {Site} site */
    #mark(site) {
        const marker = L.marker([site.z, site.x], {
            icon: L.divIcon({ className: 'site', html: dotOf(site.kind), iconSize: [20, 20] }),
            title: site.kind,
            keyboard: (this.#kinds.get(site.kind)?.sites.size ?? 0) <= MAX_TAB_STOPS,
            zIndexOffset: -1000 * [...this.#kinds.keys()].indexOf(site.kind),
        });
        const card = () => cardOf([site, ...this.#neighbours(site)].slice(0, MAX_CARD_SITES));
        return marker.bindPopup(card, { minWidth: 220, maxHeight: 380 }).addTo(this.#map);
    }

    /** @param {Site} site */
    #neighbours(site) {
        const all = [...this.#kinds.values()].flatMap(({ sites }) => [...sites.values()]);
        return all.filter((other) => other !== site && areNear(site, other));
    }
}
