// What the stories of both maps ask of a page.

const assert = require('node:assert/strict');

/** Types a place into the go-to box, and returns the box's complaint. */
async function goTo(page, text) {
    const input = page.getByLabel(/^Go to \w, \w/);
    await input.fill(text);
    await input.press('Enter');
    return input.evaluate(({ validationMessage }) => validationMessage);
}

/** The pixel of the window that is the middle of the map. */
async function middle(page) {
    const { x, y, width, height } = await page.locator('.plane').boundingBox();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** The words of the card that a click in the middle of the map opens. */
async function cardInMiddle(page) {
    const { x, y } = await middle(page);
    await page.mouse.click(x, y);
    return (await page.locator('.site-card').innerText()).replace(/\s+/g, ' ');
}

async function placeUnder(page, x, y) {
    await page.mouse.move(x, y);
    return page.locator('.place-readout').textContent();
}

/** Waits until the screen shows the PNG, at this size and place, as near as `tolerance` a channel. */
async function shows(page, png, clip, tolerance = 0) {
    const hidden =
        '.leaflet-pane .leaflet-pane:not(.leaflet-tile-pane), .float { visibility: hidden }';
    let worst;
    for (let tries = 0; tries < 20 && !(worst <= tolerance); tries++) {
        await page.waitForTimeout(tries * 100);
        const pictures = [png, await page.screenshot({ clip, style: hidden })];
        worst = await page.evaluate(
            async ([files, { width, height }]) => {
                const pixelsOf = async (bytes) => {
                    const pen = new OffscreenCanvas(width, height).getContext('2d');
                    pen.imageSmoothingEnabled = false;
                    pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, width, height);
                    return pen.getImageData(0, 0, width, height).data;
                };
                const [a, b] = await Promise.all(files.map(pixelsOf));
                return a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
            },
            [pictures.map((file) => new Uint8Array(file)), clip],
        );
    }
    assert.ok(worst <= tolerance, `the screen differs from the picture by ${worst}`);
}

module.exports = { cardInMiddle, goTo, middle, placeUnder, shows };
