import { type Block, section, strong } from '../core/document';
import { citedIn } from '../core/rulings';
import type { System } from '../core/system';

/** The text of each ruling that `blocks` cite, in the manual's order. */
export function citedRulings(system: System, blocks: readonly Block[]): Block[] {
  const ids = new Set(citedIn(JSON.stringify(blocks)));
  const cited = ids.size > 0 ? system.rulings().filter(({ id }) => ids.has(id)) : [];
  const items = cited.map(({ id, subject, text }) => [strong(`${id}. ${subject}.`), ` ${text}`]);
  return section('Rulings cited', items);
}
