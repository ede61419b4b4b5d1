import { type AnyShape, type SceneBase, termOf } from './form';
import { patternOf } from './pattern';
import { flag, type Term } from './terms';
import { wordsOf } from './tokens';

/** Synonyms for the words in printed sentences. */
const ALSO: Readonly<Record<string, readonly string[]>> = {
  to: ['into', 'onto', 'on to', 'in to', 'up to', 'down to', 'back to', 'over to', 'across to', '→'],
  via: ['along', 'through', 'thru', 'by way of', 'by', 'down', 'up'],
  in: ['at', 'on', 'inside'],
  on: ['in', 'at', 'against'],
  at: ['on', 'in', 'against'],
  with: ['using'],
  by: ['with', 'using'],
  from: ['out of'],
};

/** The grammar of one slot: an optional introducing word (its lead), and then its value. */
export interface Phrase {
  name: string;
  term: Term<SceneBase, unknown>;
  leads: string[][];
  /** Words that may follow the value. */
  tail: string[];
  /** It is printed without a lead. */
  leadless: boolean;
  /** It may go without a lead. */
  bare: boolean;
  required: boolean;
  isList: boolean;
  isExtra: boolean;
  /** Its place in the printed sentence. */
  rank: number;
}

/** Before a slot's name, it names the steps of a route that are said after its end: "to C via A and B". */
export const VIA = 'via:';

const cache = new WeakMap<AnyShape, Phrase[]>();

const wordsIn = (text: string): string[] => wordsOf(text.replace(/[(),:]/g, ' '));

function leadsOf(printed: string, others: readonly string[] = []): string[][] {
  const own = wordsIn(printed);
  const [first, ...rest] = own;
  const alike = (Object.hasOwn(ALSO, first ?? '') ? ALSO[first] : []).map((word) => [...wordsOf(word), ...rest]);
  return [own, ...alike, ...others.map(wordsIn)].filter((words) => words.length > 0);
}

/** The words that lead to a shape's entries, such as "in" after RALLY. They may stand before each entry. */
export function entryLeads(shape: AnyShape): string[][] {
  const part = patternOf(shape).parts.find(({ slot }) => 'entries' in slot);
  return part && 'entries' in part.slot ? leadsOf(part.before, part.slot.leads) : [];
}

export function phrasesOf(shape: AnyShape, isEntry: boolean): Phrase[] {
  const known = cache.get(shape);
  if (known) return known;
  const own = patternOf(shape, isEntry).parts.flatMap(({ name, slot, before, after, optional }, rank): Phrase[] => {
    if ('entries' in slot) return [];
    const others = 'fixed' in slot ? [] : (slot.leads ?? []);
    const leadless = wordsIn(before).length === 0;
    return [
      {
        name,
        term: 'fixed' in slot ? flag(...(slot.words ?? [])) : termOf(slot),
        leads: leadsOf(before, others),
        tail: wordsIn(after),
        leadless,
        bare: leadless || !optional || others.includes(''),
        required: !optional,
        isList: 'many' in slot,
        isExtra: 'fixed' in slot,
        rank,
      },
    ];
  });
  const route = patternOf(shape, isEntry).parts.find(
    ({ slot, before }) => 'many' in slot && slot.route && !before.startsWith('via'),
  );
  const whole = own.find(({ name }) => name === route?.name);
  if (whole)
    own.push({
      ...whole,
      name: `${VIA}${whole.name}`,
      leads: leadsOf('via'),
      bare: false,
      required: false,
      isExtra: true,
    });
  const extras = Object.entries(shape.extras ?? {}).map(
    ([name, { leads, ...extra }]): Phrase => ({
      name,
      term: 'one' in extra ? extra.one : extra.many,
      leads: leadsOf('', leads),
      tail: [],
      leadless: false,
      bare: leads.includes(''),
      required: false,
      isList: 'many' in extra,
      isExtra: true,
      rank: 0,
    }),
  );
  cache.set(shape, [...own, ...extras]);
  return [...own, ...extras];
}
