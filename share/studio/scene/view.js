// The world in 3D.

import { box, el, fill } from '../dom.js';
import { FAMILIES } from '../families.js';
import { follow } from '../follow.js';
import { iconButton } from '../icons.js';
import { supplying } from '../pipeline.js';
import { command, Refusal, request } from '../server.js';
import { stageStrip } from '../shell/stage-strip.js';

/** @import { Pairs } from '../server.js' */
/** @import { Recipe } from '../state.js' */

/**
 * @param {Recipe} recipe
 * @param {Pairs} world
 * @param {AbortSignal} signal
 */
export async function fetchScene(recipe, world, signal) {
    const options = { scene: '', ...FAMILIES[recipe.script].sceneOptions };
    const pairs = [...world, ...supplying(recipe, 'solid'), ...command('to-glb', options)];
    return (await request('run/scene.glb', pairs, { signal })).arrayBuffer();
}

/** @type {import('../parts.js').Part} */
export const sceneView = {
    id: 'scene',
    title: '3D',
    async mount(host, signal) {
        const excuse = el('p', { className: 'float excuse', hidden: true });
        const element = box(
            'world',
            excuse,
            el(
                'p',
                { className: 'float bottom-left hint' },
                'Drag to orbit, right-drag to pan, scroll to zoom',
            ),
        );
        fill(host, element, stageStrip(signal));

        // three.js is large, and most visits never need it.
        const { orbit } = await import('./orbit.js');
        if (signal.aborted) return;
        const scene = orbit(element, signal);
        element.append(
            box('float bottom-right', iconButton('fit', 'Show the whole world', scene.refit)),
        );
        follow(
            {
                select: ({ recipe, until }) => ({ recipe, until }),
                async show(world, { recipe }, stale) {
                    await scene.show(await fetchScene(recipe, world.pairs, stale), stale);
                    element.dataset.shown = world.isDraft ? 'draft' : 'whole';
                },
                report(error) {
                    excuse.hidden =
                        !error ||
                        (error instanceof Refusal && !/^(to-glb|civ-relief)/.test(error.message));
                    excuse.textContent = error?.message ?? '';
                },
            },
            signal,
        );
    },
};
