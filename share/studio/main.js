// Puts the page together.

import { box, el } from './dom.js';
import { followFacts } from './facts.js';
import { PANELS, VIEWS } from './parts.js';
import { gallery } from './pick/gallery.js';
import { openFirstRecipe } from './recipe-files.js';
import { listenForDrops, listenForShortcuts } from './shell/input.js';
import { slot } from './shell/slot.js';
import { topBar } from './shell/top-bar.js';
import { state, watch } from './state.js';
import { attempt, statusArea } from './status.js';

if (!state.recipe.script) await attempt(openFirstRecipe());

const views = slot('view', 'View', [...VIEWS, gallery]);
const panels = slot('panel', 'Panel', PANELS);
const side = el('aside', {}, panels.tabs, panels.host);

document.body.append(
    topBar(views.tabs),
    box('workspace', el('main', {}, views.host, statusArea()), side),
);
watch(
    ({ recipe, view, panel }) => !recipe.script || view === gallery.id || !panel,
    (closed) => (side.hidden = closed),
);
watch(
    ({ recipe }) => recipe.seed,
    (seed) => (document.title = `${seed && `${seed} – `}worldpipe Studio`),
);
views.start();
panels.start();
followFacts();
listenForShortcuts();
listenForDrops();
