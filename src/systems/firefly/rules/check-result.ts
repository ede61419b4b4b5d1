import { idsOf } from '../../../core/names';
import type { Problems } from '../../../core/problems';
import { listed } from '../../../core/words';
import type { Firefly } from '../types';
import type { Clash } from './engagements';

/** Reports results for engagements that do not happen, and losses of pieces that are not in them. */
export function checkResults(fought: readonly Clash[], results: Firefly['umpire'], problems: Problems): void {
  for (const [area, result] of results) {
    const clash = fought.find((one) => one.area === area);
    if (!clash) {
      const places = listed(fought.map((one) => one.area.name));
      const mend = places ? `This turn's are in ${places}.` : 'This turn has none, so take the result out.';
      problems.add(result.path, `There is no engagement to fight in ${area.name}. ${mend}`);
      continue;
    }
    for (const [entries, present] of [
      [result.casualties, idsOf(clash.fighters)],
      [result.cellLosses, idsOf(clash.cells)],
    ] as const) {
      for (const [id, { path }] of entries) {
        if (present.includes(id)) continue;
        problems.add(path, `${id} does not fight in ${area.name}. Choose from ${present.join(', ')}.`);
      }
    }
    for (const { id, value } of clash.cells) {
      const loss = result.cellLosses.get(id);
      if (!loss || loss.value <= value) continue;
      problems.add(loss.path, `${id} has a value of ${value}. Give a loss from 0 to ${value}.`);
    }
  }
}
