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

/** The page as it reads without JavaScript. Its script takes the reports and plots from here. */
export function plainBody({ data, reports, plots, rulings }: Page): string {
  const cited = new Set(reports.flatMap(citedIn));
  const articles = data.chapters.map(
    ({ turn }, index) =>
      `<article class="card prose" id="${turnId(turn)}">${withRulingLinks(reports[index], rulings)}</article>`,
  );
  return `<header class="masthead"><h1>${escapeXml(data.title)}</h1><p>${escapeXml(data.about)}</p></header>
<main class="plain">
<noscript><p class="note">Turn on JavaScript to see the map and to write orders. On a phone, open this page in the browser, not in a preview.</p></noscript>
${articles.join('\n')}
<section id="plots" class="plots">${plots.join('\n')}</section>
${rulingsHtml(rulings.filter(({ id }) => cited.has(id)))}
</main>`;
}
