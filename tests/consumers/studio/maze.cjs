const assert = require('node:assert/strict');
const { writeFileSync } = require('node:fs');
const { inStudio, settled, sh } = require('./harness.cjs');
const { download, drag, knob, press, scene, shows, within } = require('./steps.cjs');

const WORLD = 'maze-world --seed 42 --size 8x8 --preset hedge';

async function presetAndRoute(page) {
    await knob(page, 'preset').getByRole('combobox').selectOption('hedge');
    await shows(page, `${WORLD} | grid-render --route`);
    await press(page, 'Start');
    await page.mouse.click(...(await within(page.locator('.whole'), 0.35, 0.55)));
    await page.locator('.pin').waitFor();
    await shows(page, `${WORLD} --from 2,4 | grid-render --route`);
    await page.getByRole('switch', { name: 'Route' }).click();
    await page.locator('.pin').click();
    await shows(page, `${WORLD} | grid-render`);
}

async function byKeys(page) {
    await page.locator('.map').press('ArrowLeft');
    await page.locator('.probe', { hasText: /x [23], z [34]/ }).waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.leaflet-marker-icon').press('Delete');
    await page.locator('.pin').waitFor({ state: 'detached' });
    await shows(page, `${WORLD} | grid-render`);
    await page.keyboard.press('/');
    await page.keyboard.type('braid');
    await page.keyboard.press('Tab');
    await page.keyboard.type('1\n');
    await shows(page, `${WORLD} --braid-chance 1 | grid-render`);
    await page.keyboard.press('Control+z');
    await shows(page, `${WORLD} | grid-render`);
}

async function blocks(page) {
    await press(page, '3D');

    const before = await scene(page);
    assert.ok(before.green > 0.1, `${before.green} of the scene is hedge`);
    await page.locator('.world canvas').press('Shift+ArrowLeft');
    const turned = await scene(page);
    assert.notEqual(turned.green, before.green);
    await drag(page, page.locator('.world canvas'), [0.5, 0.5], [0.6, 0.5]);
    assert.notEqual((await scene(page)).green, turned.green);
}

async function mask(page) {
    await press(page, 'Mask');
    await Promise.all([page.waitForRequest(/upload/), page.locator('.pad canvas').press('Space')]);
    await drag(page, page.locator('.pad'), [0.2, 0.2], [0.2, 0.8], [0.8, 0.8]);
    await press(page, 'Export');
    const bundle = await download(page, 'Download recipe');
    sh(`mkdir bundle && tar -xf ${bundle} -C bundle`);
    await shows(
        page,
        `${WORLD} --mask $(find bundle -name '*.png') --inside low --bridge | grid-render`,
    );
}

writeFileSync('small.recipe', '[maze-grow]\nseed = 42\nsize = 8x8\n');
inStudio(['small.recipe'], async (page) => {
    await settled(page);
    for (const part of [presetAndRoute, byKeys, blocks, mask]) await part(page);
});
