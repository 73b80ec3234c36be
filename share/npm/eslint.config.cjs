const js = require('@eslint/js');
const globals = require('globals');

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

module.exports = [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: 'error',
            'no-eval': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            'max-lines': ['error', 450],
            'no-restricted-properties': [
                'error',
                ...MARKUP.map((property) => ({ property, message: 'Names must stay text.' })),
            ],
        },
    },
    { files: ['**/*.cjs'], languageOptions: { globals: globals.node } },
    { files: ['share/**/*.js'], languageOptions: { globals: { ...globals.browser, L: false } } },
    // A test runs in Node, and hands functions to the page.
    { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
