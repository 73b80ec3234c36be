// Runs a story in Chromium. Any error in the page fails it, and so does any request to elsewhere.

const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { createInterface } = require('node:readline');
const { chromium } = require('playwright-core');

const PATIENCE_MS = 90_000;
const FLAGS = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-gpu-compositing',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
];

/** The bytes that a pipeline prints. */
function sh(command) {
    return execFileSync('sh', ['-c', command], { maxBuffer: Infinity });
}

/** Waits until the page has no work in hand. */
async function settled(page) {
    await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    await page.waitForFunction(() => document.body.ariaBusy !== 'true');
}

/** Opens the address, which may be a file's, and calls `story(page)`. */
async function inBrowser(address, story) {
    const browser = await chromium.launch({
        executablePath: `${sh('command -v chromium')}`.trim(),
        args: FLAGS,
    });
    try {
        const page = await browser.newPage({
            viewport: { width: 1280, height: 720 },
            reducedMotion: 'reduce',
        });
        const ours = [new URL('.', address).href, 'blob:', 'data:'];
        const wrongs = [];
        page.setDefaultTimeout(PATIENCE_MS);
        page.on('pageerror', (error) => wrongs.push(error.stack));
        page.on(
            'console',
            (line) => /Content Security Policy/.test(line.text()) && wrongs.push(line.text()),
        );
        page.on(
            'request',
            (request) =>
                ours.some((start) => request.url().startsWith(start)) || wrongs.push(request.url()),
        );
        await page.goto(address);
        try {
            await story(page);
        } finally {
            assert.deepEqual(wrongs, []);
        }
    } finally {
        await browser.close();
    }
}

/** Starts `studio` with those operands, and calls `story(page, server)`. */
async function inStudio(operands, story) {
    const server = spawn('studio', ['--no-open', ...operands], {
        stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(server, 'exit');
    try {
        const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
        assert.match(`${address}`, /^http:\/\/127\.0\.0\.1:/);
        await inBrowser(address, (page) => story(page, server));
    } finally {
        server.kill();
        await ended;
    }
}

module.exports = { inBrowser, inStudio, settled, sh };
