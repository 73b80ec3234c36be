// The views, which fill the window, and the panels beside them. A family opens in its first view.

import { roamView } from './beta/roam.js';
import { seekPanel } from './beta/seek.js';
import { knobPanel } from './knobs/panel.js';
import { exportPanel } from './panels/export.js';
import { surveyPanel } from './panels/survey.js';
import { seedsView } from './pick/seeds.js';
import { pictureView } from './picture/view.js';
import { sceneView } from './scene/view.js';
import { guideView, maskView } from './sketch/view.js';

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} title That of its tab; without one, it has no tab.
 * @property {string} [script] The one family that it suits, if it does not suit all.
 * @property {(host: HTMLElement, signal: AbortSignal) => unknown} mount
 *     Fills an empty element that is on show until the signal aborts.
 */

/** @type {Part[]} */
export const VIEWS = [roamView, pictureView, sceneView, guideView, maskView, seedsView];

/** @type {Part[]} */
export const PANELS = [knobPanel, seekPanel, surveyPanel, exportPanel];
