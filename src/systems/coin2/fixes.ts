import { ofType } from '../../core/events';
import { type OldTurn, type RulesFix, refusedIn } from '../../core/upgrade';
import { resolve } from './resolve';
import type { Turn } from './rules/turn';
import { isWanted, playPhasesOnCopy, spacesHeld } from './rules/umpiring/plan';
import { withLateChoices } from './rules/umpiring/umpire';
import type { Coin2 } from './types';

/** The phases, with AIRSTRIKEs held as today's rules hold them, or with none held. */
function phasesOf({ input: given, dice }: OldTurn<Coin2>, holding: boolean): { turn: Turn; held: Set<number> } {
  const input = { ...given, ...withLateChoices(given.orders, given.umpire) };
  const held = spacesHeld(input, dice);
  return { turn: playPhasesOnCopy(input, input.orders, dice, holding ? held : new Set()).turn, held };
}

/** Two battles touch each other only through a shared space, or by ending the campaign. */
function affectsBattleOrder(old: OldTurn<Coin2>): boolean {
  const { input, outcome, stored } = old;
  const { turn, held } = phasesOf(old, true);
  const endings = [stored?.result, ...ofType(outcome?.events ?? [], 'ended')];
  const meterRanOut = endings.some((ending) => ending?.reason === 'meter');
  return turn.battles.some(
    (first, index) =>
      isWanted(input.umpire, first.name) &&
      turn.battles.slice(index + 1).some((later) => {
        const together = later.space === first.space;
        if (!isWanted(input.umpire, later.name)) return together || meterRanOut;
        // An attack on hidden IFs may now get them from a battle declared later, and so keeps its AIRSTRIKE.
        return (
          together &&
          held.has(first.space) &&
          ofType(outcome?.events ?? [], 'lapsed').some(({ battle }) => battle === first.name)
        );
      }),
  );
}

function affectsHiddenTarget(old: OldTurn<Coin2>): boolean {
  const { turn, held } = phasesOf(old, false);
  return ofType(turn.log ?? [], 'skipped').some(
    ({ reason, space }) =>
      reason === 'no-active-if' && [...held].some((index) => turn.setup.spaces[index].id === space),
  );
}

/** Only between an L1R and an L2 do the lowest level and the weakest type differ. */
function affectsExtraIf({ outcome }: OldTurn<Coin2>): boolean {
  const events = outcome?.events ?? [];
  return ofType(events, 'seen').some(({ battle, extraIf }) => {
    const fought = ofType(events, 'battle').find((event) => event.battle === battle)?.sides.ifs;
    const lost = ofType(events, 'losses').find((event) => event.battle === battle)?.ifs;
    return extraIf && lost?.L1R && (fought?.underground.L2 ?? 0) + (fought?.active.L2 ?? 0) > (lost.L2 ?? 0);
  });
}

function affectsIdleAnswer({ input, dice }: OldTurn<Coin2>): boolean {
  const [key, , detail] = refusedIn(() => resolve({ ...input, stateOnly: true }, dice))[0] ?? [];
  return key === 'commit' || key === 'redeploy' || (key === 'forces' && detail === undefined);
}

export const fixes: readonly RulesFix<Coin2>[] = [
  {
    reason: 'Simulated battles are now settled before those fought by hand (ruling D3).',
    affects: affectsBattleOrder,
  },
  {
    reason: 'An AIRSTRIKE now supports a battle fought by hand even if every IF is UNDERGROUND (ruling H12).',
    affects: affectsHiddenTarget,
  },
  {
    reason: 'The extra IF that ORANGE loses for failing is now of the lowest level (ruling M7).',
    affects: affectsExtraIf,
  },
  {
    reason: 'ORANGE can no longer accomplish the mission of an OFFENSIVE while RED holds its outposts (ruling M8).',
    affects: ({ input }) =>
      [...input.umpire.battles.values()].some(({ seen }) => seen?.outposts === 'held' && seen.objectives.orange),
  },
  {
    reason:
      'A commit, a redeploy or a choice of forces in umpire.yaml is now refused if it can have no effect (ruling A4).',
    affects: affectsIdleAnswer,
  },
];
