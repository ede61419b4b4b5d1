import { namedEntries, namedItems } from '../../../core/entries';
import type { Path, Problems } from '../../../core/problems';
import type { Position } from '../../../core/turn';
import type { UmpireFile } from '../../../generated/firefly';
import type { EngagementResult, Firefly, Setup } from '../types';
import { cellIds } from './cells';

type Written = NonNullable<UmpireFile['engagements']>[string];

export function readUmpire({ setup }: Position<Firefly>, file: UmpireFile, problems: Problems): Firefly['umpire'] {
  const entries = namedEntries(setup.names.areas, file.engagements, ['engagements'], problems);
  return new Map(entries.map(([area, written, path]) => [area, readResult(setup, written, path, problems)]));
}

function readResult({ names }: Setup, written: Written, at: Path, problems: Problems): EngagementResult {
  const casualties = namedEntries(names.squads, written.casualties, [...at, 'casualties'], problems);
  const losses = namedEntries(cellIds, written['cell-losses'], [...at, 'cell-losses'], problems);
  const assets = namedItems(names.assets, written.assets, [...at, 'assets'], problems);
  const retreatPath = [...at, 'retreat'];
  const retreat = written.retreat === undefined ? undefined : names.areas.get(written.retreat, retreatPath, problems);
  return {
    path: at,
    winner: written.winner,
    vp: { coalition: written.vp?.coalition ?? 0, insurgents: written.vp?.insurgents ?? 0 },
    casualties: new Map(
      casualties.map(([{ id }, { kia = 0, pow = 0, serious = 0 }, path]) => [
        id,
        { value: { kia, pow, serious }, path },
      ]),
    ),
    cellLosses: new Map(losses.map(([id, value, path]) => [id, { value, path }])),
    assets: assets.map(([value, path]) => ({ value, path })),
    retreat: retreat && { value: retreat, path: retreatPath },
  };
}
