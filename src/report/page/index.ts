import { createHash } from 'node:crypto';
import { capitalised } from '../../core/words';
import type { Pictures } from '../map';
import { xml } from '../svg';
import { type Chapter, pageData, turnId } from './data';
import { SCRIPT } from './script';
import { STYLE } from './style';

export interface Page {
  title: string;
  /** A few words under the title: the game, and how far it has got. */
  about: string;
  /** At least one. */
  chapters: readonly Chapter[];
  /** Inline SVGs. */
  plots: readonly string[];
}

const MAP_STAGE = `<div id="map"></div>
<div id="tools" hidden><select id="pick" aria-label="Space"></select><button id="zoom" aria-pressed="false">Zoom</button>
<span id="keys">← → step · Shift ← → turn · click a space</span></div>`;

function stepper(name: string): string {
  const button = (id: string, label: string, sign: string): string =>
    `<button id="${name}-${id}" aria-label="${label} ${name}" title="${label} ${name}">${sign}</button>`;
  const buttons = button('back', 'Previous', '‹') + button('on', 'Next', '›');
  return `<div><b>${capitalised(name)}</b>${buttons}<div class="strip" id="${name}s"></div></div>`;
}

/** One HTML file that needs nothing else. Its policy lets it load nothing, and run no script but its own. */
export function toPage({ title, about, chapters, plots }: Page, folder?: Pictures): string {
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  // Within a script element, only these two could end the JSON early.
  const data = JSON.stringify(pageData(chapters, folder))
    .replaceAll('</', '<\\/')
    .replace(/<(?=!|script)/gi, '\\u003c');
  const hasMap = typeof chapters[0].moments[0].view !== 'string';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<link rel="icon" href="data:,">
<title>${xml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>${xml(title)}</h1><p>${xml(about)}</p>${plots.length > 0 ? '<a href="#plots">Plots</a>' : ''}</header>
<nav hidden>${stepper('turn')}${stepper('step')}</nav>
<main${hasMap ? ' class="mapped"' : ''}>
<section id="stage"><noscript>Turn on JavaScript to step through the positions.</noscript>
${hasMap ? MAP_STAGE : '<div id="position" class="card"></div>'}</section>
<section id="side">
<div id="space" class="card" aria-live="polite" hidden></div>
<div id="step" class="card" aria-live="polite" hidden></div>
${chapters.map(({ turn, report }) => `<article data-turn="${turnId(turn)}">${report}</article>`).join('\n')}
</section>
</main>
${plots.length > 0 ? `<section id="plots"><h2>Turn by turn</h2><div>${plots.join('\n')}</div></section>` : ''}
<script id="data" type="application/json">${data}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
