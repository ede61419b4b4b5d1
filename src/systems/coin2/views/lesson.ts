import type { Lesson } from '../../../core/system';
import type { Position } from '../../../core/turn';
import type { Side } from '../rules/setup';
import { PHASES, type Rules } from '../rules/values';
import type { Coin2 } from '../types';

const REDEPLOY = {
  redeploy: 'Says where your pieces go if a Propaganda Turn makes them move. You can leave that to the rules.',
  'redeploy-later': 'Lets you choose the redeployment once you have seen the rest of the turn.',
  surrender: 'Ends the game as a defeat.',
};

function redLesson(rules: Rules): Omit<Lesson, 'turn'> {
  return {
    aim: [
      `You command RED, the army. To win, control every province and clear every OPPOSE marker within ${rules.turns} turns.`,
      'Your dark counters are Military Units (MUs). The number on each is its strength (SP), and the side with more SP controls a province.',
      'The light counters are Insurgent Forces (IFs). A pale one is UNDERGROUND: it must be found before it can be attacked.',
      'You lose if the Propaganda Meter reaches 0. It falls while people OPPOSE you, and as you take losses.',
    ],
    orders: {
      suppress: 'Clears OPPOSE from provinces that you control, which slows the fall of the meter.',
      march: `Moves up to ${rules['mus-per-move']} MUs, or a Convoy, to the next space or any distance by road (LoC).`,
      'air-lift': 'Flies air assault MUs to any province.',
      airstrike: 'Kills ACTIVE IFs at no risk to you, but turns the province to OPPOSE.',
      'route-clearance': 'Sends an MU onto a road (LoC) to find the IFs there and attack them.',
      sortie: 'Lets one MU move a step, search for IFs and attack them alone.',
      sweep: `Finds UNDERGROUND IFs, one for every ${rules['sweep-sp']} SP that you have there, so that they can be attacked.`,
      assault: 'Attacks the ACTIVE IFs in a province with all your ACTIVE MUs there, after the last phase.',
      convoy: 'Builds a Convoy, which earns RP and repairs MUs.',
      replenish: 'Spends a Convoy to bring damaged MUs back to full strength. It costs a point of the meter.',
      logistics: 'Earns RP from your Convoys and roads. It is your main income, so order it in most turns.',
      pass: 'Does nothing in this phase, and earns a little.',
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
      rally: 'Recruits IFs in a sanctuary or where people OPPOSE, or trades two IFs for a Base, which recruits more.',
      reinforce: 'Makes the IFs at a Base much stronger.',
      liberate: 'Turns provinces that you control to OPPOSE. This is what brings the meter down.',
      march: 'Moves IFs into one space from the spaces next to it. An empty province is yours with a single IF.',
      offensive: 'Attacks all the MUs in a province with all your IFs there, after the last phase.',
      ambush: 'Attacks one MU, or a Convoy, with UNDERGROUND IFs.',
      tax: 'Earns RP from provinces that you control or that OPPOSE. One IF in each comes out of hiding.',
      pass: 'Does nothing in this phase, and earns a little.',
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
