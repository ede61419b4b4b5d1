import { ofType } from '../../core/events';
import type { RulesFix } from '../../core/upgrade';
import { isContradictory } from './files/umpire';
import { plottedActions } from './rules/round';
import { misplacedEntries } from './rules/unused-entries';
import type { Sangin } from './types';

export const fixes: readonly RulesFix<Sangin>[] = [
  {
    reason: 'A figure can now spot its target and fire a weapon that takes a whole activation.',
    affects: ({ outcome }) => ofType(outcome?.events ?? [], 'shot').some(({ readied }) => readied !== undefined),
  },
  {
    reason: "An umpire's entry that contradicts itself, or that could change nothing, is now refused.",
    affects: ({ input, umpireFile }) =>
      Object.values(umpireFile.moves ?? {}).some(isContradictory) ||
      misplacedEntries(input.umpire, plottedActions(input), (id) => input.setup.vehicles.has(id)).length > 0,
  },
  {
    reason: 'A state now keeps only as many lines of sight as coin can read back.',
    affects: ({ outcome }) => ofType(outcome?.events ?? [], 'forgotten').length > 0,
  },
];
