const assert = require('node:assert/strict');
const { statSync } = require('node:fs');
const { inStudio, sh } = require('./harness.cjs');
const { download, open, press, shows } = require('./steps.cjs');

const WORLDS = [
    'orebound-world --seed 3 --size 200x200',
    'beta-world --seed 1 --size 1x1',
    'civ-world --seed 1 --size 80x50',
    'maze-world --seed 1 --size 4x4',
];

inStudio([], async (page) => {
    const run = new Set();
    page.on('request', (request) =>
        new URL(request.url()).searchParams.getAll('do').forEach((name) => run.add(name)),
    );
    for (const world of WORLDS) {
        sh(`${world} | grid-info --recipe >world.recipe`);
        await open(page, 'world.recipe');
        await press(page, 'Export');
        await press(page, 'Map');
        await shows(page, `${world} | grid-render${world.startsWith('maze') ? ' --route' : ''}`);
        const names = await page
            .locator('.format > button')
            .evaluateAll((all) => all.map((button) => button.ariaLabel));
        const files = [];
        for (const name of names) files.push(await download(page, name));
        assert.deepEqual(
            files.filter((file) => !statSync(file).size),
            [],
        );
        sh(`${world} | grid-diff ${files.at(-1)}`);
    }

    await page.getByText('Drawing to print').click();
    await page.getByRole('textbox', { name: 'Title' }).fill('<Mine> & yours');
    const drawing = await download(page, 'Download: Drawing to print');
    sh(`${WORLDS.at(-1)} | to-svg --title '<Mine> & yours' | cmp - ${drawing}`);

    // Tables are downloaded from the survey.
    const converters = `${sh('ls "$(dirname "$(command -v studio)")"')}`.match(/^to-(?!tsv).*/gm);
    assert.deepEqual(
        converters.filter((name) => !run.has(name)),
        [],
    );
});
