import type { Reason } from '../../events';
import { expose, namedCounts, total, weakest } from '../../rules/irregulars';
import { changeRp, spaceId, type Turn } from '../../rules/turn';
import type { Space } from '../../types';
import { operation, provincesShape, runInEach, skip } from '../operation';
import type { OrangeOrderOf } from '../types';

/** It takes a hidden IF, in a province that is OPPOSE or that ORANGE controls (C17). */
export function checkTax(there: Space): Reason | undefined {
  if (total(there.underground) === 0) return 'no-underground-if';
  return there.oppose || there.control === 'orange' ? undefined : 'not-taxable';
}

/** Population and Bases both pay (C16). */
export function taxIncome({ setup, state, rules: { income } }: Turn, space: number): number {
  return (
    setup.spaces[space].population * income['tax-per-population'] + state.spaces[space].bases * income['tax-per-base']
  );
}

function collect(turn: Turn, space: number): void {
  const there = turn.state.spaces[space];
  const collector = weakest(there.underground, 1);
  expose(there, collector);
  const rp = taxIncome(turn, space);
  turn.log?.push({
    type: 'taxed',
    space: spaceId(turn, space),
    population: turn.setup.spaces[space].population,
    bases: there.bases,
    rp,
    exposed: namedCounts(collector),
  });
  changeRp(turn, 'orange', rp, 'operation');
}

const IN_EACH = { cost: () => 0, check: checkTax, act: collect };

export const tax = operation<OrangeOrderOf<'tax'>>({
  kind: 'tax',
  shapes: [provincesShape('TAX {spaces}', checkTax)],
  lesson: () => 'Earns RP from provinces that you control or that OPPOSE. One IF in each comes out of hiding.',
  cost: IN_EACH.cost,
  price: () => 'gains RP, once a turn',
  possible: (turn) => !turn.taxRan,

  run(turn, { spaces }) {
    if (turn.taxRan) return skip(turn, 'once-a-turn');
    // Only a TAX that ran uses the limit (C8).
    turn.taxRan = runInEach(turn, spaces, IN_EACH);
    return turn.taxRan;
  },
});
