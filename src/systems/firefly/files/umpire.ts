import type { Path, Problems } from '../../../core/problems';
import type { UmpireFile } from '../../../generated/firefly';
import type { Firefly, Setup, TableResult } from '../model';
import { cellIds, namedEntries, namedItems } from './entries';

type Written = NonNullable<UmpireFile['engagements']>[string];

export function readResults(setup: Setup, file: UmpireFile, problems: Problems): Firefly['umpire'] {
  const results: Firefly['umpire'] = new Map();
  for (const [area, written, path] of namedEntries(file.engagements, setup.names.areas, ['engagements'], problems)) {
    const details = readDetails(setup, written, path, problems);
    // A form with no winner yet is still awaited.
    if (written.winner) results.set(area, { path, winner: written.winner, ...details });
  }
  return results;
}

function readDetails(
  { names }: Setup,
  written: Written,
  at: Path,
  problems: Problems,
): Omit<TableResult, 'path' | 'winner'> {
  const casualties = namedEntries(written.casualties, names.squads, [...at, 'casualties'], problems);
  const losses = namedEntries(written['cell-losses'], cellIds, [...at, 'cell-losses'], problems);
  const retreatPath = [...at, 'retreat'];
  const retreat = written.retreat === undefined ? undefined : names.areas.get(written.retreat, retreatPath, problems);
  return {
    vp: { coalition: written.vp?.coalition ?? 0, insurgents: written.vp?.insurgents ?? 0 },
    casualties: new Map(
      casualties.map(([{ id }, { kia = 0, pow = 0, serious = 0 }, path]) => [
        id,
        { value: { kia, pow, serious }, path },
      ]),
    ),
    cellLosses: new Map(losses.map(([{ id }, value, path]) => [id, { value, path }])),
    assets: namedItems(written.assets, names.assets, [...at, 'assets'], problems),
    retreat: retreat && { value: retreat, path: retreatPath },
  };
}
