// The endless map of a Beta world.

import { box, el } from '../dom.js';
import { iconButton } from '../icons.js';
import { Markers } from '../map/markers.js';
import { goToForm, openPlane, PLAIN_AXES, visit } from '../map/plane.js';
import { command, getText } from '../server.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';
import { areaButton } from './area.js';
import { grownLayer } from './grown-layer.js';
import { lookBar, nearLook, slimeSwitch } from './look.js';
import { pointerFacts } from './pointer.js';
import { dimensionOf, EDGE_BLOCKS, endless, markDungeons, NEAR_ZOOM, paintLand } from './tiles.js';

/** @import { Recipe } from '../state.js' */

const MIN_ZOOM = -5;
const MAX_ZOOM = 4;
const FIRST_ZOOM = 1;
const STALE_OPACITY = 0.35;

const WORLD = L.latLngBounds([-EDGE_BLOCKS, -EDGE_BLOCKS], [EDGE_BLOCKS, EDGE_BLOCKS]);

/**
 * The old land stays under the new until that has grown.
 * @param {L.Map} map
 * @param {AbortSignal} signal
 */
function followLand(map, signal) {
    const options = { bounds: WORLD, minZoom: MIN_ZOOM, maxNativeZoom: NEAR_ZOOM };
    /** @type {L.GridLayer | undefined} */
    let shown;
    /** @type {L.GridLayer | undefined} */
    let under;
    watch(
        ({ recipe }) => ({ world: endless(recipe), look: nearLook() }),
        ({ world, look }, stale) => {
            under?.remove();
            under = shown?.setOpacity(STALE_OPACITY);
            shown = grownLayer(map, options, paintLand(world, look), stale);
            shown.once('load', () => stale.aborted || under?.remove());
        },
        signal,
    );
}

/**
 * @param {L.Map} map
 * @param {Markers} markers
 * @param {Recipe} world
 * @param {AbortSignal} stale
 */
function showDungeons(map, markers, world, stale) {
    if (dimensionOf(world) === 'nether') return;
    const options = { bounds: WORLD, minZoom: NEAR_ZOOM, maxNativeZoom: NEAR_ZOOM };
    const layer = grownLayer(map, options, markDungeons(world, markers), stale);
    stale.addEventListener('abort', () => layer.remove());
}

/**
 * @param {Recipe} world
 * @param {AbortSignal} signal
 */
async function findSpawn(world, signal) {
    const dimension = dimensionOf(world);
    const pairs = [
        ...command('beta-world', { seed: world.seed, dimension, size: '1x1', biomes: '' }),
        ...command('grid-info', { arg: 'spawn' }),
    ];
    const [x, , z] = (await getText('run/spawn.txt', pairs, signal)).split(',').map(Number);
    return L.latLng(z + 0.5, x + 0.5);
}

/**
 * A new seed opens at its spawn. The place is kept with the seed, to outlast a reload.
 * @param {L.Map} map
 * @param {Markers} markers
 * @param {AbortSignal} signal
 */
function followWorld(map, markers, signal) {
    let spawn = L.latLng(0, 0);
    const [x, z, zoom] = (state.look.roamPlace || `0,0,${FIRST_ZOOM}`).split(',').map(Number);
    map.setView([z, x], zoom).on('moveend', () => {
        const { lng, lat } = map.getCenter();
        setLook({ roamPlace: `${lng},${lat},${map.getZoom()}` });
    });

    /**
     * @param {Recipe} world
     * @param {AbortSignal} stale
     */
    async function enter(world, stale) {
        markers.remove(() => true);
        markers.draw();
        spawn = await findSpawn(world, stale);
        if (state.look.roamSeed !== world.seed) map.panTo(spawn, { animate: false });
        setLook({ roamSeed: world.seed });
        // The Nether carries the Overworld's spawn.
        if (dimensionOf(world) !== 'nether') markers.add('spawn', spawn.lng, spawn.lat, {});
        markers.draw();
        showDungeons(map, markers, world, stale);
    }
    watch(
        ({ recipe }) => endless(recipe),
        (world, stale) => attempt(enter(world, stale)),
        signal,
    );
    return iconButton('pin', 'Go to the spawn', () => visit(map, spawn));
}

/**
 * @param {L.Map} map
 * @param {Markers} markers
 * @param {AbortSignal} signal
 */
function layerCard(map, markers, signal) {
    const hint = el('p', { className: 'hint' }, 'Zoom in for the blocks and their markers.');
    const card = box('float top-right roam-layers', markers.switches, hint);
    const showHint = () => (hint.hidden = map.getZoom() >= NEAR_ZOOM);

    markers.addKind('spawn', true);
    markers.addKind('dungeons', true);
    markers.addKind('chests', false);
    markers.switches.append(slimeSwitch(signal));
    map.on('viewreset zoomend', showHint);
    watch(
        ({ recipe }) => dimensionOf(recipe),
        (dimension) => (card.hidden = dimension === 'nether'),
        signal,
    );
    return card;
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 */
function mount(host, signal) {
    const element = el('div', { ariaLabel: 'Endless map: arrows pan, + and − zoom' });
    const map = openPlane(host.appendChild(element), PLAIN_AXES, {
        minZoom: MIN_ZOOM,
        maxZoom: MAX_ZOOM,
        maxBounds: WORLD.pad(0.001),
        trackResize: false,
        zoomAnimation: false,
    });
    const markers = new Markers(map);
    const observer = new ResizeObserver(() => map.invalidateSize());
    const goTo = goToForm('x, z', (x, z) =>
        WORLD.contains([z, x])
            ? visit(map, L.latLng(z + 0.5, x + 0.5))
            : `The world ends ${EDGE_BLOCKS.toLocaleString('en')} blocks out.`,
    );

    host.append(
        box('float top-left', ...lookBar(signal)),
        layerCard(map, markers, signal),
        box('float bottom-left roam-place', goTo, ...pointerFacts(map, signal)),
        box(
            'float bottom-right upright',
            iconButton('plus', 'Zoom in', () => map.zoomIn()),
            iconButton('minus', 'Zoom out', () => map.zoomOut()),
            followWorld(map, markers, signal),
            areaButton(map, signal),
        ),
    );
    followLand(map, signal);
    observer.observe(element);
    signal.addEventListener('abort', () => {
        observer.disconnect();
        map.off('moveend').remove();
    });
}

/** @type {import('../parts.js').Part} */
export const roamView = { id: 'roam', title: 'Roam', script: 'beta-world', mount };
