// The world as a map.

import { box, fill } from '../dom.js';
import { stageStrip } from '../shell/stage-strip.js';
import { compare } from './compare.js';
import { legend } from './legend.js';
import { drawingControls, shownPicture } from './options.js';
import { pins } from './pins.js';
import { probe } from './probe.js';
import { viewer } from './viewer.js';

/** @type {import('../parts.js').Part} */
export const pictureView = {
    id: 'map',
    title: 'Map',
    mount(host, signal) {
        const world = box('world');
        fill(host, world, stageStrip(signal));

        const sheet = viewer(world, 'camera', shownPicture, signal);
        const comparing = compare(sheet.map, signal);
        const key = legend(sheet, signal);
        world.append(
            comparing.divider,
            box('float top-left', drawingControls(signal), comparing.menu, key.button),
            pins(sheet, signal) ?? '',
            key.card,
            probe(sheet, signal),
        );
    },
};
