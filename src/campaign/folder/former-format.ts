import { BadInput, type Problem } from '../../core/problems';
import type { Game } from '../../engine/editions';
import { FORMAT } from '../../input/source';

export const UPGRADE_HINT =
  'This campaign is from an earlier release. If nothing was edited, a rule has been fixed since: run `coin upgrade`.';

const UPGRADE_PROBLEM: Problem = { message: UPGRADE_HINT };

export function formatOf({ editions }: Game): number {
  return editions[0].file.format ?? 1;
}

export function isFormerFormat(game: Game): boolean {
  return formatOf(game) < FORMAT;
}

/**
 * Runs `work` on a turn that was run before. If it fails in a campaign of an older format, the error suggests `coin
 * upgrade`.
 */
export function withUpgradeHint<Value>(game: Game, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput) || error.problems.includes(UPGRADE_PROBLEM) || !isFormerFormat(game)) throw error;
    throw new BadInput([...error.problems, UPGRADE_PROBLEM], error.more);
  }
}
