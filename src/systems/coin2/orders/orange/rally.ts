import { fold } from '../../../../core/names';
import type { Shape } from '../../../../core/orders/form';
import { count, flag, NUMBER, numberOf, range, type Term } from '../../../../core/orders/terms';
import type { Reason } from '../../events';
import { isUnderAttack } from '../../rules/battles/pending';
import { casualties, IF_TYPES, L1, L2, merged, namedCounts, subtractGroup, weakest } from '../../rules/irregulars';
import { ifsOnMap, recountIfs } from '../../rules/position';
import { spaceId, type Turn } from '../../rules/turn';
import { BEFORE_SPACE, checkAndPay, isListed, type Operation, operation, skip } from '../operation';
import { type At, SPACE } from '../terms';
import { ALL, type OrangeOrderOf, type RallyEntry } from '../types';

/** In an OPPOSE province or a sanctuary, and not under an ASSAULT (I1, I2, I6). */
export function checkRally(turn: Turn, space: number): Reason | undefined {
  const { kind } = turn.setup.spaces[space];
  if (kind === 'loc') return 'not-province';
  if (kind === 'province' && !turn.state.spaces[space].oppose) return 'not-oppose';
  if (isUnderAttack(turn, space, 'red')) return 'under-assault';
  return turn.rallied.includes(space) ? 'already-rallied' : undefined;
}

/** Why IFs cannot be swapped for a Base where RALLY is legal (I5). */
export function checkBase(turn: Turn, space: number): Reason | undefined {
  const there = turn.state.spaces[space];
  if (there.bases >= turn.rules['bases-per-space']) return 'base-limit';
  return there.ifs < turn.rules['ifs-per-base'] ? 'too-few-ifs' : undefined;
}

/** The most IFs that a space can raise, the pool aside (I3). */
export function recruitsAllowed(turn: Turn, space: number): number {
  const { bases } = turn.state.spaces[space];
  return bases === 0 ? 1 : turn.setup.spaces[space].population + bases;
}

function checkEntry(turn: Turn, { space, base, recruits }: RallyEntry, pool: number): Reason | undefined {
  const illegal = checkRally(turn, space);
  if (illegal) return illegal;
  if (base) return checkBase(turn, space);
  if (recruits === 0) return 'none-asked';
  return pool > 0 ? undefined : 'pool-empty';
}

/** Returns how many IFs went back to the pool. */
function buildBase(turn: Turn, space: number): number {
  const there = turn.state.spaces[space];
  const swapped = weakest(merged(there), turn.rules['ifs-per-base']);
  subtractGroup(there, casualties(there, swapped));
  recountIfs(turn.rules, there);
  there.bases++;
  turn.log?.push({ type: 'base-built', space: spaceId(turn, space), ifs: namedCounts(swapped), bases: there.bases });
  return turn.rules['ifs-per-base'];
}

/** Returns how many IFs it took from the pool (I7). */
function recruit(turn: Turn, { space, recruits }: RallyEntry, pool: number): number {
  const { underground, bases } = turn.state.spaces[space];
  const allowed = recruitsAllowed(turn, space);
  const count = Math.min(allowed, recruits, pool);
  const type = bases >= turn.rules['level-2-bases'] ? L2 : L1;
  underground[type] += count;
  recountIfs(turn.rules, turn.state.spaces[space]);
  turn.log?.push({
    type: 'recruited',
    space: spaceId(turn, space),
    ifs: { [IF_TYPES[type]]: count },
    bases,
    allowed,
    poolLeft: pool - count,
  });
  return count;
}

type Order = OrangeOrderOf<'rally'>;

const MOST =
  '(?:for |recruit |recruiting |raise |raising )?(?:only |just |max(?:imum)?\\.? (?:of )?|at most |up to |no more than )?';
const RECRUITS_SAID = new RegExp(`^(${MOST})(${NUMBER})( (?:new )?(?:if'?s?|recruits?))?( only| max| at most)?$`);

