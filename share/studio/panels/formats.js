// The files that a world can be taken away as.

/**
 * @typedef {object} Format
 * @property {string} title
 * @property {string} ending Of the file's name; `.tar` packs all that the program writes.
 * @property {string} [program] Without one, it is the stream itself.
 * @property {Record<string, string>} [fixed] Options that are not the user's to change.
 * @property {Record<string, string>} [first] Options that are, with their first values.
 * @property {boolean} [isSolid] It needs heights or blocks.
 * @property {string[]} [scripts] The families that it suits, if not all.
 */

const [ISLAND, BETA, CIV, MAZE] = ['orebound', 'beta', 'civ', 'maze'].map((name) => [
    `${name}-world`,
]);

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
        isSolid: true,
    },
    {
        title: 'Godot, Unity or Unreal',
        ending: '-engine.tar',
        program: 'to-engine',
        fixed: { arg: 'world' },
        first: { engine: 'godot' },
        isSolid: true,
    },
    { title: 'Zoomable web map', ending: '-web.tar', program: 'to-web', fixed: { arg: 'map' } },
    { title: 'Tiled map', ending: '.tmx.tar', program: 'to-tmx', fixed: { tileset: 'tiles.png' } },
    { title: 'Layer as grey PNG', ending: '-layer.png', program: 'to-png' },
    { title: 'Layer as GeoTIFF', ending: '.tif', program: 'to-tiff' },
    { title: 'Layer as ESRI grid', ending: '.asc', program: 'to-asc' },
    { title: 'Layer as NumPy array', ending: '.npy', program: 'to-npy' },
    {
        title: 'Raw heights',
        ending: '.raw',
        program: 'to-raw',
        fixed: { arg: 'height' },
        scripts: ISLAND,
    },
    { title: 'Island pack', ending: '.pack', program: 'pack', scripts: ISLAND },
    { title: 'Text', ending: '.txt', program: 'civ-text', scripts: CIV },
    { title: 'Text', ending: '.txt', program: 'maze-text', scripts: MAZE },
    { title: 'worldpipe stream', ending: '.wp' },
];
