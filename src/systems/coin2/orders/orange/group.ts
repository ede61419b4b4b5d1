import { fold } from '../../../../core/names';
import { NUMBER, numberOf, range, type Term } from '../../../../core/orders/terms';
import { counted, listed, quoted } from '../../../../core/words';
import type { NamedGroup } from '../../events';
import { countsOf, type Group, IF_TYPES, ifsOfType, L1, L1R, L2, L2R, noIfs } from '../../rules/irregulars';
import { namedGroup } from '../../rules/movement';
import type { Space } from '../../types';
import { type At, someIfs } from '../terms';
import { ALL } from '../types';

const STATES = ['underground', 'active'] as const;

/** Some IFs as a sentence names them. It may leave their state or type to be seen from the position. */
interface Part {
  count: number;
  state?: (typeof STATES)[number];
  type?: number;
  /** It is "the IF", so there must be just one. */
  isSole?: boolean;
}

/** `unsettled` are parts that `settleGroup` has yet to look up. */
type Movers = number | (Group & { unsettled?: readonly Part[] });

const STATE = '(underground|hidden|ug|active)';
const TYPE = "(?:l|lvl ?|level )([12]|one|two)( ?r| reinforced)?(?:'?s)?";
const PART = new RegExp(
  `^(an?|a single|the|all(?: the| my| our)?|${NUMBER}) ?(?:${STATE} ?)?(reinforced )?(?:${TYPE})?(?: ?if'?s?)?(?: ${STATE}| \\(${STATE}\\))?$`,
);

const AMOUNT = someIfs('fighters|guerrillas', (amount) => (amount === ALL ? 'all IFs' : counted(amount, 'IF')));

function partOf(text: string): Part | undefined {
  const [, amount, before, armed, level, reinforced, after, bracketed] = PART.exec(text) ?? [];
  const states = [before, after, bracketed].filter(Boolean);
  if (!amount || states.length > 1 || (!level && (armed || (states.length === 0 && !/^the if/.test(text)))))
    return undefined;
  return {
    count: /^all|^the/.test(amount) ? ALL : /^an?\b/.test(amount) ? 1 : numberOf(amount),
    isSole: amount === 'the' && !text.endsWith('s'),
    state: states[0] && (states[0] === 'active' ? 'active' : 'underground'),
    type: level ? (numberOf(level) === 2 ? L2 : L1) + (armed || reinforced ? L1R : 0) : undefined,
  } as Part;
}

function groupOf(parts: readonly Part[]): Exclude<Movers, number> {
  const group = { underground: noIfs(), active: noIfs() };
  const unsettled = parts.filter(({ count, state, type }) => count === ALL || !state || type === undefined);
  for (const { count, state, type } of parts)
    if (count !== ALL && state && type !== undefined) group[state][type] += count;
  return unsettled.length > 0 ? { ...group, unsettled } : group;
}

function kindsIn(group: Group): Required<Omit<Part, 'isSole'>>[] {
  return STATES.flatMap((state) => group[state].flatMap((count, type) => (count > 0 ? { count, state, type } : [])));
}

function inWords(parts: readonly Part[]): string {
  return listed(
    parts.map(({ count, state, type }) =>
      [count === ALL ? 'all' : count, state?.toUpperCase(), IF_TYPES[type ?? -1]]
        .filter((word) => word !== undefined)
        .join(' '),
    ),
  );
}

/** A count, ALL, or IFs by state and type: "2 UNDERGROUND L1 and 1 ACTIVE L2R". */
export const GROUP: Term<At, Movers> = {
  blank: 'N IFs',
  find(at, text) {
    const amount = AMOUNT.find(at, text);
    if (amount !== undefined) return amount;
    const parts = fold(text)
      .split(/ ?(?:, and |[,&+]| and | plus ) ?/)
      .map(partOf);
    return parts.every((part) => part !== undefined) ? groupOf(parts) : undefined;
  },
  whyNot: (_, text) => `${quoted(text)} is not a group of IFs. Write all, a count, or the like of "2 ACTIVE L1R".`,
  write(at, group) {
    if (typeof group === 'number') return AMOUNT.write(at, group);
    return Object.fromEntries(Object.entries(namedGroup(group)).filter(([, counts]) => Object.keys(counts).length > 0));
  },
  read(_, written) {
    if (typeof written === 'number') return written;
    const { underground, active } = written as Partial<NamedGroup>;
    return { underground: countsOf(underground), active: countsOf(active) };
  },
  say: (at, group) =>
    typeof group === 'number'
      ? AMOUNT.say(at, group)
      : inWords([...kindsIn(group), ...(group.unsettled ?? [])]) || '0 IFs',
  span: 40,
  acts: true,
};

/** Fills in the IFs' state and type where only one kind can be meant. Returns an error message otherwise. */
export function settleGroup({ setup, state }: At, space: number, group: Movers): Movers | string {
  if (typeof group === 'number' || !group.unsettled) return group;
  const there = kindsIn(state.spaces[space]);
  const parts: Part[] = kindsIn(group);
  for (const part of group.unsettled) {
    const kinds = there.filter(
      (kind) => kind.state === (part.state ?? kind.state) && kind.type === (part.type ?? kind.type),
    );
    const all = kinds.reduce((count, kind) => count + kind.count, 0);
    if (kinds.length > 0 && (part.isSole ? all === 1 : part.count === ALL || part.count === all)) parts.push(...kinds);
    else if (kinds.length === 1 && !part.isSole) parts.push({ ...kinds[0], count: part.count });
    else {
      const holds = `${setup.spaces[space].name} holds ${inWords(there) || 'no IF'} by then`;
      return `It is not clear which IFs "${inWords([part])}" are: ${holds}. Give their state and type, as in "2 ACTIVE L1R".`;
    }
  }
  return groupOf(parts);
}

const amounts: Movers[][] = [];

/** All of them, each smaller count, and where they differ, each kind alone. */
export function groupsIn({ underground, active, ifs }: Space): readonly Movers[] {
  amounts[ifs] ??= [ALL, ...range(1, ifs - 1)];
  if (underground.includes(ifs) || active.includes(ifs)) return amounts[ifs];
  const groups = amounts[ifs].slice();
  for (let type = L1; type <= L2R; type++) {
    if (underground[type] > 0) groups.push({ underground: ifsOfType(type, underground[type]), active: noIfs() });
  }
  for (let type = L1; type <= L2R; type++) {
    if (active[type] > 0) groups.push({ underground: noIfs(), active: ifsOfType(type, active[type]) });
  }
  return groups;
}
