import type { Position } from '../../../core/turn';
import { counted, yamlComment, yamlWord } from '../../../core/words';
import { ALL_PASS } from '../orders/types';
import { loadedDice } from '../rules/blame';
import { groupSize, total } from '../rules/irregulars';
import { namedGroup } from '../rules/movement';
import { playTurn } from '../rules/play';
import { convoyCounts, ifDestinations, ifsMustLeave, isHaven, muDestination } from '../rules/redeployment';
import { NONE, type Side, sideName } from '../rules/setup';
import { convoyId, copyState, ifsOnMap, unitsAt } from '../rules/state';
import { startTurn } from '../rules/turn';
import { DIE, isPropagandaDue, PHASES } from '../rules/values';
import type { Coin2 } from '../types';
import { menu } from './menu';
import { turnText } from './position';
import { controlText, groupText } from './words';

const WIDTH = 110;

/** Comment lines; a long one goes on under its own indent. */
function remarks(lines: readonly string[]): string {
  const wrapped = lines.flatMap((line) => {
    const indent = `${/^ */.exec(line)?.[0]}    `;
    const rows = [''];
    for (const part of line.split(/(?<=[,;.] )/)) {
      const row = rows[rows.length - 1];
      if (row.trim() !== '' && row.length + part.length > WIDTH) rows.push(indent + part);
      else rows[rows.length - 1] += part;
    }
    return rows;
  });
  return yamlComment(wrapped.join('\n'));
}

function forces({ setup, state }: Position<Coin2>): string[] {
  return setup.spaces.flatMap(({ id, kind }, index) => {
    const space = state.spaces[index];
    const mus = unitsAt(state, index).map((unit) => {
      const { sp, active } = state.units[unit];
      const { id: mu, strength, airAssault } = setup.units[unit];
      return `${mu} ${sp}/${strength}${airAssault ? ' air assault' : ''}${active ? '' : ' INACTIVE'}`;
    });
    const convoys = state.convoys
      .filter(({ at }) => at === index)
      .map(({ number, depleted }) => `Convoy ${convoyId(number)}${depleted ? ' depleted' : ''}`);
    const orange = [
      ...(groupSize(space) > 0 ? [groupText(namedGroup(space))] : []),
      ...(space.bases > 0 ? [counted(space.bases, 'Base')] : []),
    ];
    const markers = [
      kind === 'province' ? controlText(space.control) : '',
      space.oppose ? 'OPPOSE' : '',
      space.sabotaged ? 'sabotaged' : '',
    ];
    const line = [markers.filter(Boolean), [...mus, ...convoys], orange].map((part) => part.join(', ')).filter(Boolean);
    return line.length > 0 ? `  ${id}: ${line.join('; ')}` : [];
  });
}

/** The position in which a side would redeploy if both passed: depleted Convoys are gone by then (F11). */
function beforeRedeployment({ setup, state }: Position<Coin2>, side: Side): Position<Coin2> | undefined {
  const turn = startTurn(setup, copyState(state), ALL_PASS, loadedDice(DIE));
  let reached = false;
  turn.referee = {
    holdsStrike: () => false,
    settleBattles: () => true,
    mayRedeploy: (_, next) => {
      reached = next === side;
      return !reached;
    },
  };
  playTurn(turn);
  return reached ? { setup, state: turn.state } : undefined;
}

function redeployment(position: Position<Coin2>, side: Side): string[] {
  const then = beforeRedeployment(position, side);
  if (!then) return ['As things stand, the campaign would end before the Redeployment.'];
  if (side === 'orange') return orangeRedeployment(then);
  const depleted = position.state.convoys.filter((convoy) => convoy.depleted).map(({ number }) => convoyId(number));
  return [
    ...(depleted.length > 0 ? [`Depleted Convoys are removed before the Redeployment: ${depleted.join(', ')}.`] : []),
    ...redRedeployment(then),
  ];
}

