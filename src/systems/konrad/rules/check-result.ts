import { idsOf } from '../../../core/names';
import { below, type Problems } from '../../../core/problems';
import { listed } from '../../../core/words';
import type { BattleEntry, Sector } from '../types';
import type { Battle } from './battle';
import { ARMS } from './values';

/** Reports what an entry says that cannot be true of its battle. */
export function checkResult({ sector, entry, regiments }: Battle, problems: Problems): void {
  if (!entry) return;
  const { add } = below(entry.path, problems);
  const present = regiments.map(({ rsu }) => rsu);
  const named = { tank: [...entry.tank.keys()], losses: [...entry.losses.keys()], disordered: entry.disordered };
  for (const [key, rsus] of Object.entries(named)) {
    for (const rsu of rsus.filter((each) => !present.includes(each))) {
      add(
        [key, rsu.id],
        `${rsu.id} is not in the battle in ${sector.name}. Name only ${listed(idsOf(present), 'or')}.`,
      );
    }
  }
  for (const regiment of regiments) {
    for (const arm of ARMS) {
      if ((entry.losses.get(regiment.rsu)?.[arm] ?? 0) <= regiment[arm]) continue;
      const { id } = regiment.rsu;
      add(['losses', id, arm], `${id} has only ${regiment[arm]} SP of ${arm}. It cannot lose more than that.`);
    }
  }
}

export function checkFought(
  entries: ReadonlyMap<Sector, BattleEntry>,
  battlefields: ReadonlySet<Sector>,
  problems: Problems,
): void {
  for (const [sector, { path }] of entries) {
    if (battlefields.has(sector)) continue;
    problems.add(path, `No battle is fought in ${sector.name} on this day. Take the entry out, or correct its sector.`);
  }
}
