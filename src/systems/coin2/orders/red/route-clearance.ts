import type { Shape } from '../../../../core/orders/form';
import { flag } from '../../../../core/orders/terms';
import type { Reason } from '../../events';
import { moveMus } from '../../rules/movement';
import { isAdjacent } from '../../rules/position';
import type { Turn } from '../../rules/turn';
import { isListed, type Operation, operation, pay, skip } from '../operation';
import { LOC, MU } from '../terms';
import type { Clearance, RedOrderOf } from '../types';
import { declareFreeAssault } from './assault';
import { checkMover, leaveRearguard, moversAt } from './movers';
import { search } from './sweep';

function checkLoc(turn: Turn, loc: number): Reason | undefined {
  if (turn.setup.spaces[loc].kind !== 'loc') return 'not-loc';
  return turn.state.spaces[loc].ifs > 0 ? undefined : 'no-if';
}

/** The MUs that could clear a LoC, leave-behind aside. */
function clearers(turn: Turn, loc: number): number[] {
  const units = moversAt(turn, loc, false);
  for (const space of turn.setup.spaces[loc].adjacent) units.push(...moversAt(turn, space, false));
  return units;
}

/** The MU stands on the LoC or moves onto it, and searches it (H6). */
function clear(turn: Turn, { space: loc, unit }: Clearance, done: readonly Clearance[]): boolean {
  const mu = turn.state.units[unit];
  const noTarget = checkLoc(turn, loc);
  if (noTarget) return skip(turn, noTarget, loc);
  const unfit = done.some((entry) => entry.unit === unit) ? 'already-used' : checkMover(turn, unit, false);
  if (unfit) return skip(turn, unfit, loc, unit);
  const moves = mu.at !== loc;
  if (moves && !isAdjacent(turn.setup, mu.at, loc)) return skip(turn, 'not-adjacent', loc, unit);
  if (moves && leaveRearguard(turn, [unit], loc).length === 0) return false;
  if (!pay(turn, routeClearance.cost(turn.rules), loc)) return false;
  if (moves) moveMus(turn, [unit], [loc], 'route-clearance');
  search(turn, loc, mu.sp, turn.rules['clearance-sp']);
  return true;
}

type Order = RedOrderOf<'route-clearance'>;

const ASSAULT = flag(
  '(to assault)',
  ...['', 'with ', 'take ', 'taking ', 'using '].flatMap((verb) => [`${verb}assault`, `${verb}free assault`]),
  'assault there',
  'assaulting',
);

const CLEARANCE: Shape<Turn, Clearance, Order> = {
  sentence: 'of {space} by {unit} [{assault}]',
  label: 'Clear another LoC',
  slots: {
    space: {
      one: LOC,
      key: 'loc',
      prompt: 'Which LoC?',
      leads: ['on', 'in', 'at', 'to', 'onto', 'along', '→'],
      allows: (turn, loc, _, { entries }) => !checkLoc(turn, loc) && !isListed(entries, loc),
    },
    unit: {
      one: MU,
      prompt: 'By which MU?',
      among: (turn, { space }) => clearers(turn, space),
      allows: (_, unit, __, { entries }) => !entries.some((entry) => entry.unit === unit),
    },
    assault: {
      one: ASSAULT,
      absent: false,
      prompt: 'Does this MU make the free ASSAULT? If none is named, the first does.',
      allows: (_, __, ___, { entries }) => !entries.some((entry) => entry.assault),
    },
  },
};

export const routeClearance: Operation<Order> = operation({
  kind: 'route-clearance',
  shapes: [
    { sentence: 'ROUTE CLEARANCE {entries}', slots: { entries: { entries: [CLEARANCE], prompt: 'Is that all?' } } },
  ],
  per: 'a LoC',
  attacks: true,
  lesson: () => 'Sends an MU onto a road (LoC) to find the IFs there and attack them.',
  cost: (rules) => rules.costs['route-clearance'],

  run(turn, { entries }) {
    if (entries.length === 0) return skip(turn, 'nothing-named');
    const done: Clearance[] = [];
    entries.forEach((entry, index) => {
      if (isListed(entries, entry.space, index)) skip(turn, 'repeated', entry.space);
      else if (clear(turn, entry, done)) done.push(entry);
    });
    // RED cannot decline the free ASSAULT (H7).
    const target = done.find((entry) => entry.assault) ?? done[0];
    if (target) declareFreeAssault(turn, target.space, target.unit);
    return done.length > 0;
  },
});
