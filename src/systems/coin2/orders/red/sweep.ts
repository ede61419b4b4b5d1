import { expose, namedCounts, total, weakest } from '../../rules/irregulars';
import { spaceId, type Turn } from '../../rules/turn';
import { inEachSpace } from '../operation';

export const sweep = inEachSpace('sweep', {
  sentence: 'SWEEP {spaces}',
  byAllMus: true,
  lesson: (rules) =>
    `Finds UNDERGROUND IFs, one for every ${rules['sweep-sp']} SP that you have there, so that they can be attacked.`,
  cost: (rules) => rules.costs.sweep,
  check: ({ activeSp, underground }) => {
    if (activeSp === 0) return 'no-active-mu';
    return total(underground) > 0 ? undefined : 'no-underground-if';
  },
  act: (turn, space) => search(turn, space, turn.state.spaces[space].activeSp, turn.rules['sweep-sp']),
});

/** Exposes one IF for every `per` SP, weakest first (H1, H2). */
export function search(turn: Turn, space: number, sp: number, per: number): void {
  const there = turn.state.spaces[space];
  if (total(there.underground) === 0) return;
  const found = weakest(there.underground, Math.floor(sp / per));
  expose(there, found);
  turn.log?.push({ type: 'searched', space: spaceId(turn, space), sp, per, found: namedCounts(found) });
}