const RECRUITS: Term<At, number> = {
  ...count('IF'),
  find(_, text) {
    const [, before, number, noun, after] = RECRUITS_SAID.exec(fold(text)) ?? [];
    // A bare number beside a space could as well be a cost.
    return number && (before || noun || after) ? numberOf(number) : undefined;
  },
  read: (_, written) => Number(written),
};

function isOpen(turn: Turn, space: number, { entries }: Order): boolean {
  return !checkRally(turn, space) && !isListed(entries, space);
}

const RECRUIT: Shape<Turn, RallyEntry, Order> = {
  sentence: '{space} [(for at most {recruits})]',
  label: 'Recruit',
  short: 'space',
  slots: {
    space: {
      one: SPACE,
      key: 'in',
      prompt: 'Where?',
      leads: BEFORE_SPACE,
      allows: (turn, space, _, order) => isOpen(turn, space, order),
    },
    base: { fixed: false },
    recruits: {
      one: RECRUITS,
      absent: ALL,
      prompt: 'At most how many? Left out, the space recruits all that it may.',
      leads: ['', 'with'],
      among: (turn, { space }) => range(1, recruitsAllowed(turn, space)),
    },
  },
  extras: { recruit: { one: flag('recruit', 'recruits', 'for recruits'), leads: [''] } },
};

const BUILD: Shape<Turn, RallyEntry, Order> = {
  sentence: '{space} {base}',
  label: 'Build a Base',
  keyed: true,
  slots: {
    space: {
      one: SPACE,
      key: 'base',
      prompt: 'Where?',
      leads: BEFORE_SPACE,
      allows: (turn, space, _, order) => !checkBase(turn, space) && isOpen(turn, space, order),
    },
    base: {
      fixed: true,
      words: [
        '(for a Base)',
        ...['2', 'two'].map((two) => `replace ${two} IFs with a Base`),
        ...['', 'new ', 'second ', 'build ', 'to build ', 'building ', 'make ', 'place ', 'swap for '].map(
          (verb) => `${verb}Base`,
        ),
        ...['2', 'two'].flatMap((two) =>
          ['swap', 'swapping', 'trade', 'trading', 'exchange', 'exchanging', 'convert'].flatMap((verb) => [
            `${verb} ${two} IFs for a Base`,
            `${verb} ${two} for a Base`,
            `${verb} ${two} IFs to a Base`,
          ]),
        ),
      ],
    },
    recruits: { fixed: ALL },
  },
};

export const rally: Operation<Order> = operation({
  kind: 'rally',
  shapes: [
    {
      sentence: 'RALLY in {entries}',
      slots: {
        entries: {
          entries: [RECRUIT, BUILD],
          prompt: 'Recruit, or build a Base?',
          unclear:
            'A RALLY either builds or recruits in a space. Write {base: SPACE}, {in: SPACE, recruits: 2} or just the space.',
        },
      },
    },
  ],
  per: 'a space',
  lesson: () =>
    'Recruits IFs in a sanctuary or where people OPPOSE, or trades two IFs for a Base, which recruits more.',
  cost: (rules) => rules.costs.rally,
  reasons: { 'not-province': ({ space }) => `${space} is a LoC, and this needs a province or a sanctuary` },

  run(turn, { entries }) {
    if (entries.length === 0) return skip(turn, 'nothing-named');
    let pool = turn.rules.pool - ifsOnMap(turn.state);
    let ran = false;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      const reason = isListed(entries, entry.space, index) ? 'repeated' : checkEntry(turn, entry, pool);
      if (!checkAndPay(turn, entry.space, reason, rally.cost(turn.rules))) continue;
      pool += entry.base ? buildBase(turn, entry.space) : -recruit(turn, entry, pool);
      if (turn.rules['one-rally-per-space']) turn.rallied = [...turn.rallied, entry.space];
      ran = true;
    }
    return ran;
  },
});
