import { sum } from '../../../core/collections';
import { type Block, heading, paragraph, table } from '../../../core/document';
import { fold } from '../../../core/names';
import { lookUp, type OddsQuestion } from '../../../core/odds';
import type { Position } from '../../../core/turn';
import { listed, quoted } from '../../../core/words';
import { ALL, ALL_PASS } from '../orders/types';
import { PITCHED, traitsOf } from '../rules/battles/kinds';
import { matchupOf, muster } from '../rules/battles/muster';
import { matrixResult } from '../rules/battles/result';
import type { Ratio } from '../rules/battles/rows';
import { groupStrength, merged, namedCounts } from '../rules/irregulars';
import { isProvince, unitIds } from '../rules/position';
import { type Battle, startTurn } from '../rules/turn';
import { enemyOf, NONE, PHASES, SIDES, type Side, sideName } from '../rules/values';
import type { Coin2, Setup } from '../types';
import { ifTypes } from '../views/words';
import { type Approach, approaches } from './approaches';

interface Threat {
  side: Side;
  force: string;
  sp: number;
  /** Ids of the spaces where it stands after each phase, from its origin on. */
  route: string[];
  phases: number;
  rp: number;
  /** The row of its attack; null where there is no province, no defender or no phase left for one. */
  ratio: Ratio | null;
}

function ratioOnArrival(setup: Setup, side: Side, { state, route }: Approach, space: number): Ratio | null {
  if (!isProvince(setup, space) || route.length > PHASES) return null;
  const turn = startTurn(setup, state, { ...ALL_PASS, orange: { operations: [], commit: new Map([[space, ALL]]) } });
  const battle: Battle = { name: '', kind: PITCHED[side], space, unit: NONE, ambushers: 0, cost: 0 };
  const forces = muster(turn, battle);
  return typeof forces === 'string' ? null : matrixResult(setup.rules, matchupOf(turn, battle, forces)).ratio;
}

function threatsTo(position: Position<Coin2>, side: Side, space: number): Threat[] {
  const { setup, state } = position;
  return approaches(position, side, space).map((approach) => {
    const { force, route, rp } = approach;
    const isIfs = 'active' in force;
    return {
      side,
      force: isIfs ? ifTypes(namedCounts(merged(force))) : listed(unitIds(setup, force)),
      sp: isIfs ? groupStrength(force, setup.rules.strengths) : sum(force.map((unit) => state.units[unit].sp)),
      route: route.map((step) => setup.spaces[step].id),
      phases: route.length - 1,
      rp,
      ratio: ratioOnArrival(setup, side, approach, space),
    };
  });
}

function blocksOf({ setup, state }: Position<Coin2>, side: Side, space: number, threats: readonly Threat[]): Block[] {
  const title = heading(`${sideName(side)} forces that can reach ${setup.spaces[space].name}`, 3);
  if (threats.length === 0) return [title, paragraph('None can, this turn.')];
  const rows = threats.map(({ force, sp, route, phases, rp, ratio }) => [
    `${force} (${sp} SP)`,
    phases === 0 ? 'there now' : (setup.spaceNames.nameOf(route[0]) ?? ''),
    phases,
    rp,
    ratio ?? 'none',
  ]);
  const attack = PITCHED[side];
  return [
    title,
    table(['Force', 'From', 'Phases', 'RP', 'Ratio'], rows),
    paragraph(
      `${sideName(side)} has ${state.rp[side]} RP now. Each force comes by itself and leaves the rearguard that it must, while ${sideName(enemyOf(side))} stands still. `,
      `The ratio is that of an ${traitsOf({ kind: attack }).title}, together with the forces already there, against every defender. It takes one more phase and ${setup.rules.costs[attack]} RP.`,
    ),
  ];
}

export const reach: OddsQuestion<Coin2> = {
  name: 'reach',
  description: 'which enemy forces can reach a space this turn, at what cost and ratio',
  example: '--space Baghlan --side orange',
  options: [
    { name: 'space', value: 'SPACE', description: 'the space to reach', required: true },
    { name: 'side', value: 'red|orange', description: "your own side (default: show both sides' forces)" },
  ],
  page: { title: 'Who can reach it?', about: 'space' },
  answer(position, asked) {
    if (position.state.result) asked.refuse('The campaign is over. Name an earlier turn with --turn.');
    const space = lookUp(asked, position.setup.spaceNames, asked.text('space') ?? '');
    const own = asked.text('side');
    const sides = SIDES.filter((side) => own === undefined || enemyOf(side) === fold(own));
    if (own !== undefined && sides.length === 0) asked.refuse(`--side cannot be ${quoted(own)}. Write red or orange.`);
    const threats = sides.map((side) => threatsTo(position, side, space));
    return {
      blocks: sides.flatMap((side, index) => blocksOf(position, side, space, threats[index])),
      data: { space: position.setup.spaces[space].id, forces: threats.flat() },
    };
  },
};
