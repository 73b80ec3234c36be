// The files that a world can be taken away as.

/**
 * @typedef {object} Format
 * @property {string} title
 * @property {string} ending Of the file's name; `.tar` packs all that the program writes.
 * @property {string} [program] Without one, it is the stream itself.
 * @property {Record<string, string>} [fixed] Options that are not the user's to change.
 * @property {Record<string, string>} [first] Options that are, with their first values.
 * @property {import('../families.js').Need} [need]
 * @property {string[]} [scripts] The families that it suits, if not all.
 */

const [ISLAND, BETA, CIV, MAZE] = ['orebound', 'beta', 'civ', 'maze'].map((name) => [
    `${name}-world`,
]);

const HILLY = [...ISLAND, ...BETA, ...CIV];

/** @type {Format[]} */
export const FORMATS = [
    { title: 'Picture', ending: '.png', program: 'grid-render' },
    {
        title: 'Minecraft save',
        ending: '-save.tar',
        program: 'to-mcr',
        fixed: { arg: 'world' },
        scripts: BETA,
    },
    {
        title: 'WorldEdit schematic',
        ending: '.schem',
        program: 'to-schem',
        scripts: [...BETA, ...MAZE],
    },
    {
        title: 'Civilization saved game',
        ending: '-game.tar',
        program: 'to-civsave',
        fixed: { arg: 'game' },
        scripts: CIV,
    },
    { title: 'Civilization map', ending: '.map', program: 'to-civmap', scripts: CIV },
    { title: 'Freeciv scenario', ending: '.sav', program: 'to-freeciv', scripts: CIV },
    { title: 'Drawing to print', ending: '.svg', program: 'to-svg', scripts: MAZE },
    {
        title: '3D scene',
        ending: '.glb',
        program: 'to-glb',
        first: { scene: 'yes' },
        need: 'solid',
    },
    {
        title: 'Godot, Unity or Unreal',
        ending: '-engine.tar',
        program: 'to-engine',
        fixed: { arg: 'world' },
        first: { engine: 'godot' },
        need: 'solid',
    },
    { title: 'Zoomable web map', ending: '-web.tar', program: 'to-web', fixed: { arg: 'map' } },
    { title: 'Tiled map', ending: '.tmx.tar', program: 'to-tmx', fixed: { tileset: 'tiles.png' } },
    {
        title: 'Heights as grey PNG',
        ending: '-heights.png',
        program: 'to-png',
        need: 'heights',
        scripts: HILLY,
    },
    {
        title: 'Heights as GeoTIFF',
        ending: '.tif',
        program: 'to-tiff',
        need: 'heights',
        scripts: HILLY,
    },
    {
        title: 'Heights as ESRI grid',
        ending: '.asc',
        program: 'to-asc',
        need: 'heights',
        scripts: HILLY,
    },
    {
        title: 'Heights as NumPy array',
        ending: '.npy',
        program: 'to-npy',
        need: 'heights',
        scripts: HILLY,
    },
    {
        title: 'Raw heights',
        ending: '.raw',
        program: 'to-raw',
        fixed: { arg: 'height' },
        need: 'heights',
        scripts: HILLY,
    },
    {
        title: 'Cells as NumPy array',
        ending: '.npy',
        program: 'to-npy',
        fixed: { layer: 'cells' },
        scripts: MAZE,
    },
    { title: 'Island pack', ending: '.pack', program: 'pack', scripts: ISLAND },
    { title: 'Text', ending: '.txt', program: 'civ-text', scripts: CIV },
    { title: 'Text', ending: '.txt', program: 'maze-text', scripts: MAZE },
    { title: 'worldpipe stream', ending: '.wp' },
];
