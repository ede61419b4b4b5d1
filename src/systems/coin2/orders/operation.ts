import { type Declaration, declareOrder, type Form, type Order as Kind, type Shape } from '../../../core/orders/form';
import { listed } from '../../../core/words';
import type { EventOf, Reason } from '../events';
import { convoyId, isProvince } from '../rules/position';
import { changeRp, currentOrder, spaceId, type Turn } from '../rules/turn';
import { NONE, ofSide, type Rules, type Side } from '../rules/values';
import type { Setup, Space } from '../types';
import { MU, SPACE } from './terms';

/** What the text for a skipped order may refer to. */
export interface SkipContext {
  event: EventOf<'skipped'>;
  setup: Setup;
  side: Side;
  space: string;
  /** "in Doshi". */
  there: string;
  unit: string;
}

interface Rule<Order> {
  /** In RP, for each space where the operation takes several. */
  cost(rules: Rules): number;
  /** What the page tells a newcomer of it. */
  lesson(rules: Rules): string;
  /** Carries out all that it can, and returns whether any of it ran (C4). */
  run(turn: Turn, order: Order): boolean;
  /** Whether some choice could make it legal, where that is not a matter of paying its cost. */
  possible?(turn: Turn): boolean;
  /** What its cost is paid for, if not for the whole: "a province". */
  per?: string;
  /** It can start a battle. */
  attacks?: boolean;
  /** Its own words for some of the reasons that stop it. */
  reasons?: Partial<Record<Reason, (told: SkipContext) => string>>;
}

export interface Operation<Order = never> extends Rule<Order> {
  form: Form;
}

export function isPossible({ possible }: Pick<Rule<never>, 'possible'>, turn: Turn, cost: number): boolean {
  return possible ? possible(turn) : cost <= ofSide(turn.state.rp, turn.side);
}

/** An operation's whole definition. By default its price is its cost. */
export function operation<Order extends Kind>(
  definition: Rule<Order> &
    Pick<Declaration<Turn, Order>, 'kind' | 'shapes' | 'unclear' | 'settle'> &
    Partial<Pick<Declaration<Turn, Order>, 'price'>>,
): Operation<Order> {
  const { cost, lesson, run, attacks, per, reasons, possible, ...declared } = definition;
  const form = declareOrder<Turn, Order>({
    at: `operations[].${declared.kind}`,
    phased: true,
    price: ({ rules }) => `${cost(rules)} RP${per ? ` ${per}` : ''}`,
    possible: (turn) => isPossible(definition, turn, cost(turn.rules)),
    ...declared,
  });
  return { cost, lesson, run, attacks, per, reasons, possible, form };
}

/** Words that people put before the space in which something is done. */
export const BEFORE_SPACE = ['in', 'on', 'at', 'of'];

const BEFORE_TARGET = [
  ...BEFORE_SPACE,
  'against',
  'into',
  ...['', 'on ', 'against '].flatMap((word) =>
    ['IFs in', 'the IFs in', 'the MUs in', 'the enemy in'].map((foe) => word + foe),
  ),
];

/** Logs why something did not run. Returns false, so that an operation can end with it. */
export function skip(turn: Turn, reason: Reason, space = NONE, unit = NONE, convoy = NONE): false {
  turn.log?.push(skipped(turn, reason, space, unit, convoy));
  return false;
}

export function skipped(turn: Turn, reason: Reason, space: number, unit = NONE, convoy = NONE): EventOf<'skipped'> {
  const event: EventOf<'skipped'> = { type: 'skipped', order: currentOrder(turn), reason };
  if (space !== NONE) event.space = spaceId(turn, space);
  if (unit !== NONE) event.unit = turn.setup.units[unit].id;
  if (convoy !== NONE) event.convoy = convoyId(convoy);
  const there = turn.state.spaces[space];
  if (reason === 'too-few-ifs') event.have = there.ifs;
  if (reason === 'not-controlled' || reason === 'not-taxable') {
    event.forces = { control: there.control, redSp: there.activeSp, orangeSp: there.ifSp };
  }
  return event;
}

/** Pays if the side can; there is no debt (C3). */
export function pay(turn: Turn, cost: number, space = NONE): boolean {
  const have = ofSide(turn.state.rp, turn.side);
  if (cost > have) turn.log?.push({ ...skipped(turn, 'no-rp', space), need: cost, have });
  else if (cost > 0) changeRp(turn, turn.side, -cost, 'operation');
  return cost <= have;
}

/**
 * Logs a skip if there is a `reason`, and otherwise pays for the space. Returns whether the operation goes ahead there.
 */
export function checkAndPay(turn: Turn, space: number, reason: Reason | undefined, cost: number): boolean {
  return reason ? skip(turn, reason, space) : pay(turn, cost, space);
}

