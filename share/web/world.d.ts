// What to-web writes in world.js.

interface Sheet {
    name: string;
    columns: string[];
    /** A place in cells, and then the text of each column. */
    rows: [x: number, z: number, ...fields: string[]][];
}

interface WorldMap {
    family: string;
    seed: string;
    variant: string;
    /** Of the whole picture, in pixels. */
    width: number;
    height: number;
    tileSize: number;
    levels: number;
    legend: boolean;
    /** A cell's width and depth, if the world states them. */
    metres?: [number, number];
    /** Across and down; a view from a corner has none. */
    axes?: import('../studio/map/plane.js').Axis[];
    sheets: Sheet[];
}

declare const worldMap: WorldMap;