function redRedeployment({ setup, state }: Position<Coin2>): string[] {
  const convoys = convoyCounts(state);
  const idle: string[] = [];
  const moves = state.units.flatMap(({ at }, unit) => {
    if (at === NONE || convoys[at] > 0) return [];
    const { id } = setup.units[unit];
    const to = muDestination(setup, state, convoys, at);
    if (to === NONE) {
      idle.push(id);
      return [];
    }
    const others = setup.spaces[at].adjacent
      .filter((space) => convoys[space] > 0 && space !== to)
      .map((space) => setup.spaces[space].id);
    return `  ${yamlWord(id)}: ${yamlWord(setup.spaces[to].id)}${others.length > 0 ? `  # or ${others.join(', ')}` : ''}`;
  });
  return [
    idle.length > 0
      ? `As things stand, these would stand down even if paid for, having no Convoy in reach: ${idle.join(', ')}.`
      : 'As things stand, no MU would stand down.',
    ...(moves.length > 0
      ? ['These would redeploy to a Convoy. To choose where, or write "redeploy: later":', 'redeploy:', ...moves]
      : ['No MU would redeploy.']),
  ];
}

function orangeRedeployment({ setup, state }: Position<Coin2>): string[] {
  const id = (space: number): string => yamlWord(setup.spaces[space].id);
  const spaces = [...setup.spaces.keys()];
  const defaults = ifDestinations(setup, state);
  const moves = spaces.filter((space) => ifsMustLeave(setup, state, space) && defaults[space] !== NONE);
  if (moves.length === 0) return ['As things stand, no IF would redeploy.'];
  const havens = spaces.filter((space) => isHaven(setup, state, space)).map(id);
  return [
    `As things stand, these IFs would redeploy. They may go to any of ${havens.join(', ')}. To choose, or write "redeploy: later":`,
    'redeploy:',
    ...moves.map((space) => `  ${id(space)}: ${id(defaults[space])}`),
  ];
}

function standingChoice({ setup, state }: Position<Coin2>, side: Side): string[] {
  if (side === 'red') {
    const cost = `ACTIVATE costs ${setup.rules.costs.activate} RP an MU, after the battles. An MU not paid for is INACTIVE next turn.`;
    const active = counted(state.units.filter((mu) => mu.active).length, 'MU');
    return [
      remarks([cost, `Write a list by priority, or all, active (the ${active} ACTIVE now) or none.`]),
      'activate: active',
    ];
  }
  const hidden = setup.spaces.filter(
    ({ kind }, space) => kind !== 'sanctuary' && total(state.spaces[space].underground) > 0,
  );
  const entries = (hidden.length > 0 ? hidden.map(({ id }) => yamlWord(id)) : ['SPACE']).map((id) => `  ${id}: none`);
  return [
    remarks([
      'UNDERGROUND IFs that join the defence against an ASSAULT: all, none, a count, or later.',
      'commit:',
      ...entries,
    ]),
  ];
}

export function template(position: Position<Coin2>, side: Side): string {
  const { setup, state } = position;
  const pool = counted(setup.rules.pool - ifsOnMap(state), 'IF');
  const sections = [
    [
      remarks([
        `${sideName(side)}'s orders for ${setup.name}. ${turnText(position)}.`,
        `RED has ${state.rp.red} RP and ORANGE ${state.rp.orange}, of at most ${setup.rules['rp-cap']}. The meter is at ${state.meter}. The pool has ${pool} left.`,
        ...forces(position),
      ]),
      `turn: ${state.turn}`,
    ],
    [
      remarks(['One operation for each phase. ORANGE acts first in each.']),
      'operations:',
      ...Array.from({ length: PHASES }, () => '  - pass'),
    ],
    [remarks(['The operations, and where each is legal as the turn begins:', ...menu(startTurn(setup, state), side)])],
    standingChoice(position, side),
    ...(isPropagandaDue(setup.rules, state.turn) ? [[remarks(redeployment(position, side))]] : []),
    [
      remarks([
        'Any text of your own, mixed into sealed dice so that nobody can know the rolls beforehand:',
        'word: TEXT',
      ]),
    ],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
