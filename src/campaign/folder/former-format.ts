import { BadInput, type Problem } from '../../core/problems';
import type { System } from '../../core/system';
import type { Upgrade } from '../../core/upgrade';
import type { Game } from '../../engine/editions';
import { FORMAT } from '../../input/source';

export const UPGRADE_HINT =
  'This campaign is from an earlier release. If nothing was edited, a rule has been fixed since: run `coin upgrade`.';

const UPGRADE_PROBLEM: Problem = { message: UPGRADE_HINT };

export function formatOf({ editions }: Game): number {
  return editions[0].file.format ?? 1;
}

/** The loaders of the rules fixes that came after the release of `format`. */
export function fixesSince({ upgrade }: System, format: number): Upgrade['fixes'][number][] {
  return Object.entries(upgrade.fixes).flatMap(([last, load]) => (Number(last) >= format ? load : []));
}

/** Whether a rules fix may be why a turn of this campaign no longer plays as it did. */
export function predatesFixes(game: Game): boolean {
  return fixesSince(game.system, formatOf(game)).length > 0;
}

export function isFormerFormat(game: Game): boolean {
  return formatOf(game) < FORMAT;
}

/**
 * Runs `work` on a turn that was run before. If it fails in a campaign from before a rules fix, the error suggests `coin
 * upgrade`.
 */
export function withUpgradeHint<Value>(game: Game, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput) || error.problems.includes(UPGRADE_PROBLEM) || !predatesFixes(game)) throw error;
    throw new BadInput([...error.problems, UPGRADE_PROBLEM], error.more);
  }
}
