import { type Finder, locatedEntries, namedEntries, namedItems, namedOptional } from '../../../core/entries';
import type { Path, Problems } from '../../../core/problems';
import type { UmpireFile } from '../../../generated/firefly';
import type { Casualties } from '../events';
import type { EngagementResult, Firefly, Position, Setup } from '../types';
import { cellIds } from './cells';

type Written = NonNullable<UmpireFile['engagements']>[string];

const UNHURT: Casualties = { kia: 0, pow: 0, serious: 0 };

export function readUmpire({ setup }: Position, file: UmpireFile, problems: Problems): Firefly['umpire'] {
  const entries = namedEntries(setup.names.areas, file.engagements, ['engagements'], problems);
  return new Map(entries.map(([area, written, path]) => [area, readResult(setup, written, path, problems)]));
}

function readResult({ names }: Setup, written: Written, at: Path, problems: Problems): EngagementResult {
  const squadIds: Finder<string> = { get: (...typed) => names.squads.get(...typed)?.id };
  const retreatPath = [...at, 'retreat'];
  const retreat = namedOptional(names.areas, written.retreat, retreatPath, problems);
  return {
    path: at,
    winner: written.winner,
    vp: { ...written.vp },
    casualties: locatedEntries(squadIds, written.casualties, [...at, 'casualties'], problems, (men) => ({
      ...UNHURT,
      ...men,
    })),
    report: written.report,
    cellLosses: locatedEntries(cellIds, written['cell-losses'], [...at, 'cell-losses'], problems, (loss) => loss),
    assets: namedItems(names.assets, written.assets, [...at, 'assets'], problems).map(([value, path]) => ({
      value,
      path,
    })),
    retreat: retreat && { value: retreat, path: retreatPath },
  };
}
