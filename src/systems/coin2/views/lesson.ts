import type { Lesson } from '../../../core/system';
import type { Position } from '../../../core/turn';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import type { Operation } from '../orders/operation';
import { PHASES, type Rules, type Side } from '../rules/values';
import type { Coin2 } from '../types';

const REDEPLOY = {
  redeploy: 'Says where your pieces go if a Propaganda Turn makes them move. You can leave that to the rules.',
  'redeploy-later': 'Lets you choose the redeployment once you have seen the rest of the turn.',
  surrender: 'Ends the game as a defeat.',
};

function lessonsOf(operations: Record<string, Operation>, rules: Rules): Lesson['orders'] {
  return Object.fromEntries(Object.entries(operations).map(([kind, { lesson }]) => [kind, lesson(rules)]));
}

function redLesson(rules: Rules): Omit<Lesson, 'turn'> {
  return {
    aim: [
      `You command RED, the army. To win, control every province and clear every OPPOSE marker within ${rules.turns} turns.`,
      'Your dark counters are Military Units (MUs). The number on each is its strength (SP), and the side with more SP controls a province.',
      'The light counters are Insurgent Forces (IFs). A pale one is UNDERGROUND: it must be found before it can be attacked.',
      'You lose if the Propaganda Meter reaches 0. It falls while people OPPOSE you, and as you take losses.',
    ],
    orders: {
      ...lessonsOf(RED_OPERATIONS, rules),
      activate: `Pays ${rules.costs.activate} RP for each MU at the end of the turn. One that is not paid for cannot move or attack next turn, so keep some RP.`,
      ...REDEPLOY,
    },
  };
}

function orangeLesson(rules: Rules): Omit<Lesson, 'turn'> {
  return {
    aim: [
      `You command ORANGE, the insurgency. To win, bring the Propaganda Meter down to 0 within ${rules.turns} turns.`,
      `The meter falls by 1 each turn for every ${rules.meter['population-per-point']} population marked OPPOSE. A province's population is the number beside its name.`,
      'Your light counters are Insurgent Forces (IFs). A pale one is UNDERGROUND, and safe until RED finds it. The side with more strength (SP) controls a province.',
      "The dark counters are RED's Military Units (MUs). You lose if RED controls every province and no OPPOSE is left.",
    ],
    orders: {
      ...lessonsOf(ORANGE_OPERATIONS, rules),
      commit: 'Lets UNDERGROUND IFs join the defence if RED assaults their space.',
      ...REDEPLOY,
    },
  };
}

/** The game in a few sentences, for a newcomer's first turn against a bot. */
export function lesson({ setup: { rules } }: Position<Coin2>, side: Side): Lesson {
  return {
    ...(side === 'red' ? redLesson(rules) : orangeLesson(rules)),
    turn: [
      `Both sides secretly order ${PHASES} operations, one for each phase, and pay for them in Resource Points (RP).`,
      "In each phase ORANGE's operation runs first, then RED's. An order that the enemy has spoilt becomes a PASS.",
      'Battles are fought after the last phase. The ratio of the two strengths decides the losses, without dice.',
      `Then the meter falls, and RED pays for its MUs. Every ${rules['propaganda-every']} turns a Propaganda Turn brings aid, and hides all IFs again.`,
    ],
  };
}
