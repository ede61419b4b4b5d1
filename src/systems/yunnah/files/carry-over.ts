import { record } from '../../../core/collections';
import type { CarriedOver } from '../../../core/system';
import type { StateFile } from '../../../generated/yunnah';
import { SIDES } from '../rules/values';
import type { Setup } from '../types';
import type { UnitFile } from './state';

export function carryOver(from: Setup, to: Setup, before: StateFile): CarriedOver<StateFile> {
  const file = { ...before };
  const notes: string[] = [];
  const present = new Set(SIDES.flatMap((side) => Object.keys(before[side]?.units ?? {})));
  const all = SIDES.flatMap((side) =>
    Object.entries<UnitFile>(before[side]?.units ?? {}).map(([id, unit]) => ({ id, unit, side })),
  );
  const kept = all.flatMap(({ id, unit, side }) => {
    const [was, now] = [from.units.get(id), to.units.get(id)];
    if ((was && !now) || (unit.model !== undefined && !to.models.find(unit.model))) {
      notes.push(
        `${was?.name ?? id} leaves the roster, as the campaign no longer has ${was && !now ? 'it' : 'its model'}.`,
      );
      return [];
    }
    if (!was || !now || was.side === now.side || side === now.side) return [{ id, unit, side }];
    notes.push(`${now.name} goes over to the other side.`);
    const { post: _, ...unposted } = unit;
    return [{ id, unit: unposted, side: now.side }];
  });
  for (const [id, { name, side }] of to.units) {
    if (from.units.has(id) || present.has(id)) continue;
    kept.push({ id, unit: { crew: 'regular' }, side });
    notes.push(`${name} joins the ${side === 'rebels' ? 'Rebels' : 'Garrison'}.`);
  }
  for (const side of SIDES) {
    const units = record(kept.filter((entry) => entry.side === side).map(({ id, unit }) => [id, unit]));
    file[side] = { ...before[side], units };
  }
  const { damage = 0, ...mines } = before.targets?.mines ?? {};
  if (damage >= to.rules['mine-buildings']) {
    file.targets = { ...before.targets, mines: { destroyed: true, ...mines } };
    notes.push('The Mines have no building left standing.');
  }
  return { file, notes };
}