/** Whether one of the entries before `end` names this space. A space counts once in an operation (A8). */
export function isListed(entries: readonly { space: number }[], space: number, end = entries.length): boolean {
  // Backwards, so that a long list of repeats is not searched from its start each time.
  for (let index = end - 1; index >= 0; index--) if (entries[index].space === space) return true;
  return false;
}

interface InSpace {
  cost(rules: Rules): number;
  /** Why it cannot be carried out in this space now, RP and the kind of space aside. */
  check(there: Space, turn: Turn, space: number): Reason | undefined;
  act(turn: Turn, space: number): void;
}

type SpaceRule = InSpace & Omit<Rule<never>, 'run' | 'per'> & { sentence: string; byAllMus?: boolean };

function checkSpace(turn: Turn, space: number, check: InSpace['check'], anywhere = false): Reason | undefined {
  return anywhere || isProvince(turn.setup, space) ? check(turn.state.spaces[space], turn, space) : 'not-province';
}

/** Carries out an operation in each space listed, in written order (C4). */
export function runInEach(turn: Turn, spaces: readonly number[], { cost, check, act }: InSpace): boolean {
  if (spaces.length === 0) return skip(turn, 'nothing-named');
  let ran = false;
  for (let index = 0; index < spaces.length; index++) {
    const space = spaces[index];
    const isRepeat = index > 0 && spaces.lastIndexOf(space, index - 1) >= 0;
    if (!checkAndPay(turn, space, isRepeat ? 'repeated' : checkSpace(turn, space, check), cost(turn.rules))) continue;
    act(turn, space);
    ran = true;
  }
  return ran;
}

export function provincesShape(sentence: string, check: InSpace['check']): Shape<Turn, { spaces: readonly number[] }> {
  const allows = (turn: Turn, space: number): boolean => !checkSpace(turn, space, check);
  return { sentence, slots: { spaces: { many: SPACE, prompt: 'Where?', leads: BEFORE_SPACE, allows } } };
}

/** A sentence may name the MUs of a SWEEP or an ASSAULT, although all the ACTIVE ones there take part. */
const NAMED_MUS = { named: { many: MU, leads: ['with', 'using'] } };

/** Returns an error message if a sentence names other MUs than those. */
function notAllMus({ setup, state }: Turn, spaces: readonly number[], named: unknown): string | undefined {
  const all = state.units.flatMap(({ at, active }, unit) => (active && spaces.includes(at) ? unit : []));
  if (!Array.isArray(named) || (all.every((unit) => named.includes(unit)) && named.every((unit) => all.includes(unit))))
    return undefined;
  const ids = all.map((unit) => setup.units[unit].id);
  return `All your ACTIVE MUs there take part, and by then you have ${listed(ids) || 'none'}. Name those, or no MU.`;
}

/** An operation that does the same in each province listed. */
export function inEachSpace<Name extends string>(
  kind: Name,
  rule: SpaceRule,
): Operation<{ kind: Name; spaces: readonly number[] }> {
  const { sentence, check, act, byAllMus, ...rest } = rule;
  return operation<{ kind: string; spaces: readonly number[] }>({
    kind,
    ...rest,
    per: 'a province',
    shapes: [{ ...provincesShape(sentence, check), extras: byAllMus ? NAMED_MUS : {} }],
    settle: (turn, order, { named }) => notAllMus(turn, order.spaces, named) ?? order,
    run: (turn, { spaces }) => runInEach(turn, spaces, rule),
  });
}

/** An operation in one province, or with `anywhere` in any one space. */
export function inOneSpace<Name extends string>(
  kind: Name,
  { sentence, check, anywhere, act, byAllMus, ...rest }: SpaceRule & { anywhere?: boolean },
): Operation<{ kind: Name; space: number }> {
  return operation<{ kind: string; space: number }>({
    kind,
    ...rest,
    shapes: [
      {
        sentence,
        slots: {
          space: {
            one: SPACE,
            prompt: 'Where?',
            leads: BEFORE_TARGET,
            allows: (turn, space) => !checkSpace(turn, space, check, anywhere),
          },
        },
        extras: byAllMus ? NAMED_MUS : {},
      },
    ],
    settle: (turn, order, { named }) => notAllMus(turn, [order.space], named) ?? order,
    run(turn, { space }) {
      if (!checkAndPay(turn, space, checkSpace(turn, space, check, anywhere), rest.cost(turn.rules))) return false;
      act(turn, space);
      return true;
    },
  });
}

/** The test of operations that need RED's control of a province (B6). */
export function checkControlled(turn: Turn, space: number): Reason | undefined {
  if (!isProvince(turn.setup, space)) return 'not-province';
  return turn.state.spaces[space].control === 'red' ? undefined : 'not-controlled';
}
