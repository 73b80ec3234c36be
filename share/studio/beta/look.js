// The choices of what the endless map shows.

import { el, press, segments } from '../dom.js';
import { dotOf } from '../map/card.js';
import { setKnobs } from '../recipe.js';
import { setLook, state, watch } from '../state.js';
import { dimensionOf } from './tiles.js';

/** @type {Record<string, Record<string, string>>} Options of grid-render. */
const NEAR_LOOKS = { Surface: {}, Biomes: { sea: '' }, Caves: { view: 'caves' } };

const isOverworld = () => dimensionOf(state.recipe) === 'overworld';
const chosenLook = () => (isOverworld() && state.look.roamLook) || 'Surface';
const showsSlime = () => isOverworld() && state.look.roamSlime === 'yes';

export function nearLook() {
    return { ...NEAR_LOOKS[chosenLook()], ...(showsSlime() && { slime: '' }) };
}

/** @param {AbortSignal} signal */
export function lookBar(signal) {
    const dimensions = segments(
        'Dimension',
        ['Overworld', 'Nether', 'Sky'].map((title) => [title.toLowerCase(), title]),
        (name) => setKnobs({ 'noise.dimension': name === 'overworld' ? undefined : name }),
    );
    const looks = el(
        'select',
        { ariaLabel: 'From close by, show', onchange: () => setLook({ roamLook: looks.value }) },
        ...Object.keys(NEAR_LOOKS).map((title) => el('option', {}, title)),
    );
    watch(
        ({ recipe }) => dimensionOf(recipe),
        (dimension) => {
            press(dimensions, dimension);
            Object.assign(looks, { value: chosenLook(), hidden: !isOverworld() });
        },
        signal,
    );
    return [dimensions, looks];
}

/** @param {AbortSignal} signal */
export function slimeSwitch(signal) {
    const toggle = el('input', {
        type: 'checkbox',
        checked: state.look.roamSlime === 'yes',
        onchange: () => setLook({ roamSlime: toggle.checked ? 'yes' : '' }),
    });
    const label = el('label', {}, toggle, dotOf('slime'), 'slime chunks');
    watch(isOverworld, (hasSlimes) => (label.hidden = !hasSlimes), signal);
    return label;
}
