import { citedIn, type Ruling } from '../../core/rulings';
import { escapeXml } from '../svg';
import { type PageData, turnId } from './data';
import { rulingsHtml, withRulingLinks } from './rulings';

export interface Page {
  data: PageData;
  /** HTML, for each of `data.chapters`. */
  reports: readonly string[];
  /** Inline SVGs. */
  plots: readonly string[];
  rulings: readonly Ruling[];
}

/** Not in a `noscript`, which stays hidden when a preview blocks the script or an old browser fails on it. */
const NO_SCRIPT =
  'If this notice stays, the map and the orders cannot start here. <b>Ask the coordinator for a link to this page</b>, and open that in your browser: an iPhone does not run a page that came as a file. It needs a browser from 2023 or later, or iOS 16. The reports below can be read as they are.';

/** The page as it reads without JavaScript. Its script takes the reports and plots from here. */
export function plainBody({ data, reports, plots, rulings }: Page): string {
  const cited = new Set(reports.flatMap(citedIn));
  const articles = data.chapters.map(
    ({ turn }, index) =>
      `<article class="card prose" id="${turnId(turn)}">${withRulingLinks(reports[index], rulings)}</article>`,
  );
  return `<header class="masthead"><h1>${escapeXml(data.title)}</h1><p>${escapeXml(data.about)}</p></header>
<main class="plain">
<p class="note">${NO_SCRIPT}</p>
${articles.join('\n')}
<section id="plots" class="plots">${plots.join('\n')}</section>
${rulingsHtml(rulings.filter(({ id }) => cited.has(id)))}
</main>`;
}
