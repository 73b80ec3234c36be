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

async function blocks(page) {
    await press(page, '3D');

    const before = await scene(page);
    assert.ok(before.green > 0.1, `${before.green} of the scene is hedge`);
    await drag(page, page.locator('.world canvas'), [0.5, 0.5], [0.6, 0.5]);
    assert.ok(!(await scene(page)).pixels.equals(before.pixels), 'it did not turn');
}

async function mask(page) {
    await press(page, 'Mask');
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
    for (const part of [presetAndRoute, blocks, mask]) await part(page);
});
