import { fold, suggestion } from '../../../core/names';
import type { Problems } from '../../../core/problems';
import { record } from '../../../core/record';
import { quoted } from '../../../core/words';
import type { StateFile } from '../../../generated/firefly';
import { byNumber, controlledSettlements, isRoute } from '../forces';
import type { Area, Cell, Setup, Squad, State } from '../model';
import { cellIds, namedEntries } from './entries';

export function readState(setup: Setup, file: StateFile, problems: Problems): State {
  const state: State = {
    turn: file.turn,
    ...(file.result && { result: file.result }),
    coin: file.coalition?.coin ?? 0,
    supply: readSupply(setup, file.coalition?.supply, problems),
    squads: readSquads(setup, file, problems),
    growth: file.insurgents?.growth ?? 0,
    cells: readCells(setup, file, problems),
    controlled: readControl(setup, file, problems),
  };
  return { ...state, controlled: controlledSettlements(setup, state) };
}

/** -1 if the ladder has no such level. */
export function supplyIndex({ rules }: Setup, level: string | undefined): number {
  return level === undefined ? 0 : rules['supply-levels'].map(fold).indexOf(fold(level));
}

function readSupply(setup: Setup, level: string | undefined, problems: Problems): number {
  const index = supplyIndex(setup, level);
  if (level === undefined || index >= 0) return index;
  const mend = suggestion(level, setup.rules['supply-levels']);
  problems.add(['coalition', 'supply'], `There is no supply level ${quoted(level)}. ${mend}`);
  return 0;
}

function readSquads({ names, profiles }: Setup, file: StateFile, problems: Problems): Squad[] {
  return namedEntries(file.coalition?.squads, names.squads, ['coalition', 'squads'], problems)
    .sort(([a], [b]) => profiles.indexOf(a) - profiles.indexOf(b))
    .flatMap(([profile, { at: written, depleted = false, rested = 0 }, path]) => {
      const at = names.areas.get(written, [...path, 'at'], problems);
      if (at && isRoute(at)) {
        problems.add(
          [...path, 'at'],
          `${at.name} is an infiltration route, where no squad can stay. Put it elsewhere.`,
        );
      }
      return at ? [{ id: profile.id, profile, at, depleted, rested: depleted ? rested : 0 }] : [];
    });
}

function readCells({ names }: Setup, file: StateFile, problems: Problems): Cell[] {
  return namedEntries(file.insurgents?.cells, cellIds, ['insurgents', 'cells'], problems)
    .flatMap(([{ id }, { at: written, value }, path]) => {
      const at = names.areas.get(written, [...path, 'at'], problems);
      return at && value > 0 ? [{ id, at, value }] : [];
    })
    .sort(byNumber);
}

function readControl({ names }: Setup, file: StateFile, problems: Problems): Set<Area> {
  const marked = namedEntries(file.areas, names.areas, ['areas'], problems).filter(([, keys]) => keys.controlled);
  for (const [area, , path] of marked) {
    if (area.kind !== 'settlement') problems.add(path, `Only settlements are controlled. Take ${area.name} out.`);
  }
  return new Set(marked.map(([area]) => area));
}

export function writeState(setup: Setup, state: State): StateFile {
  const squads = state.squads.map(
    ({ id, at, depleted, rested }) =>
      [id, { at: at.id, ...(depleted && { depleted }), ...(rested > 0 && { rested }) }] as const,
  );
  return {
    turn: state.turn,
    ...(state.result && { result: state.result }),
    coalition: { coin: state.coin, supply: setup.rules['supply-levels'][state.supply], squads: record(squads) },
    insurgents: {
      growth: state.growth,
      cells: record(state.cells.map(({ id, at, value }) => [id, { at: at.id, value }])),
    },
    areas: record([...state.controlled].map((area) => [area.id, { controlled: true }])),
  };
}
