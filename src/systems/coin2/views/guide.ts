import type { Lesson } from '../../../core/system';
import type { Position } from '../../../core/turn';
import { counted } from '../../../core/words';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import type { Operation } from '../orders/operation';
import type { Activate } from '../orders/red/activate';
import { beforeRedeployment } from '../rules/forecast';
import { namedGroup } from '../rules/movement';
import { convoyId, ifsOnMap, unitsAt } from '../rules/position';
import { convoyCounts, redeployers, standsDown } from '../rules/redeployment';
import { isPropagandaDue, NONE, PHASES, type Rules, SIDES, type Side } from '../rules/values';
import type { Coin2, Setup, State } from '../types';
import { turnText } from './position';
import { controlText, groupText, penaltyText } from './words';

function pieces({ setup, state }: Position<Coin2>): string[] {
  return setup.spaces.flatMap(({ name, kind }, index) => {
    const space = state.spaces[index];
    const mus = unitsAt(state, index).map((unit) => {
      const { sp, active } = state.units[unit];
      const { id, strength, airAssault } = setup.units[unit];
      return `${id} ${sp}/${strength}${airAssault ? ' air assault' : ''}${active ? '' : ' INACTIVE'}`;
    });
    const convoys = state.convoys
      .filter(({ at }) => at === index)
      .map(({ number, depleted }) => `Convoy ${convoyId(number)}${depleted ? ' depleted' : ''}`);
    const orange = [
      ...(space.ifs > 0 ? [groupText(namedGroup(space))] : []),
      ...(space.bases > 0 ? [counted(space.bases, 'Base')] : []),
    ];
    const markers = [
      kind === 'province' ? controlText(space.control) : '',
      space.oppose ? 'OPPOSE' : '',
      space.sabotaged ? 'sabotaged' : '',
    ];
    const line = [markers.filter(Boolean), [...mus, ...convoys], orange].map((part) => part.join(', ')).filter(Boolean);
    return line.length > 0 ? `${name}: ${line.join('; ')}` : [];
  });
}

function defaultMoves(setup: Setup, state: State, side: Side): string {
  const moves = redeployers({ setup, state }, side).flatMap(({ key, fallback }) => {
    const who = side === 'red' ? setup.units[key].id : setup.spaces[key].name;
    return fallback === NONE ? [] : `${who} to ${setup.spaces[fallback].name}`;
  });
  if (moves.length === 0) return side === 'red' ? 'No MU would redeploy.' : 'As things stand, no IF would redeploy.';
  return `Unless you choose otherwise, these ${side === 'red' ? '' : 'IFs '}would redeploy: ${moves.join(', ')}.`;
}

function standingDown(setup: Setup, state: State): string {
  const convoys = convoyCounts(state);
  const idle = setup.units.filter((_, unit) => standsDown(setup, state, convoys, state.units[unit].at));
  if (idle.length === 0) return 'As things stand, no MU would stand down.';
  return `As things stand, these would stand down even if paid for, having no Convoy in reach: ${idle.map(({ id }) => id).join(', ')}.`;
}

function redeployment(position: Position<Coin2>, side: Side): string[] {
  const then = beforeRedeployment(position.setup, position.state, side);
  if (!then) return ['As things stand, the campaign would end before the Redeployment.'];
  if (side === 'orange') return [defaultMoves(position.setup, then, side)];
  const depleted = position.state.convoys.filter((convoy) => convoy.depleted).map(({ number }) => convoyId(number));
  return [
    ...(depleted.length > 0 ? [`Depleted Convoys are removed before the Redeployment: ${depleted.join(', ')}.`] : []),
    standingDown(position.setup, then),
    defaultMoves(position.setup, then, side),
  ];
}

export function forces(position: Position<Coin2>, side: Side): string[] {
  const { setup, state } = position;
  const pool = counted(setup.rules.pool - ifsOnMap(state), 'IF');
  return [
    `${turnText(position)}. ORANGE acts first in each phase.`,
    `RED has ${state.rp.red} RP and ORANGE ${state.rp.orange}, of at most ${setup.rules['rp-cap']}. The meter is at ${state.meter}. The pool has ${pool} left.`,
    ...state.penalties[side].map((text) => `Your penalty: ${text}`),
    ...pieces(position),
    ...(isPropagandaDue(setup.rules, state.turn) ? redeployment(position, side) : []),
  ];
}

/** A player who copied "those ACTIVE now" each week would never wake an MU. */
const ACTIVATE_ALL: Activate = { kind: 'activate', which: 'all', units: [] };

const REDEPLOY = {
  redeploy: 'Says where your pieces go if they must move.',
  'redeploy-later': 'Lets you choose the redeployment once you have seen the rest of the turn.',
  surrender: 'Concedes the game to the other side.',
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
      activate: 'Keeps MUs able to move and attack, so save some RP for it.',
      ...REDEPLOY,
    },
    ending: [ACTIVATE_ALL],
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
      commit: 'Trades the safety of hiding for a stronger defence.',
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

export function announcements({ penalties }: Coin2['umpireFile']): string[] {
  return SIDES.flatMap((side) => (penalties?.[side] ?? []).map((text) => penaltyText(side, text)));
}
