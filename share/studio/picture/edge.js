// The colour round a picture's edge, so that its sea or its paper can run on to fill the window.

const SAMPLES = 12;
const ALIKE = 40;
const MIN_SHARE = 0.85;

/**
 * @param {HTMLImageElement} image
 * @returns {string} Empty if the edge has no one colour.
 */
export function edgeColour(image) {
    const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d', {
        willReadFrequently: true,
    });
    if (!context) return '';
    const { naturalWidth: width, naturalHeight: height } = image;
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, 1, height, 0, 0, 1, SAMPLES);
    context.drawImage(image, width - 1, 0, 1, height, 1, 0, 1, SAMPLES);

    const { data } = context.getImageData(0, 0, 2, SAMPLES);
    const colours = Array.from({ length: 2 * SAMPLES }, (_, i) => [
        ...data.slice(4 * i, 4 * i + 3),
    ]);
    const middle = colours.toSorted((a, b) => a[1] - b[1])[SAMPLES];
    const alike = colours.filter(
        (colour) => Math.hypot(...colour.map((part, i) => part - middle[i])) < ALIKE,
    );
    return alike.length >= MIN_SHARE * colours.length ? `rgb(${middle})` : '';
}
