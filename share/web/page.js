// The page of to-web. A browser loads no module from a disk, so make joins this to its imports.

/* global worldMap */

import { box, el } from '../studio/dom.js';
import { Markers } from '../studio/map/markers.js';
import { goToForm, openPlane, PLAIN_AXES, placeReadout, visit } from '../studio/map/plane.js';

const MAX_ZOOM = 4;

const { axes, levels, metres } = worldMap;
const units = metres ?? [1, 1];
const map = openPlane(document.body.appendChild(el('main')), axes ?? PLAIN_AXES, {
    minZoom: -levels,
    maxZoom: MAX_ZOOM,
    zoomSnap: 0.25,
});
const bounds = L.latLngBounds([
    map.unproject([0, 0], 0),
    map.unproject([worldMap.width, worldMap.height], 0),
]);

function addTiles() {
    const { tileSize } = worldMap;
    const zooms = { minZoom: -levels, minNativeZoom: 1 - levels, maxNativeZoom: 0 };
    const tiles = L.tileLayer('', { tileSize, bounds, ...zooms });
    tiles.getTileUrl = ({ x, y, z }) => `tiles/${-z}-${x}-${y}.png`;
    tiles.addTo(map);
}

/** The address holds the view, so that it outlasts a reload and can be passed on. */
function followAddress() {
    const show = () => {
        const [x, z, zoom] = location.hash.slice(1).split(',').map(Number);
        if (bounds.contains([z || 0, x || 0]) && Number.isFinite(x + z + zoom))
            map.setView([z, x], zoom);
        else map.fitBounds(bounds, { padding: [16, 16] });
    };
    show();
    addEventListener('hashchange', show);
    map.on('moveend', () => {
        const { lng, lat } = map.getCenter();
        history.replaceState(null, '', `#${lng.toFixed(1)},${lat.toFixed(1)},${map.getZoom()}`);
    });
}

function addMarkers() {
    const markers = new Markers(map);
    for (const { name, columns, rows } of worldMap.sheets) {
        // The Nether carries the Overworld's spawn.
        if (name === 'spawn' && worldMap.variant === 'nether') continue;
        markers.addKind(name, name !== 'chests');
        for (const [x, z, ...fields] of rows) {
            const place = { x: `${Math.floor(x * units[0])}`, z: `${Math.floor(z * units[1])}` };
            const row = Object.fromEntries(columns.map((column, i) => [column, fields[i]]));
            markers.add(name, x, z, { ...place, ...row });
        }
    }
    markers.draw();
    return markers.switches;
}

/** @param {string[]} names Of the axes. */
function placeBar([across, down]) {
    const readout = placeReadout(map, (place) => {
        const [a, b] = [place.lng, place.lat].map((cells, i) => Math.floor(cells * units[i]));
        const unit = metres ? ' m' : '';
        return bounds.contains(place) ? `${across} ${a}${unit}  ${down} ${b}${unit}` : '';
    });
    const form = goToForm(`${across}, ${down}`, (a, b) => {
        const place = L.latLng((b + 0.5) / units[1], (a + 0.5) / units[0]);
        return bounds.contains(place) ? visit(map, place) : 'That is off the map.';
    });
    return box('float bottom-left', form, readout);
}

function legend() {
    const picture = el('img', { src: 'legend.png', alt: 'What the colours mean', loading: 'lazy' });
    return el('details', { className: 'float top-right' }, el('summary', {}, 'Legend'), picture);
}

const title = worldMap.seed ? `Seed ${worldMap.seed}` : 'Map';
const subtitle = [worldMap.family, worldMap.variant].filter(Boolean).join(', ');
document.title = title;
if (axes) document.body.append(placeBar(axes.map(({ name }) => name)));
if (worldMap.legend) document.body.append(legend());
followAddress();
addTiles();
map.on('dragend', () => map.getBounds().intersects(bounds) || map.fitBounds(bounds));
map.addControl(L.control.zoom({ position: 'bottomright' }));
document.body.prepend(
    box('float top-left', el('h1', {}, title), el('p', {}, subtitle), addMarkers()),
);
