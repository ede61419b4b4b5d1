import { fold, idsOf } from '../../../core/names';
import type { OneSlot } from '../../../core/orders/form';
import { count, flag, NUMBER, named, numberOf, oneOfWords, orEvery, type Term } from '../../../core/orders/terms';
import type { Site, Target } from '../events';
import { unitsKnown } from '../files/setup';
import { rosterOf } from '../rules/position';
import { ALL } from '../rules/values';
import type { Position, Scene } from '../types';
import { unitName } from '../views/words';

const SITE_WAYS: Record<Site, string[]> = {
  starport: ['the Starport', 'star port', 'spaceport'],
  'geothermal-plant': ['the Geothermal Plant', 'geo-thermal plant', 'geothermal', 'geo plant', 'power plant', 'plant'],
  'pr-building': ['the PR Building', 'PR', 'Capellan PR building'],
  mines: ['the Mines', 'Quickscell mines'],
  palace: ['the Palace'],
};

/** Words of the game that count as names. */
export function gameWords<Word extends string>(noun: string, ways: Record<Word, string[]>): Term<unknown, Word> {
  return { ...oneOfWords(noun, ways), isName: true };
}

export const SITE = { ...gameWords('target', SITE_WAYS), blank: 'TARGET' };
export const TARGET = {
  ...gameWords<Target>('target', { ...SITE_WAYS, garrison: ['the Garrison', 'garrison base'] }),
  blank: 'TARGET',
};

export const UNIT = named<Position, string>({
  blank: 'UNIT',
  names: unitsKnown,
  idOf: (_, id) => id,
  nameOf: ({ setup }, id) => unitName(setup, id),
  all: ({ state, side }: Position & Partial<Scene>) => idsOf(side ? rosterOf(state, side) : state.units),
  shows: 'counter',
});

/** A unit, or all of them. */
export const FORCE = {
  ...orEvery(UNIT, ALL, 'all units', /^(?:all(?: units| forces)?|every(?:thing|one))$/),
  isName: false,
  acts: true,
};

/** A yes or no. */
export function option(prompt: string, ...ways: string[]): OneSlot<Scene, unknown, boolean, undefined> {
  return { one: flag(...ways), absent: false, prompt, leads: ['', 'by', 'with', 'using'] };
}

/** A whole number, said with the first of these words after it. With `''` among them it may stand alone. */
export function amount(...nouns: [one: string, many: string, ...others: string[]]): Term<unknown, number> {
  const said = new RegExp(`^(${NUMBER})(?: (.+))?$`);
  const counts = (text = ''): boolean => nouns.some((noun) => fold(noun) === text);
  return {
    ...count(nouns[0], nouns[1]),
    find(_, text) {
      const [, number, noun] = said.exec(fold(text.replace(/^[-−]/, '?'))) ?? [];
      return number && counts(noun) ? numberOf(number) : undefined;
    },
    read: (_, written) => Number(written),
  };
}
