const assert = require('node:assert/strict');
const { inStudio, settled, sh } = require('./harness.cjs');
const { download, drag, enter, press, shows, within } = require('./steps.cjs');

const WORLD = 'civ-world --seed 1991 --land large';

async function knobsAndHistory(page) {
    await page.getByRole('button', { name: 'Earthlike' }).click();
    await shows(page, 'civ-world --seed 1991 | grid-render');
    await press(page, 'Large');
    await press(page, 'Wet');
    await shows(page, `${WORLD} --climate wet | grid-render`);
    await page.keyboard.press('Control+z');
    await page.reload();
    await shows(page, `${WORLD} | grid-render`);
    await page.keyboard.press('Control+Shift+z');
    await shows(page, `${WORLD} --climate wet | grid-render`);
    await press(page, 'Reset Climate');
    await shows(page, `${WORLD} | grid-render`);
}

async function stagesAndViews(page) {
    await press(page, 'civ-rain');
    await page.keyboard.press(']');
    await page.getByLabel('Compare').selectOption('stage');
    await shows(page, `${WORLD} --until civ-age | grid-render`);
    await shows(page, `${WORLD} --until civ-rain | grid-render`, 'before');
    await drag(page, page.locator('.divider'), [0.5, 0.5], [0.25, 0.5]);
    assert.ok(Math.abs((await page.getByLabel('Divider').inputValue()) - 25) < 2);

    await page.getByLabel('View or layer').selectOption('Continents');

    await press(page, 'civ-survey');
    await page.getByLabel('Compare').selectOption('change');
    await shows(page, `${WORLD} | grid-render --view continents`);
    await shows(page, `${WORLD} --climate wet | grid-render --view continents`, 'before');
    await page.getByLabel('Compare').selectOption('');
    await page.getByLabel('View or layer').selectOption('Ids');
    await shows(page, `${WORLD} | grid-render --layer ids`);
    await press(page, 'civ-poles');
    await page.locator('.excuse', { hasText: 'no layer "ids"' }).waitFor();
    await press(page, 'civ-survey');
}

async function valuesAndSurvey(page) {
    await page.mouse.move(...(await within(page.locator('.whole'), 40.5 / 80, 20.5 / 50)));
    await page.locator('.probe', { hasText: 'x 40, z 20' }).waitFor();
    const terrain = `${sh(`${WORLD} | grid-probe --at 40,20 | grep ^terrain | cut -f2`)}`.trim();
    assert.equal(await page.locator('.probe dt:text-is("terrain") + dd').innerText(), terrain);

    await press(page, 'Survey');
    const largest = page.locator('.figure', { hasText: 'Largest continent' }).locator('b');
    assert.equal(
        `${await largest.innerText()}\n`,
        `${sh(`${WORLD} | grid-info largest-continent`)}`,
    );
    await page.getByRole('columnheader', { name: 'sites' }).waitFor();
    sh(`${WORLD} | to-tsv continents | cmp - ${await download(page, 'Download')}`);
}

async function seeds(page) {
    await press(page, 'Seeds');
    await press(page, 'More seeds');
    await page.getByLabel('Seed 17').locator('img:not(.stale)').waitFor();
    await press(page, 'Seed 17');
    await shows(page, 'civ-world --seed 17 --land large | grid-render --layer ids');

    await enter(page, page.getByLabel('Seed', { exact: true }), '70000');
    await page.getByRole('alert').getByText('65535').waitFor();
    await shows(page, 'civ-world --seed 17 --land large | grid-render --layer ids');
}

async function lostServer(page, server) {
    server.kill();
    await new Promise((ended) => server.on('exit', ended));
    await page.getByLabel('Another seed').click();
    await page.getByRole('alert').getByText('server has stopped').first().waitFor();
    await settled(page);
}

inStudio([], async (page, server) => {
    for (const part of [knobsAndHistory, stagesAndViews, valuesAndSurvey, seeds, lostServer])
        await part(page, server);
});
