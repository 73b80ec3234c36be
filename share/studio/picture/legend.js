// The legend: the strip that grid-render puts under a picture, shown apart from it.

import { box, el, fill } from '../dom.js';
import { setLook, state, watch } from '../state.js';
import { busy } from '../status.js';
import { drawing, loadImage } from './picture.js';

/**
 * @param {import('./picture.js').Picture} picture
 * @param {AbortSignal} signal
 */
async function legendOf({ world, options, width, height }, signal) {
    const image = await loadImage(drawing(world, options), signal);
    const strip = el('canvas', {
        width,
        height: image.naturalHeight - height,
        role: 'img',
        ariaLabel: 'Legend',
    });
    strip.getContext('2d')?.drawImage(image, 0, -height);
    URL.revokeObjectURL(image.src);
    return strip.height ? strip : el('p', { className: 'hint' }, 'This view has no legend.');
}

/**
 * @param {import('./sheet.js').Sheet} sheet
 * @param {AbortSignal} signal
 */
export function legend(sheet, signal) {
    const card = box('float legend');
    const button = el(
        'button',
        { className: 'quiet', onclick: () => setLook({ legend: state.look.legend ? '' : 'yes' }) },
        'Legend',
    );
    watch(
        ({ look }) => Boolean(look.legend),
        (isShown, hidden) => {
            button.ariaPressed = `${isShown}`;
            fill(card);
            if (!isShown) return;
            const draw = async () => {
                const { picture } = sheet;
                if (!picture || picture.world.isDraft) return;
                const strip = await busy(legendOf(picture, hidden)).catch(() => undefined);
                if (picture === sheet.picture) fill(card, strip);
            };
            sheet.addEventListener('show', draw, { signal: hidden });
            draw();
        },
        signal,
    );
    return { button, card };
}
