import { ofType } from '../../core/events';
import type { OldTurn, RulesFix } from '../../core/upgrade';
import type { Engagement } from './events';
import { resolve } from './resolve';
import { areaOf, piecesOf } from './rules/forces';
import { enemyOf } from './rules/values';
import type { EngagementResult, Firefly } from './types';

/** The turn's engagements, which no result changes, each with what the umpire entered for it. */
function engagementsOf({ input, dice }: OldTurn<Firefly>): [Engagement, EngagementResult | undefined][] {
  const { events } = resolve({ ...input, umpire: new Map() }, dice);
  return ofType(events, 'engagement').map((one) => [one, input.umpire.get(areaOf(input.setup, one.area))]);
}

const throughTheWinners: RulesFix<Firefly> = {
  reason: 'The beaten no longer fall back into an area that the winners came from.',
  affects: (turn) =>
    engagementsOf(turn).some(([{ squads, cells }, result]) => {
      const winner = result?.winner ?? 'insurgents';
      if (winner === 'draw') return false;
      const [winners, beaten] = winner === 'coalition' ? [squads, cells] : [cells, squads];
      const stored = turn.stored ? piecesOf(turn.stored, enemyOf(winner)) : [];
      const ends = stored.filter(({ id }) => beaten.some((piece) => piece.id === id)).map(({ at }) => at);
      return [...ends, result?.retreat?.value].some((end) => end && winners.some(({ from }) => from === end.id));
    }),
};

const ofNoEffect: RulesFix<Firefly> = {
  reason: 'An entry for an area with no engagement, or a retreat for cells that are all destroyed, is now refused.',
  affects(turn) {
    const engaged = engagementsOf(turn);
    const { rules } = turn.input.setup;
    const isStray = (entry: EngagementResult): boolean =>
      !entry.winner && !engaged.some(([, result]) => result === entry);
    const isFutile = ([{ cells }, result]: (typeof engaged)[number]): boolean =>
      result?.winner === 'coalition' &&
      result.retreat !== undefined &&
      cells.every(({ id, value }) => value <= (result.cellLosses.get(id)?.value ?? rules['defeat-loss']));
    return [...turn.input.umpire.values()].some(isStray) || engaged.some(isFutile);
  },
};

export const fixes: readonly RulesFix<Firefly>[] = [throughTheWinners, ofNoEffect];
