// What the page says of each family. Knobs, stages and views are not here: the programs list those.

/**
 * @typedef {object} Start A card in the gallery, beside the stock recipes and presets.
 * @property {string} title
 * @property {string} about
 * @property {Record<string, string>} knobs
 *
 * @typedef {'heights' | 'solid'} Need Either heights or blocks will do for the second.
 *
 * @typedef {object} Family
 * @property {string} title
 * @property {string} about
 * @property {string} seed The one with which it opens.
 * @property {Start[]} starts
 * @property {Record<string, string>} [base] Knobs that every new recipe has.
 * @property {Record<string, string>} keyKnobs With the titles that they need away from their stages.
 * @property {Record<string, string>} [files] Help for the script's options that name one.
 * @property {string[]} keyFacts
 * @property {string} [draft] The flag that grows a quick likeness.
 * @property {Record<string, string>} thumbnail Options of grid-render for a small picture.
 * @property {Record<string, string>} [pictureOptions] Those to offer, with their first values.
 * @property {Record<string, string>} [pins] The knobs that a click on the map sets, with their titles.
 * @property {string[]} [keyLayers] Those to tell of under the pointer, if not all.
 * @property {Record<string, string>} [sceneOptions] For to-glb.
 * @property {Partial<Record<Need, string>>} [makers] The program that gives it what it lacks.
 */

/** @type {Record<string, Family>} */
export const FAMILIES = {
    'orebound-world': {
        title: 'Island',
        about: 'Eroded land with rivers, roads, forests and ore, after Orebound.',
        seed: '7',
        starts: [{ title: 'Island', about: 'Ranges, lakes and wooded lowland.', knobs: {} }],
        base: { 'noise.generator': '2' },
        keyKnobs: {
            'relief.land': 'Land',
            'relief.bays': 'Bays',
            'noise.ranges': 'Mountains',
            'relief.summit': 'Summit',
            'noise.temperature': 'Temperature',
            'noise.moisture': 'Moisture',
            'trees.density': 'Trees',
        },
        files: {
            river: 'a table of x and z, in metres, for a river to follow',
            road: 'likewise for a road',
            varieties: 'a table of your own biomes, species and resources',
        },
        keyFacts: ['depot', 'drop'],
        keyLayers: ['height', 'biome', 'water'],
        draft: 'noise.preview',
        thumbnail: { scale: '2' },
        pins: { 'roads.place': 'Place', 'depot.at': 'Depot' },
    },
    'beta-world': {
        title: 'Minecraft Beta',
        about: 'The worlds of version 1.7.3, block for block.',
        seed: 'gargamel',
        starts: [
            { title: 'Overworld', about: 'Hills, caves, ores and dungeons.', knobs: {} },
            {
                title: 'Nether',
                about: 'Seas of lava under a roof.',
                knobs: { 'noise.dimension': 'nether' },
            },
            {
                title: 'Sky',
                about: 'The floating islands that never shipped.',
                knobs: { 'noise.dimension': 'sky' },
            },
        ],
        keyKnobs: {
            'noise.dimension': 'Dimension',
            'noise.at': 'Window at',
            'noise.size': 'Window size',
        },
        keyFacts: ['seed', 'dimension', 'spawn'],
        thumbnail: { scale: '1' },
        makers: { heights: 'beta-heights' },
        pictureOptions: {
            markers: 'no',
            slime: 'no',
            'chunk-grid': 'no',
            slice: '',
            from: '',
            blocks: '',
        },
    },
    'civ-world': {
        title: 'Civilization',
        about: 'The maps of the 1991 game, from its four questions.',
        seed: '1991',
        starts: [
            { title: 'Earthlike', about: 'The middle answer to every question.', knobs: {} },
            {
                title: 'Jungle world',
                about: 'Large, warm and wet.',
                knobs: {
                    'civ-stamp.land': 'large',
                    'civ-climate.temperature': 'warm',
                    'civ-rain.climate': 'wet',
                },
            },
            {
                title: 'Cold isles',
                about: 'Small, cool and old.',
                knobs: {
                    'civ-stamp.land': 'small',
                    'civ-climate.temperature': 'cool',
                    'civ-age.age': '5-billion',
                },
            },
            {
                title: 'As shipped',
                about: 'By the rules of the DOS game.',
                knobs: { 'civ-stamp.rules': 'dos' },
            },
        ],
        keyKnobs: {
            'civ-stamp.land': 'Land mass',
            'civ-climate.temperature': 'Temperature',
            'civ-rain.climate': 'Climate',
            'civ-age.age': 'Age',
        },
        keyFacts: ['continent-count', 'largest-continent', 'rivers', 'chunks'],
        thumbnail: { scale: '6' },
        makers: { heights: 'civ-relief', solid: 'civ-relief' },
    },
    'maze-world': {
        title: 'Maze',
        about: 'Maze Engine’s mazes, with their routes and their blocks.',
        seed: '42',
        starts: [{ title: 'Maze', about: 'One route, and no loops.', knobs: {} }],
        keyKnobs: {
            preset: 'Preset',
            'maze-grow.size': 'Size',
            'maze-grow.complexity': 'Complexity',
            'maze-braid.braid-chance': 'Loops',
            'maze-grow.horizontal-bias': 'Horizontal bias',
            'maze-build.wall-height': 'Wall height',
        },
        files: {
            preset: 'a stock one, or a .yml file of the plugin',
            mask: 'a PNG silhouette for the maze to fill',
        },
        keyFacts: ['route-length', 'dead-ends', 'entrance-side', 'exit-side'],
        thumbnail: { scale: '14' },
        pictureOptions: { route: 'yes' },
        sceneOptions: { 'no-roof': '' },
        pins: { 'maze-route.from': 'Start', 'maze-route.to': 'End' },
    },
};
