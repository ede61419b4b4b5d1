import { record } from '../../../core/collections';
import { idsOf } from '../../../core/names';
import type { CarriedOver } from '../../../core/system';
import type { StateFile } from '../../../generated/firefly';
import { isRoute } from '../rules/forces';
import type { Area, Setup } from '../types';
import { supplyIndex } from './state';

type Squads = NonNullable<NonNullable<StateFile['coalition']>['squads']>;

export function carryOver(from: Setup, to: Setup, file: StateFile): CarriedOver<StateFile> {
  const notes: string[] = [];
  const squads = carrySquads(from, to, file.coalition?.squads ?? record(), notes);
  const cells = Object.entries(file.insurgents?.cells ?? {}).filter(([id, { at }]) => {
    if (!areaIn(to, at)) notes.push(`Cell ${id} is gone: ${from.names.areas.nameOf(at)} is no longer on the map.`);
    return areaIn(to, at);
  });
  const areas = Object.entries(file.areas ?? {}).filter(([id]) => areaIn(to, id)?.kind === 'settlement');
  let supply = file.coalition?.supply;
  if (supplyIndex(to, supply) < 0) {
    const levels = to.rules['supply-levels'];
    const level = levels[Math.min(supplyIndex(from, supply), levels.length - 1)];
    notes.push(`Supply was ${supply}, which is ${level} on the new ladder.`);
    supply = level;
  }
  const coalition = { ...file.coalition, supply, squads };
  const insurgents = { ...file.insurgents, cells: record(cells) };
  return { file: { ...file, coalition, insurgents, areas: record(areas) }, notes };
}

function areaIn(setup: Setup, id: string): Area | undefined {
  return setup.areas.find((area) => area.id === id);
}

function carrySquads(from: Setup, to: Setup, before: Squads, notes: string[]): Squads {
  const [base] = to.areas.filter((area) => area.base);
  for (const { id, name } of from.profiles) {
    if (Object.hasOwn(before, id) && !idsOf(to.profiles).includes(id)) notes.push(`${name} leaves the campaign.`);
  }
  return record(
    to.profiles.flatMap(({ id, name }): [string, Squads[string]][] => {
      if (!idsOf(from.profiles).includes(id)) {
        notes.push(`${name} arrives at ${base.name}.`);
        return [[id, { at: base.id }]];
      }
      if (!Object.hasOwn(before, id)) return [];
      const area = areaIn(to, before[id].at);
      if (area && !isRoute(area)) return [[id, before[id]]];
      notes.push(`${name} can no longer stay in ${from.names.areas.nameOf(before[id].at)} and goes to ${base.name}.`);
      return [[id, { ...before[id], at: base.id }]];
    }),
  );
}
