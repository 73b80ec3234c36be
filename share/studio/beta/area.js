// The recipe's window, which the other views and the exports take, as chosen on the endless map.

import { iconButton } from '../icons.js';
import { setKnobs } from '../recipe.js';
import { watch } from '../state.js';
import { tell } from '../status.js';
import { CHUNK } from './tiles.js';

const MAX_CHUNKS_A_SIDE = 64;

/**
 * The whole chunks between two blocks, or as many as are allowed about their middle.
 * @param {number} from
 * @param {number} to
 */
function chunksWithin(from, to) {
    const first = Math.ceil(from / CHUNK);
    const all = Math.max(Math.floor(to / CHUNK) - first, 1);
    const count = Math.min(all, MAX_CHUNKS_A_SIDE);
    return { first: first + Math.floor((all - count) / 2), count };
}

/** @param {L.LatLngBounds} view */
function useArea(view) {
    const x = chunksWithin(view.getWest(), view.getEast());
    const z = chunksWithin(view.getSouth(), view.getNorth());
    setKnobs({
        'noise.at': `${x.first},${z.first}`,
        'noise.size': `${x.count}x${z.count}`,
        'noise.from': undefined,
        'noise.to': undefined,
        'noise.region': undefined,
    });
    tell(`The other views and the exports now take these ${x.count} × ${z.count} chunks.`);
}

/**
 * @param {L.Map} map
 * @param {AbortSignal} signal
 */
export function areaButton(map, signal) {
    watch(
        ({ recipe }) => `${recipe.knobs['noise.at']}x${recipe.knobs['noise.size']}`,
        (text, stale) => {
            const [x, z, width, depth] = text.split(/[,x]/).map((chunks) => +chunks * CHUNK);
            if (!Number.isFinite(x + z + width + depth)) return;
            const corners = L.latLngBounds([z, x], [z + depth, x + width]);
            const outline = L.rectangle(corners, { className: 'roam-area', interactive: false });
            stale.addEventListener('abort', () => outline.remove());
            outline.addTo(map);
        },
        signal,
    );
    return iconButton('fit', 'Use this area for the other views and the exports', () =>
        useArea(map.getBounds().pad(-0.05)),
    );
}
