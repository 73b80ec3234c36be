const assert = require('node:assert/strict');
const { pathToFileURL } = require('node:url');
const { inBrowser, sh } = require('../studio/harness.cjs');
const { cardInMiddle, goTo, middle, placeUnder, shows } = require('./looks.cjs');

const MARKUP = '<img src=x onerror=alert(1)>';

const addressOf = (folder) => pathToFileURL(`${folder}/index.html`).href;
const rowsOf = (command) =>
    `${sh(command)}`
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.split('\t'));

async function beta(page) {
    await page.goto(`${addressOf('beta')}#0,0,0`);
    const { x, y } = await middle(page);
    await shows(page, sh('grid-render --scale 1 beta.wp'), {
        x: x - 288,
        y: y - 48,
        width: 576,
        height: 96,
    });
    assert.equal(await placeUnder(page, x - 100, y + 7), 'x -100  z 7');

    const dungeons = rowsOf('to-tsv dungeons beta.wp');
    assert.equal(await page.getByTitle('dungeons').count(), dungeons.length);
    const [east, up, south, mob] = dungeons[0];
    const [[, , , , item]] = rowsOf('beta-loot beta.wp | to-tsv loot').filter(
        (row) => Math.hypot(row[0] - east, row[2] - south) < 5,
    );
    assert.equal(await goTo(page, `${east} ${up} ${south}`), '');
    await page.reload();
    assert.match(
        await cardInMiddle(page),
        new RegExp(`^dungeons x ${east} y ${up} z ${south} mob ${mob} chests .*${item} ×`),
    );
    await page.getByLabel('dungeons').uncheck();
    assert.equal(await page.getByTitle('dungeons').count(), 0);
    assert.match(await goTo(page, '9000, 0'), /off the map/);
    assert.match(await goTo(page, 'home'), /two numbers/);
}

async function island(page) {
    sh(`printf 'x\\tz\\tname\\n120.5\\t240.5\\t${MARKUP}\\n' >homes.tsv`);
    sh(`orebound-world --seed '${MARKUP}' --size 600x600 --preview --until relief |
        from-tsv homes homes.tsv | to-web island`);
    await page.goto(addressOf('island'));
    assert.equal(await page.locator('h1').textContent(), `Seed ${MARKUP}`);
    await goTo(page, '120, 240');
    assert.equal(await cardInMiddle(page), `homes x 120.5 z 240.5 name ${MARKUP}`);
    assert.match(await page.locator('.place-readout').textContent(), /^x 120 m {2}z 240 m$/);
    assert.equal(await page.locator('img[src=x]').count(), 0);
}

async function slice(page) {
    sh('to-web --slice z=0 --scale 4 slice beta.wp');
    await page.goto(`${addressOf('slice')}#0,64,0`);
    const { x, y } = await middle(page);
    assert.equal(await placeUnder(page, x + 42, y - 42), 'x 10  y 74');
}

async function withoutLeaflet(page) {
    sh(`mkdir -p bare/bin bare/share && cp "$(command -v to-web)" bare/bin &&
        cp -R "$BUILD/share/worldpipe" bare/share && rm -r bare/share/worldpipe/studio/vendor &&
        bare/bin/to-web --scale 1 still beta.wp 2>/dev/null`);
    await page.goto(addressOf('still'));
    const clip = await page.locator('.still div').boundingBox();
    await shows(page, sh('grid-render --scale 1 beta.wp'), { ...clip, width: 576 });
}

sh(`beta-world --seed 404 --at -18,-3 --size 36x6 --until populate >beta.wp &&
    to-web --scale 1 beta beta.wp`);
inBrowser(pathToFileURL('./').href, async (page) => {
    for (const story of [beta, island, slice, withoutLeaflet]) await story(page);
});
