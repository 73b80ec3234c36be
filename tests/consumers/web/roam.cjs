const assert = require('node:assert/strict');
const { writeFileSync } = require('node:fs');
const { inStudio, settled, sh } = require('../studio/harness.cjs');
const { cardInMiddle, goTo, middle, placeUnder, shows } = require('./looks.cjs');

// Seed 89 has a slime chunk at a corner of 0,0, and a dungeon with loot close by.

/** Tiles are shaded apart, which leaves a trace of a seam. */
const SEAM = 12;

const button = (page, name) => page.locator('.view').getByRole('button', { name, exact: true });

/** The 32 x 32 columns round the middle of the map, which has two pixels to each. */
async function showsMiddle(page, png, shift) {
    const { x, y } = await middle(page);
    await settled(page);
    await shows(page, png, { x: x - 32 - shift, y: y - 32 - shift, width: 64, height: 64 }, SEAM);
}

/** Shades a wider world, and crops it to the 32 x 32 columns round 0,0. */
async function cropped(page, pipeline) {
    const crop = async (bytes) => {
        const canvas = new OffscreenCanvas(32, 32);
        canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([bytes])), -48, -48);
        return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
    };
    return page.evaluate(crop, new Uint8Array(sh(`${pipeline} --scale 1 --no-legend`)));
}

async function near(page) {
    const world = 'beta-world --seed 89 --at -4,-4 --size 5x5 --until populate';
    await page.getByTitle('spawn', { exact: true }).waitFor();
    assert.match(await cardInMiddle(page), /^spawn x 94 z -10/);

    await goTo(page, '0, 0');
    await showsMiddle(page, await cropped(page, `${world} | grid-render`), 1);
    await page.getByLabel('slime chunks').check();
    await showsMiddle(page, await cropped(page, `${world} | grid-render --slime`), 1);

    const { x, y } = await middle(page);
    const biome = `${sh("beta-seek --seed 89 --show 'biome(20,-10)'")}`.trim().split('\t')[1];
    assert.equal(await placeUnder(page, x + 40, y - 20), 'x 20  z -10');
    await page.locator('.roam-place').getByText(biome).waitFor();

    const [, row] = `${sh('beta-world --seed 89 --size 3x3 | to-tsv dungeons')}`.split('\n');
    const [east, up, south, mob] = row.split('\t');
    await goTo(page, `${east}, ${south}`);
    await page.reload();
    await page.getByTitle('dungeons').first().waitFor();
    await settled(page);
    assert.match(
        await cardInMiddle(page),
        new RegExp(`^dungeons x ${east} y ${up} z ${south} mob ${mob} chests .* × \\d`),
    );
    assert.match(await goTo(page, '40000000, 0'), /world ends/);
}

async function far(page) {
    const miniature = 'beta-overview --seed 89 --at -4,-4 --size 5x5';
    await goTo(page, '0, 0');
    await button(page, 'Use this area for the other views and the exports').click();
    await page.locator('.roam-area').waitFor({ state: 'attached' });
    // In one go, or the tiles of each zoom between would start to grow.
    await button(page, 'Zoom out').evaluate((out) => [1, 2, 3].forEach(() => out.click()));
    // Far tiles are smoothed, which no picture from a command is.
    await page.addStyleTag({ content: 'canvas { image-rendering: pixelated }' });
    for (const [dimension, rest] of [
        ['Overworld', 'grid-render --sea'],
        ['Nether', 'grid-render'],
        ['Sky', 'surface | grid-render'],
    ]) {
        await button(page, dimension).click();
        const pipeline = `${miniature} --every 8 --dimension ${dimension} | ${rest}`;
        await showsMiddle(page, await cropped(page, pipeline), 0);
    }
    await button(page, 'Overworld').click();
}

async function search(page) {
    const start = page.locator('.seek .primary');
    const question = page.getByLabel('Find seeds where');
    await page.getByRole('button', { name: 'Search' }).click();

    await question.fill('slime(0,0) &&\nbiome(0,0) == "desrt" && 1');
    await start.click();
    assert.equal(await page.locator('.seek-fault mark').textContent(), '"desrt"');
    assert.match(await page.locator('.seek-fault .fault').textContent(), /did you mean "desert"/);
    assert.equal(await question.evaluate(({ selectionStart }) => selectionStart), 28);

    await page.getByLabel('Among the seeds').fill('1..1');
    for (const example of await page.locator('.seek option:enabled').allTextContents()) {
        await page.getByLabel('Examples').selectOption(example);
        await start.click();
        await page.getByText('Tried every seed').waitFor();
    }

    // This search would take years, so its finds can only have come while it ran.
    await question.fill('seed == 7 || seed == 89');
    await page.getByLabel('Show beside each').fill('seed + 1');
    await page.getByLabel('Among the seeds').fill('1..9000000000000000000');
    await start.click();
    await page.getByRole('button', { name: '7 8' }).click();
    await start.click();
    await page.getByText('Stopped: 2 found').waitFor();
    assert.equal(await page.getByLabel('Seed', { exact: true }).inputValue(), '7');
    await settled(page);
    const [x, , z] = `${sh('beta-world --seed 7 --size 1x1 --biomes | grid-info spawn')}`.split(
        ',',
    );
    assert.equal(await cardInMiddle(page), `spawn x ${x} z ${z.trim()}`);
}

writeFileSync('world.recipe', sh('beta-world --seed 89 --size 1x1 | grid-info --recipe'));
inStudio(['world.recipe'], async (page) => {
    await page.setViewportSize({ width: 800, height: 560 });
    for (const story of [near, far, search]) await story(page);
});
