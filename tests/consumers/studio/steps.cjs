// What a person does in the Studio, and what they can then see.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { settled, sh } = require('./harness.cjs');

const SCENE_PIXELS = 900 * 600;
const DOWNLOAD_GAP_MS = 120; // Chromium drops a page's downloads after ten in one second

async function press(page, name) {
    await page.getByRole('button', { name, exact: true }).click();
    await settled(page);
}

/** The first row of that knob. */
function knob(page, name) {
    return page.locator(`[data-knob="${name}"]`).first();
}

async function enter(page, field, text) {
    await field.fill(text);
    await field.press('Enter');
    await settled(page);
}

/** Finds the knob by searching, and types its value. */
async function turn(page, name, value) {
    await page.getByRole('searchbox').fill(name);
    await enter(page, knob(page, name).getByRole('textbox'), value);
    await page.getByRole('searchbox').fill('');
}

/** The picture on the map is, byte for byte, what the command draws. */
async function shows(page, command, pane = 'now') {
    await settled(page);
    const sum = await page.locator(`.leaflet-${pane}-pane .whole`).evaluate(async ({ src }) => {
        const digest = await crypto.subtle.digest(
            'SHA-256',
            await (await fetch(src)).arrayBuffer(),
        );
        return [...new Uint8Array(digest)]
            .map((byte) => byte.toString(16).padStart(2, '0'))
            .join('');
    });
    assert.equal(sum, `${sh(`${command} --no-legend | sha256sum`)}`.slice(0, 64), command);
}

/** The point of the window that is so far across and down the element, from 0 to 1. */
async function within(locator, across, down) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + across * width, y + down * height];
}

async function drag(page, locator, ...points) {
    await page.mouse.move(...(await within(locator, ...points[0])));
    await page.mouse.down();
    for (const point of points) await page.mouse.move(...(await within(locator, ...point)));
    await page.mouse.up();
    await settled(page);
}

/** Presses the button, and keeps the file under the name that the page gives it. */
async function download(page, name) {
    const refusal = page.locator('.notice.bad:visible');
    await page.waitForTimeout(DOWNLOAD_GAP_MS);
    const [file] = await Promise.all([
        page.waitForEvent('download'),
        press(page, name).then(async () =>
            assert.deepEqual(await refusal.allInnerTexts(), [], name),
        ),
    ]);
    await file.saveAs(file.suggestedFilename());
    return file.suggestedFilename();
}

async function open(page, ...files) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
    await Promise.all([page.waitForResponse(/\/upload\//), chooser.setFiles(files)]);
    await settled(page);
}

/** The shares of the whole world in 3D that are green and deep blue. */
async function scene(page) {
    const input = await page.locator('[data-shown=whole] canvas').screenshot();
    const pixels = execFileSync('pngtopnm', { input, maxBuffer: Infinity }).subarray(
        -3 * SCENE_PIXELS,
    );
    let [green, blue] = [0, 0];
    for (let i = 0; i < pixels.length; i += 3) {
        green += pixels[i + 1] > 1.1 * Math.max(pixels[i], pixels[i + 2]);
        blue += pixels[i + 2] > 1.5 * pixels[i];
    }
    return { green: green / SCENE_PIXELS, blue: blue / SCENE_PIXELS };
}

module.exports = { download, drag, enter, knob, open, press, scene, shows, turn, within };
