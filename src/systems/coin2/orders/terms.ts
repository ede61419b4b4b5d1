import { fold } from '../../../core/names';
import { count, named, range, type Term } from '../../../core/orders/terms';
import { counted, quoted } from '../../../core/words';
import { notAConvoy } from '../files/lookup';
import { convoyId } from '../rules/position';
import { NONE } from '../rules/values';
import type { Setup, State } from '../types';
import { ALL } from './types';

export interface At {
  setup: Setup;
  state: State;
}

const indices: number[][] = [];

/** From 0 up to `length`. Random games ask for these all the time, so each is built once. */
function upTo(length: number): readonly number[] {
  indices[length] ??= range(0, length - 1);
  return indices[length];
}

export const SPACE: Term<At, number> = named({
  blank: 'SPACE',
  names: ({ setup }) => setup.spaceNames,
  idOf: ({ setup }, space) => setup.spaces[space].id,
  nameOf: ({ setup }, space) => setup.spaces[space].name,
  all: ({ setup }) => upTo(setup.spaces.length),
  shows: 'space',
});

export const LOC: Term<At, number> = { ...SPACE, blank: 'LOC', all: ({ setup }) => setup.locs };

export const MU: Term<At, number> = named({
  blank: 'MU',
  names: ({ setup }) => setup.unitNames,
  idOf: ({ setup }, unit) => setup.units[unit].id,
  all: ({ setup }) => upTo(setup.units.length),
  shows: 'counter',
});

/** Words that people put before a list of MUs. */
export const BEFORE_MUS = ['unit', 'units', 'MU', 'MUs', 'with'];

/** A Convoy's number. Whether it is on the map is for the game to say. */
export const CONVOY: Term<At, number> = {
  blank: 'C1',
  find: (_, text) => Number(/^(?:convoy ?c?|c)([1-9]\d{0,5})$/.exec(fold(text))?.[1]) || undefined,
  whyNot: (_, text) => notAConvoy(text),
  write: (_, number) => convoyId(number),
  say: (_, number) => convoyId(number),
  all: ({ state }) => state.convoys.map(({ number }) => number),
  shows: 'counter',
  isName: true,
};

const COUNT = count();

/** A number of IFs, or ALL. `adjectives` is a pattern for what may be said of them. */
export function someIfs(adjectives: string, say: (amount: number) => string): Term<At, number> {
  const pattern = new RegExp(
    `^(.+?)(?: of)?(?: (?:the|my|our))?(?: (?:${adjectives}))?(?: (?:if'?s?|of them|units?|guys|men))?(?: there)?$`,
  );
  return {
    blank: 'N IFs',
    find(at, text) {
      const phrase = fold(text);
      const amount = pattern.exec(phrase)?.[1] ?? '';
      if (/^(all|every|everyone|everything|everybody)$/.test(amount)) return ALL;
      return /^(an|a single)$/.test(amount) && amount !== phrase
        ? 1
        : COUNT.find(at, amount.replace(/^(?:just|only) /, ''));
    },
    whyNot: (_, text) => `${quoted(text)} is not a number of IFs. Write a count, or all.`,
    write: (_, amount) => (amount === ALL ? 'all' : amount),
    say: (_, amount) => say(amount),
  };
}

export function hiddenIfs(amount: number): string {
  return amount === ALL ? 'every UNDERGROUND IF' : counted(amount, 'UNDERGROUND IF');
}

/** Returns an error message if a sentence says that a piece starts in `said`, and it will not be there. */
export function elsewhere({ setup }: At, piece: string, at: number, said: unknown): string | undefined {
  if (typeof said !== 'number' || said === at) return undefined;
  const truth = at === NONE ? 'not on the map' : `in ${setup.spaces[at].name}`;
  return `${piece} is ${truth} by then, and not in ${setup.spaces[said].name}. Name the right piece or place.`;
}

export function musElsewhere(at: At, units: readonly number[], said: unknown): string | undefined {
  return units.map((unit) => elsewhere(at, at.setup.units[unit].id, at.state.units[unit].at, said)).find(Boolean);
}

/** Where pieces set out from, which a sentence may say although the order does not need it. */
export const ORIGIN = { one: SPACE, leads: ['from', 'out of', 'in', 'at', 'on', ''] };
