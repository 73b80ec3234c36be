// Without Leaflet, to-web's page is the picture alone, at a size that any browser can hold.

/* global worldMap */

const MAX_TILES_A_SIDE = 4;

const tilesAlong = (/** @type {number} */ pixels, /** @type {number} */ level) =>
    Math.ceil(pixels / 2 ** level / worldMap.tileSize);

let level = 0;
while (tilesAlong(Math.max(worldMap.width, worldMap.height), level) > MAX_TILES_A_SIDE) level++;
for (let y = 0; y < tilesAlong(worldMap.height, level); y++) {
    const row = document.body.appendChild(document.createElement('div'));
    for (let x = 0; x < tilesAlong(worldMap.width, level); x++)
        row.append(Object.assign(new Image(), { src: `tiles/${level}-${x}-${y}.png`, alt: '' }));
}
document.title = worldMap.seed || worldMap.family;
