import { CITATION, type Ruling } from '../../core/rulings';
import { escapeXml } from '../svg';

export function rulingId(id: string): string {
  return `ruling-${id}`;
}

/** Makes each ruling that some HTML cites a link to its text. */
export function withRulingLinks(html: string, rulings: readonly Ruling[]): string {
  const link = (id: string): string =>
    rulings.some((ruling) => ruling.id === id) ? `<a href="#${rulingId(id)}">${id}</a>` : id;
  return html.replace(CITATION, (citation) => citation.replace(/[\w-]+/g, link));
}

/** Where those links lead when the page's script does not run. */
export function rulingsHtml(rulings: readonly Ruling[]): string {
  const items = rulings.map(
    ({ id, subject, text }) => `<dt id="${rulingId(id)}">${id}: ${escapeXml(subject)}</dt><dd>${escapeXml(text)}</dd>`,
  );
  return items.length > 0 ? `<section class="card prose"><h2>Rulings</h2><dl>${items.join('')}</dl></section>` : '';
}
