import type { Shape } from '../../../../core/orders/form';
import type { Reason } from '../../events';
import {
  addGroup,
  atMost,
  expose,
  type Group,
  groupSize,
  groupStrength,
  L1R,
  L2R,
  namedCounts,
  noIfs,
  strongest,
  total,
} from '../../rules/irregulars';
import { arrive, depart } from '../../rules/movement';
import { isAdjacent } from '../../rules/position';
import { spaceId, type Turn } from '../../rules/turn';
import { rearguard, rearguardSp } from '../leave-behind';
import { isListed, type Operation, operation, pay, skip, skipped } from '../operation';
import { SPACE } from '../terms';
import { ALL, type MarchEntry, type OrangeOrderOf } from '../types';
import { GROUP, groupsIn, settleGroup } from './group';

/** Marching onto a LoC is free (I11). */
export function marchCost(turn: Turn, to: number): number {
  return turn.rules.costs[turn.setup.spaces[to].kind === 'loc' ? 'orange-march-loc' : 'orange-march'];
}

/** Whether this many IFs are exposed by marching into a space together (I14). */
export function exposesMarchers(turn: Turn, to: number, movers: number): boolean {
  const { kind, terrain } = turn.setup.spaces[to];
  const open = kind !== 'sanctuary' && terrain !== 'mountain';
  return open && movers + turn.state.spaces[to].mus > turn.rules['hidden-march'];
}

/** The IFs that an order means, as far as they are there (A6). */
function select(there: Group, wanted: number | Group): Group {
  if (typeof wanted !== 'number') {
    return { underground: atMost(wanted.underground, there.underground), active: atMost(wanted.active, there.active) };
  }
  const underground = strongest(there.underground, wanted);
  return { underground, active: strongest(there.active, wanted - total(underground)) };
}

/** Takes ACTIVE reinforced IFs out of the movers, weakest first, until enough SP stay (I17). */
function holdBack(turn: Turn, from: number, to: number, movers: Group): void {
  if (movers.active[L1R] + movers.active[L2R] === 0) return;
  const { strengths } = turn.rules;
  const need = rearguardSp(turn, 'orange', from, to);
  const have = turn.state.spaces[from].ifSp - groupStrength(movers, strengths);
  if (have >= need) return;
  const held = noIfs();
  let short = need - have;
  for (let type = L1R; type <= L2R && short > 0; type++) {
    held[type] = Math.min(movers.active[type], Math.ceil(short / strengths[type]));
    movers.active[type] -= held[type];
    short -= held[type] * strengths[type];
  }
  turn.log?.push({
    ...skipped(turn, 'pinned', from),
    need,
    have,
    rearguard: rearguard(turn, 'orange', from, to),
    ifs: namedCounts(held),
  });
}

interface Column {
  from: number;
  movers: Group;
  /** How many were ordered to move, if that is more than were there. */
  asked: number | undefined;
}

/** Who can move from one origin, or false with the reason logged. */
function form(turn: Turn, { space: from, group }: MarchEntry, to: number): Column | false {
  const there = turn.state.spaces[from];
  if (from === to) return skip(turn, 'already-there', from);
  if (!isAdjacent(turn.setup, from, to)) return skip(turn, 'not-adjacent', from);
  const asked = typeof group === 'number' ? group : groupSize(group);
  if (asked === 0) return skip(turn, 'none-asked', from);
  const movers = select(there, group);
  const found = groupSize(movers);
  if (found === 0) return skip(turn, there.ifs === 0 ? 'no-if' : 'no-such-ifs', from);
  holdBack(turn, from, to, movers);
  return groupSize(movers) > 0 && { from, movers, asked: asked > found && asked !== ALL ? asked : undefined };
}

function enter(turn: Turn, columns: readonly Column[], to: number): void {
  const all: Group = { underground: noIfs(), active: noIfs() };
  for (const { from, movers, asked } of columns) {
    depart(turn, from, to, movers, { by: 'march', asked });
    addGroup(all, movers);
  }
  const movers = groupSize(all);
  if (total(all.underground) > 0 && exposesMarchers(turn, to, movers)) {
    const { mus } = turn.state.spaces[to];
    turn.log?.push({
      type: 'exposed',
      space: spaceId(turn, to),
      ifs: namedCounts(all.underground),
      by: 'march',
      movers,
      mus,
    });
    expose(all, all.underground);
  }
  arrive(turn, to, all);
}

function check(turn: Turn, to: number): Reason | undefined {
  for (const from of turn.setup.spaces[to].adjacent) if (turn.state.spaces[from].ifs > 0) return undefined;
  return 'no-if';
}

type Order = OrangeOrderOf<'march'>;

const ORIGIN: Shape<Turn, MarchEntry, Order> = {
  sentence: '{group} from {space}',
  label: 'Add IFs from another space',
  slots: {
    space: {
      one: SPACE,
      prompt: 'From where?',
      leads: ['in'],
      among: ({ setup }, _, { to }) => setup.spaces[to].adjacent,
      allows: ({ state }, space, _, { from }) => state.spaces[space].ifs > 0 && !isListed(from, space),
    },
    group: {
      one: GROUP,
      prompt: 'Which IFs?',
      leads: ['with'],
      among: ({ state }, { space }) => groupsIn(state.spaces[space]),
    },
  },
};

function settle(turn: Turn, order: Order): Order | string {
  const from: MarchEntry[] = [];
  for (const { space, group: said } of order.from) {
    const group = settleGroup(turn, space, said);
    if (typeof group === 'string') return group;
    if (isListed(from, space)) {
      return `${turn.setup.spaces[space].name} is named twice. Name all its IFs at once, as in "1 ACTIVE L1 and 2 UNDERGROUND L2".`;
    }
    from.push({ space, group });
  }
  return { ...order, from };
}

export const march: Operation<Order> = operation({
  kind: 'march',
  shapes: [
    {
      sentence: 'MARCH to {to} with {from}',
      slots: {
        to: {
          one: SPACE,
          prompt: 'Where to?',
          allows: (turn, to) => !check(turn, to) && marchCost(turn, to) <= turn.state.rp.orange,
        },
        from: { entries: [ORIGIN], keyedBy: 'space', prompt: 'Do more IFs join?' },
      },
    },
  ],
  settle,
  lesson: () => 'Moves IFs into one space from the spaces next to it. An empty province is yours with a single IF.',
  cost: (rules) => rules.costs['orange-march'],
  price: ({ rules: { costs } }) => `${costs['orange-march']} RP, or ${costs['orange-march-loc']} onto a LoC`,
  possible: () => true,

  run(turn, { to, from }) {
    if (from.length === 0) return skip(turn, 'nothing-named');
    const columns: Column[] = [];
    for (let index = 0; index < from.length; index++) {
      const { space } = from[index];
      const column = isListed(from, space, index) ? skip(turn, 'repeated', space) : form(turn, from[index], to);
      if (column) columns.push(column);
    }
    if (columns.length === 0 || !pay(turn, marchCost(turn, to))) return false;
    enter(turn, columns, to);
    return true;
  },
});
