// What a question can ask; beta-seek(1) has the rest.

import { el } from '../dom.js';

const NAMES = {
    spawn_at_origin: 'the game starts the player at 0,0',
    'spawn_x, spawn_z': 'the spawn of a save from here',
    'slime(CHUNK_X,CHUNK_Z)': '1 for a slime chunk',
    'biome(X,Z)': 'such as "desert" or "taiga"',
    'biomes("NAME",BOX)': 'how many columns have that biome',
    'height(X,Z), peak(BOX)': 'the y of the highest rock; under 63 is sea',
    'block(X,Y,Z)': 'such as "sand"',
    'blocks("NAME",BOX)': 'how many, as of "diamond-ore"',
    'dungeons(BOX)': 'how many spawners',
    'spawners_within(DISTANCE,BOX)': 'how many pairs are that close',
    'loot("ITEM",BOX)': 'how many in chests, as of "saddle"',
    BOX: 'X0,Z0,X1,Z1: two corners, in blocks',
};

export function vocabulary() {
    const entries = Object.entries(NAMES).flatMap(([name, meaning]) => [
        el('dt', { className: 'mono' }, name),
        el('dd', { className: 'hint' }, meaning),
    ]);
    return el(
        'details',
        { className: 'vocabulary' },
        el('summary', {}, 'What you can ask'),
        el('dl', {}, ...entries),
    );
}
