// Painting the picture that a world follows, beside the world itself: an island's guide, a maze's mask.

import { box, el, fill, press, segments } from '../dom.js';
import { chooseFiles } from '../files.js';
import { shownPicture } from '../picture/options.js';
import { pins } from '../picture/pins.js';
import { viewer } from '../picture/viewer.js';
import { ownReader } from '../pipeline.js';
import { setKnobs } from '../recipe.js';
import { request, upload } from '../server.js';
import { setLook, state, watch } from '../state.js';
import { attempt } from '../status.js';
import { Pad } from './pad.js';

/**
 * @typedef {object} Sketch
 * @property {string} knob The one that names the picture.
 * @property {string} advice
 * @property {number} blank The shade of an empty pad.
 * @property {Record<string, import('./pad.js').Ink>} inks The first is in hand to start with.
 * @property {Record<string, string>} [knobs] Those that a painted picture needs beside it.
 */

/**
 * @param {Pad} pad
 * @param {Sketch} sketch
 * @param {AbortSignal} signal
 */
function brushes(pad, { inks }, signal) {
    const swatches = Object.entries(inks).map(([name, { shade }]) => {
        const swatch = el('i', { className: 'swatch' });
        swatch.style.background = `rgb(${shade} ${shade} ${shade})`;
        return /** @type {[string, Node, string]} */ ([name, swatch, name]);
    });
    const group = segments('Ink', swatches, (ink) => setLook({ ink }));
    const size = el('input', {
        type: 'range',
        min: '2',
        max: '50',
        oninput: () => setLook({ brush: size.value }),
    });
    watch(
        ({ look }) => [look.ink ?? Object.keys(inks)[0], look.brush ?? '20'],
        ([ink, brush]) => {
            press(group, ink);
            size.value = brush;
            size.style.setProperty('--share', `${(+brush - +size.min) / (+size.max - +size.min)}`);
            pad.ink = inks[ink];
            pad.breadth = +brush / 100;
        },
        signal,
    );
    return [group, el('label', { className: 'row' }, 'Brush', size)];
}

/**
 * @param {Sketch} sketch
 * @param {AbortSignal} signal
 */
function easel(sketch, signal) {
    const { knob, blank, knobs = {} } = sketch;
    /** The upload that the pad shows. @type {string | undefined} */
    let onPad;
    /** Strokes must reach the recipe in order. @type {Promise<unknown>} */
    let sending = Promise.resolve();

    const pad = new Pad(() => {
        const png = pad.png();
        sending = attempt(
            sending.then(async () => {
                onPad = await upload(`${knob.replace(/.*\./, '')}.png`, await png);
                setKnobs({ ...knobs, [knob]: onPad });
            }),
        );
    });
    /**
     * @param {string} name
     * @param {AbortSignal} stale
     */
    async function load(name, stale) {
        const picture = name
            ? await createImageBitmap(
                  await (await request(`upload/${name}`, [], { signal: stale })).blob(),
              )
            : undefined;
        stale.throwIfAborted();
        pad.reset(blank, picture);
        onPad = name;
    }
    async function open() {
        const [file] = await chooseFiles('.png');
        if (file) setKnobs({ [knob]: await upload(file.name, file) });
    }
    const cleared = Object.fromEntries(
        [knob, ...Object.keys(knobs)].map((name) => [name, undefined]),
    );

    watch(
        ({ recipe }) => `${recipe.knobs[knob] ?? ''}`,
        (name, stale) => name === onPad || attempt(load(name, stale)),
        signal,
    );
    return box(
        'easel',
        el('p', { className: 'hint' }, sketch.advice),
        pad.element,
        ...brushes(pad, sketch, signal),
        box(
            'row',
            el('button', { onclick: () => attempt(open()) }, 'Open a PNG'),
            el('button', { onclick: () => setKnobs(cleared) }, 'Clear'),
        ),
    );
}

/**
 * @param {Sketch} sketch
 * @returns {import('../parts.js').Part['mount']}
 */
function painting(sketch) {
    return (host, signal) => {
        const world = box('world');
        const excuse = box(
            'easel',
            el(
                'p',
                { className: 'hint' },
                'This land is your own heightmap, so it follows no guide.',
            ),
        );
        fill(host, ownReader(state.recipe) ? excuse : easel(sketch, signal), world);
        world.append(pins(viewer(world, 'sketch camera', shownPicture, signal), signal) ?? '');
    };
}

/** @type {import('../parts.js').Part} */
export const guideView = {
    id: 'guide',
    title: 'Paint',
    script: 'orebound-world',
    mount: painting({
        knob: 'noise.guide',
        advice: 'Paint the land that you want. The seed decides only the detail.',
        blank: 0,
        inks: {
            Land: { shade: 56, softness: 0.1 },
            Hills: { shade: 140, softness: 0.8 },
            Peaks: { shade: 255, softness: 0.9 },
            Sea: { shade: 0, softness: 0.1 },
        },
    }),
};

/** @type {import('../parts.js').Part} */
export const maskView = {
    id: 'mask',
    title: 'Mask',
    script: 'maze-world',
    mount: painting({
        knob: 'mask',
        advice: 'Paint a shape for the maze to fill. Its parts are joined by corridors.',
        blank: 255,
        inks: { Maze: { shade: 0, softness: 0.1 }, Outside: { shade: 255, softness: 0.1 } },
        knobs: { inside: 'low', bridge: 'yes' },
    }),
};
