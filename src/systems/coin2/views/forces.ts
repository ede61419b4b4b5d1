import type { Position } from '../../../core/turn';
import { counted } from '../../../core/words';
import { beforeRedeployment } from '../rules/forecast';
import { namedGroup } from '../rules/movement';
import { convoyId, ifsOnMap, unitsAt } from '../rules/position';
import { convoyCounts, redeployers, standsDown } from '../rules/redeployment';
import { isPropagandaDue, NONE, type Side } from '../rules/values';
import type { Coin2, Setup, State } from '../types';
import { turnText } from './position';
import { controlText, groupText } from './words';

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
    ...pieces(position),
    ...(isPropagandaDue(setup.rules, state.turn) ? redeployment(position, side) : []),
  ];
}
