const assert = require('node:assert/strict');
const { readFileSync, writeFileSync } = require('node:fs');
const { inStudio, settled, sh } = require('./harness.cjs');
const {
    download,
    drag,
    enter,
    knob,
    open,
    press,
    scene,
    shows,
    turn,
    within,
} = require('./steps.cjs');

const WORLD = 'orebound-world --generator 2 --size 400x400 --seed 3';

async function everyKnobIsThere(page) {
    await shows(page, `${WORLD} | grid-render`);
    await page
        .locator('.stage')
        .evaluateAll((groups) => groups.forEach((group) => (group.open = true)));
    await knob(page, 'survey.gold-total').waitFor({ state: 'attached' });
    const offered = await page
        .locator('.knob')
        .evaluateAll((rows) => rows.map((row) => row.dataset.knob));
    const described = `${sh('orebound-world --describe | cut -f1 | tail -n +2')}`
        .trim()
        .split('\n');
    assert.deepEqual(
        described.filter((name) => !offered.includes(name)),
        ['noise.seed', 'noise.seeds'],
    );
    await page
        .locator('.stage')
        .evaluateAll((groups) => groups.forEach((group) => (group.open = false)));
}

async function draftThenWhole(page) {
    // The whole world is held back, so that the order of events does not depend on their speed.
    const WHOLE = /picture\.png\?idle/;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(WHOLE, (route) => released.then(() => route.continue()).catch(() => {}));
    const nudge = async () => {
        const [whole] = await Promise.all([
            page.waitForRequest(WHOLE),
            knob(page, 'relief.land').getByRole('slider').press('ArrowRight'),
        ]);
        assert.equal(await page.locator('.leaflet-now-pane .draft').count(), 1);
        return whole;
    };
    const stale = await nudge();
    await nudge();
    assert.match(`${stale.failure()?.errorText}`, /ABORTED/);
    release();
    await shows(page, `${WORLD} --set relief.land=0.5 | grid-render`);
    await page.unrouteAll();
    await page.keyboard.press('Control+z');
    await shows(page, `${WORLD} | grid-render`);
}

async function faults(page) {
    await turn(page, 'erode.rain', '99');
    await press(page, 'Show');
    assert.match(await knob(page, 'erode.rain').locator('.fault').innerText(), /0 to 16/);
    await shows(page, `${WORLD} | grid-render`);
    await press(page, 'Reset Rain');

    await turn(page, 'trees.density', '2');
    await turn(page, 'survey.water-radius', '1');
    await press(page, 'Show');
    assert.match(
        await knob(page, 'survey.water-radius').locator('.fault').innerText(),
        /not playable/,
    );
    await shows(page, `${WORLD} --set trees.density=2 --until paint | grid-render`);
    await press(page, 'Reset Water radius');
    await press(page, 'Reset Trees');
    assert.equal(await page.locator('.notice.bad:visible').count(), 0);
}

async function guideAndPlaces(page) {
    await press(page, 'Paint');
    await page.getByLabel('Brush', { exact: true }).fill('50');
    await drag(page, page.locator('.pad'), [0.35, 0.35], [0.65, 0.35], [0.65, 0.65], [0.35, 0.65]);
    await press(page, 'Place');
    await page.mouse.click(...(await within(page.locator('.whole'), 0.3, 0.7)));
    await page.locator('.pin').waitFor();
    await page.reload();
    await page.locator('.pin').waitFor();

    await press(page, 'Save');
    const [x, z] = readFileSync('small.recipe', 'utf8')
        .match(/place = (\d+),(\d+)/)
        .slice(1);
    assert.ok(Math.hypot(x - 120, z - 280) < 3, `the place is at ${x},${z}`);
    const saved = 'orebound-world --recipe ./small.recipe --until paint | grid-render';
    assert.match(`${sh('orebound-world --recipe ./small.recipe --print')}`, /--guide/);
    await shows(page, saved);

    await press(page, 'Export');
    const bundle = await download(page, 'Download recipe');
    await page.locator('.pin').click();
    await press(page, 'Clear');
    await shows(page, `${WORLD} | grid-render`);
    await open(page, bundle);
    await shows(page, saved);

    await page.keyboard.press('Control+z');
    await open(page, 'small.recipe');
    await page.getByRole('alert').getByText('open the two together').waitFor();
    await open(page, 'small.recipe', `${sh('ls guide*.png')}`.trim());
    await shows(page, saved);
}

async function inThreeDimensions(page) {
    await press(page, '3D');
    const { green, blue } = await scene(page);
    assert.ok(green > 0.05 && blue > 0.2, `${green} of the scene is land, and ${blue} sea`);
    await press(page, 'Map');
}

async function zoom(page) {
    await press(page, 'Zoom in');
    await page.locator('.detail').waitFor();
    await press(page, 'Legend');
    await page.getByRole('img', { name: 'Legend' }).waitFor();
}

async function seedsStayText(page) {
    const seed = `<img src=x> '$(touch hit)" #&=`;
    await enter(page, page.getByLabel('Seed', { exact: true }), seed);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press(page, 'relief');
    await press(page, 'Copy command');
    const command = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(`${sh(`${command} | grid-info | grep -c '^step'; test ! -e hit`)}`, '2\n');
    await shows(page, `${command} | grid-render`);
    assert.equal(await page.title(), `${seed} – worldpipe Studio`);
    assert.equal(await page.locator('img[src=x]').count(), 0);
}

async function ownHeights(page) {
    sh(`${WORLD} --until erode | to-tiff >hills.tif`);
    writeFileSync('junk.asc', 'junk');
    await open(page, 'junk.asc');
    await page.getByRole('alert').getByText('from-asc').waitFor();
    await open(page, 'hills.tif');
    await enter(page, page.getByLabel('Seed', { exact: true }), '5');
    const own =
        'from-tiff hills.tif | grid-mend | noise field --seed 5 | orebound-world --since biomes --until paint | grid-render';
    await shows(page, own);
    const bundle = await download(page, 'Download recipe');
    await enter(page, page.getByLabel('Seed', { exact: true }), '6');
    await open(page, bundle);
    await shows(page, own);
}

writeFileSync('small.recipe', 'seed = 3\n[noise]\ngenerator = 2\nsize = 400x400\n');
inStudio(['small.recipe'], async (page) => {
    await settled(page);
    for (const part of [
        everyKnobIsThere,
        draftThenWhole,
        faults,
        inThreeDimensions,
        guideAndPlaces,
        zoom,
        seedsStayText,
        ownHeights,
    ])
        await part(page);
});
