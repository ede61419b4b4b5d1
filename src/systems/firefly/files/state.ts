import { omitEmpty, record } from '../../../core/collections';
import { keysIn, namedEntries } from '../../../core/entries';
import { fold, suggestion } from '../../../core/names';
import type { Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { StateFile } from '../../../generated/firefly';
import { controlAfter } from '../rules/control';
import { byNumber, isRoute, settlements } from '../rules/forces';
import type { Cell, Position, Setup, Squad, State } from '../types';
import { cellIds } from './cells';

/** A squad that has no place starts at the first base, like one that joins later. */
export function completeStart({ names, areas, profiles }: Setup, file: StateFile): StateFile {
  const squads = record(Object.entries(file.coalition?.squads ?? {}));
  const placed = keysIn(names.squads, squads);
  const [base] = areas.filter((area) => area.base);
  for (const { id } of profiles.filter((profile) => !placed.has(profile))) squads[id] = { at: base.id };
  return { ...file, coalition: { ...file.coalition, squads } };
}

export function unitsOutOfPlay({ setup, state }: Position): string[] {
  return setup.profiles.flatMap(({ id }) => (state.squads.some((squad) => squad.id === id) ? [] : id));
}

export function readState(setup: Setup, file: StateFile, problems: Problems): State {
  const state: State = {
    turn: file.turn,
    result: file.result,
    coin: file.coalition?.coin ?? 0,
    supply: readSupply(setup, file.coalition?.supply, problems),
    squads: readSquads(setup, file, problems),
    growth: file.insurgents?.growth ?? 0,
    cells: readCells(setup, file, problems),
    ...readControl(setup, file, problems),
  };
  // Where a capture counts at once, the pieces settle control whatever the file says.
  return setup.rules['control-turns'] === 1 ? { ...state, ...controlAfter(setup, state) } : state;
}

/** -1 if the ladder has no such level. */
export function supplyIndex({ rules }: Setup, level: string | undefined): number {
  return level === undefined ? 0 : rules['supply-levels'].map(fold).indexOf(fold(level));
}

function readSupply(setup: Setup, level: string | undefined, problems: Problems): number {
  const index = supplyIndex(setup, level);
  if (level === undefined || index >= 0) return index;
  const howToFix = suggestion(level, setup.rules['supply-levels']);
  problems.add(['coalition', 'supply'], `There is no supply level ${quoted(level)}. ${howToFix}`);
  return 0;
}

function readSquads({ names, profiles }: Setup, file: StateFile, problems: Problems): Squad[] {
  return namedEntries(names.squads, file.coalition?.squads, ['coalition', 'squads'], problems)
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

function readCells({ names, rules }: Setup, file: StateFile, problems: Problems): Cell[] {
  return namedEntries(cellIds, file.insurgents?.cells, ['insurgents', 'cells'], problems)
    .flatMap(([id, { at: written, value = rules['new-cell-value'] }, path]) => {
      const at = names.areas.get(written, [...path, 'at'], problems);
      return at && value > 0 ? [{ id, at, value }] : [];
    })
    .sort(byNumber);
}

function readControl({ names }: Setup, file: StateFile, problems: Problems): Pick<State, 'controlled' | 'challenged'> {
  const marked = namedEntries(names.areas, file.areas, ['areas'], problems).filter(
    ([, keys]) => keys.controlled || keys.challenged,
  );
  for (const [area, , path] of marked) {
    if (area.kind !== 'settlement') problems.add(path, `Only settlements are controlled. Take ${area.name} out.`);
  }
  return {
    controlled: new Set(marked.filter(([, keys]) => keys.controlled).map(([area]) => area)),
    challenged: new Map(marked.map(([area, { challenged = 0 }]) => [area, challenged])),
  };
}

export function writeState(setup: Setup, state: State): StateFile {
  const squads = state.squads.map(
    ({ id, at, depleted, rested }) => [id, omitEmpty({ at: at.id, depleted, rested })] as const,
  );
  const areas = settlements(setup)
    .map(
      (area) =>
        [
          area.id,
          omitEmpty({ controlled: state.controlled.has(area), challenged: state.challenged.get(area) }),
        ] as const,
    )
    .filter(([, keys]) => keys.controlled || keys.challenged);
  return {
    turn: state.turn,
    ...(state.result && { result: state.result }),
    coalition: { coin: state.coin, supply: setup.rules['supply-levels'][state.supply], squads: record(squads) },
    insurgents: {
      growth: state.growth,
      cells: record(state.cells.map(({ id, at, value }) => [id, { at: at.id, value }])),
    },
    areas: record(areas),
  };
}
