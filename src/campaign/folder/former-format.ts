import { BadInput } from '../../core/problems';
import type { Game } from '../../engine/editions';

export const UPGRADE_HINT =
  'This campaign has format 1. If nothing was edited, a rule has been fixed since: run `coin upgrade`.';

export function isFormerFormat({ editions }: Game): boolean {
  return (editions[0].file.format ?? 1) === 1;
}

/** For `work` on a turn that has been run before. If today's rules refuse what format 1 took, it names the mend. */
export function withUpgradeHint<Value>(game: Game, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput) || error.message.includes(UPGRADE_HINT) || !isFormerFormat(game)) throw error;
    throw new BadInput([...error.problems, { message: UPGRADE_HINT }], error.more);
  }
}
