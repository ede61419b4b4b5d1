import { refuse } from '../core/problems';
import { quoted } from '../core/words';
import type { Summary } from './conclusions';

/** The values of one rule or starting value that `--vary` plays. */
export interface Range {
  key: string;
  values: number[];
}

/** How the games of one variant ended. */
export type Balance = Pick<Summary, 'bots' | 'games' | 'results' | 'rates' | 'lead' | 'notes'> & { meanLength: number };

export interface ValueBalance extends Balance {
  value: number;
}

/** What a range shows. */
export interface Fairness {
  key: string;
  /** The setting of the games outside the range, from which all the other results come: "pool=11". */
  asked: string;
  values: ValueBalance[];
  /** The value at which the sides' wins are closest. */
  fairest: ValueBalance;
  /** The values at which the interval of the lead includes 0. */
  even: number[];
  /** The fairest value with a stronger bot on one side, on the other, and on both. */
  stronger: (Balance & { holds: boolean })[];
}

const MOST_VALUES = 101;

export function rangeOf(typed: string): Range {
  const [, key, ...numbers] =
    /^([^=,]+)=(\d{1,9})\.\.(\d{1,9})(?::(\d{1,9}))?$/.exec(typed.replace(/\s*(=|:|\.\.)\s*/g, '$1').trim()) ?? [];
  const [from, to, step] = numbers.map((number = '1') => Number(number));
  const wrong = (howToFix: string): never => refuse(`--vary cannot be ${quoted(typed)}. ${howToFix}`);
  if (!key) wrong('Write KEY=FROM..TO or KEY=FROM..TO:STEP in whole numbers, such as pool=10..30:5.');
  if (from > to) wrong('Write the lower number first.');
  if (step === 0) wrong('The step is 1 or more.');
  const length = Math.floor((to - from) / step) + 1;
  if (length > MOST_VALUES)
    wrong(
      `That is ${length} values, and the most is ${MOST_VALUES}. Add a step, as in :${Math.ceil((to - from) / 20)}.`,
    );
  return { key, values: Array.from({ length }, (_, index) => from + index * step) };
}

export function balanceOf({ bots, games, results, rates, lead, notes, length }: Summary): Balance {
  return { bots, games, results, rates, lead, notes, meanLength: length.mean.value };
}

/** Between equals, the one with the fewest draws. */
export function fairestOf(values: readonly ValueBalance[]): ValueBalance {
  return values.toSorted(
    (a, b) => Math.abs(a.lead.value) - Math.abs(b.lead.value) || a.results.draw - b.results.draw,
  )[0];
}

/** Whether the confidence interval of the lead overlaps these bounds. */
export function mayLieIn({ lead }: Balance, low: number | null, high: number | null): boolean {
  return Number(lead.low) <= Number(high) && Number(low) <= Number(lead.high);
}
