// Places that are knobs: dropped on the map with a click, dragged to move, clicked to remove.

import { optionsOf } from '../catalogue.js';
import { box, el, press, segments } from '../dom.js';
import { FAMILIES } from '../families.js';
import { icon } from '../icons.js';

import { setKnobs } from '../recipe.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';
import { cellUnder, pixelOf } from './picture.js';
import { pixelAt, placeOf } from './sheet.js';

/** @import { Sheet } from './sheet.js' */

const PIN_PIXELS = 28;

/** @param {string} name */
const placesOf = (name) => [state.recipe.knobs[name] ?? []].flat();

/**
 * @param {Sheet} sheet
 * @param {L.LatLng} place
 * @returns {Promise<string | undefined>} As a knob takes it, unless it is off the map.
 */
async function knobValue({ picture }, place) {
    const grid = await picture?.grid();
    const cell = picture && grid?.isPlan && cellUnder(grid, pixelAt(picture, place));
    return cell
        ? cell.map((along) => Math.floor((along + 0.5) * grid.cellMetres)).join()
        : undefined;
}

/**
 * @param {Sheet} sheet
 * @param {L.LatLng} place
 */
async function drop(sheet, place) {
    const name = state.look.pin;
    const value = name && (await knobValue(sheet, place));
    if (!value) return;
    const knob = (await optionsOf(state.recipe.script)).find((one) => one.name === name);
    setKnobs({ [name]: knob?.kind === 'places' ? [...placesOf(name), value] : value });
}

/**
 * @param {Sheet} sheet
 * @param {L.LatLng} place
 * @param {{ name: string, title: string, index: number }} pin
 */
function marker(sheet, place, { name, title, index }) {
    const html = box('pin', icon('pin'), el('span', {}, title));
    const look = L.divIcon({
        html,
        className: '',
        iconSize: [PIN_PIXELS, PIN_PIXELS],
        iconAnchor: [PIN_PIXELS / 2, PIN_PIXELS - 2],
    });
    const remove = () => setKnobs({ [name]: placesOf(name).toSpliced(index, 1) });
    return L.marker(place, { icon: look, draggable: true, title: 'Drag to move; click to remove' })
        .on('click', remove)
        .on(
            'keydown',
            ({ originalEvent }) => /^(Enter|Delete)$/.test(originalEvent.key) && remove(),
        )
        .on('dragend', async ({ target }) => {
            const value = await knobValue(sheet, target.getLatLng());
            if (value) setKnobs({ [name]: placesOf(name).with(index, value) });
            else remove();
        });
}

/**
 * @param {Sheet} sheet
 * @param {L.LayerGroup} group
 * @param {Record<string, string>} titles
 */
async function plant(sheet, group, titles) {
    const { picture } = sheet;
    const hasPins = Object.keys(titles).some((name) => name in state.recipe.knobs);
    const grid = hasPins ? await picture?.grid() : undefined;
    if (picture !== sheet.picture || (hasPins && !grid)) return;
    group.clearLayers();
    if (!picture || !grid) return;
    for (const [name, title] of Object.entries(titles)) {
        placesOf(name).forEach((value, index) => {
            const [x, z] = value.split(',').map((along) => (+along + 0.5) / grid.cellMetres);
            if (!Number.isFinite(x + z)) return;
            const place = placeOf(picture, pixelOf(grid.across, x), pixelOf(grid.down, z));
            marker(sheet, place, { name, title, index }).addTo(group);
        });
    }
}

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 */
export function pins(sheet, signal) {
    const titles = FAMILIES[state.recipe.script].pins;
    if (!titles) return undefined;
    const { map } = sheet;
    const group = L.layerGroup().addTo(map);
    const replant = () => attempt(plant(sheet, group, titles));
    const tools = segments(
        'Drop on the map',
        Object.entries(titles).map(([name, title]) => [name, icon('pin'), title]),
        (name) => setLook({ pin: state.look.pin === name ? '' : name }),
    );

    map.on('click', ({ latlng }) => attempt(drop(sheet, latlng)));
    map.on('keydown', ({ originalEvent: { key, target } }) => {
        if (key === 'Enter' && target === map.getContainer()) attempt(drop(sheet, map.getCenter()));
    });
    sheet.addEventListener('show', replant);
    watch(({ recipe }) => Object.keys(titles).map((name) => recipe.knobs[name]), replant, signal);
    watch(
        ({ look }) => look.pin ?? '',
        (name) => {
            press(tools, name);
            map.getContainer().classList.toggle('dropping', name !== '');
        },
        signal,
    );
    return box('float top-right', tools);
}
