/** The short words in which the umpire tells of the table on one line: `18 c20 near B roll 37`. */

import { refuse } from '../../../core/problems';
import type { LinePrompt, UmpireEntry } from '../../../core/requests';
import { listed, quoted } from '../../../core/words';
import type { Answers, Setup } from '../types';
import type { Measurement } from './requests';
import { NONE } from './values';

/** What some such words say. */
export interface TableNotes {
  table: Partial<Answers>;
  /** Those that no word stands before. What they are depends on the question. */
  numbers: number[];
  rolls: number[];
  modifier?: { amount: number; reason: string };
}

/** The checks that the words are about. */
export interface Checks {
  /** The names of their rolls, in order. */
  rolls: readonly string[];
  /** The action that a modifier goes to. */
  modified?: string;
}

export const NOTES_HELP = [
  '  18", unseen   the range, or no line of sight',
  '  c20, h10      cover 20, concealment 10; also overhead, or open for no shelter',
  '  near B C      those within 1" of the line, closest first',
  '  roll 37 52    dice rolled at the table, for the spot check and the shot',
  '  -10 smoke     a modifier, and its reason',
];

const FIXED: Readonly<Record<string, Partial<Answers>>> = {
  seen: { range: 'seen' },
  unseen: { range: 'unseen' },
  u: { range: 'unseen' },
  open: { cover: 0, concealment: 0, overhead: false },
  o: { cover: 0, concealment: 0, overhead: false },
  overhead: { overhead: true },
};

/** A modifier's reason runs to a comma, or to a word that can only be a note. */
const ENDS_REASON = /^(,|rolls?|[ch]\d+|[\d.]+["”])$/i;

/** Returns the first word that it does not know, if there is one. */
export function readNotes({ names }: Setup, typed: readonly string[]): TableNotes | string {
  const notes: TableNotes = { table: {}, numbers: [], rolls: [] };
  const words = [...typed];
  const takeWhile = (isTaken: (word: string) => boolean): string[] => {
    const end = words.findIndex((word) => !isTaken(word));
    return words.splice(0, end < 0 ? words.length : end);
  };
  for (let next = words.shift(); next !== undefined; next = words.shift()) {
    const word = next.toLowerCase();
    const [, inches, mark] = /^(\d+(?:\.\d+)?)("|”|in)?$/.exec(word) ?? [];
    const [, shelter, attached] = /^(c|cover|h|conceal|concealment)(\d*)$/.exec(word) ?? [];
    if (word === ',') continue;
    if (Object.hasOwn(FIXED, word)) Object.assign(notes.table, FIXED[word]);
    else if (mark) notes.table.range = Number(inches);
    else if (inches) notes.numbers.push(Number(inches));
    else if (shelter) {
      const amount = attached || words.shift() || '';
      if (!/^\d+$/.test(amount)) return next;
      notes.table[/^c(over)?$/.test(shelter) ? 'cover' : 'concealment'] = Number(amount);
    } else if (/^(n|near)$/.test(word)) {
      const ids = takeWhile((each) => /^(none|nobody|,)$/i.test(each) || names.figures.find(each) !== undefined);
      if (ids.every((id) => id === ',')) return words[0] ?? next;
      notes.table.near = ids.flatMap((id) => names.figures.find(id) ?? []);
    } else if (/^rolls?$/.test(word)) {
      // Percentile dice show 100 as 00.
      const faces = takeWhile((each) => /^\d+$/.test(each)).map((face) => (face === '00' ? 100 : Number(face)));
      if (faces.length === 0) return next;
      notes.rolls.push(...faces);
    } else if (/^[+-]\d+$/.test(word)) {
      const reason = takeWhile((each) => !ENDS_REASON.test(each)).join(' ') || 'at the table';
      notes.modifier = { amount: Number(word), reason };
    } else return next;
  }
  return notes;
}

/** The entries of umpire.yaml for notes whose measurements stand under `moment`. */
export function noteEntries({ table, rolls, modifier }: TableNotes, moment: string, checks: Checks): UmpireEntry[] {
  const { modified } = checks;
  if (rolls.length > checks.rolls.length)
    refuse(`That is more dice than there are checks here: ${checks.rolls.length}.`);
  if (modifier && !modified) refuse('This check takes no modifier of its own.');
  return [
    ...Object.entries(table).map(([key, value]) => ({
      keys: ['table', moment, key],
      value: Array.isArray(value) && value.length === 0 ? NONE : value,
    })),
    ...rolls.map((value, index) => ({ keys: ['rolls', checks.rolls[index]], value })),
    ...(modifier && modified ? [{ keys: ['modifiers', modified], value: modifier }] : []),
  ];
}

/** For each key that can be asked on one line: what it is called, an example, and what it is if nothing is said. */
const ON_ONE_LINE: Partial<Record<keyof Answers, readonly [name: string, example: string, unsaid: unknown]>> = {
  cover: ['cover', '20', 0],
  concealment: ['concealment', '10', 0],
  overhead: ['overhead cover', 'overhead', false],
};

/** Always in this order, since plain numbers follow it. */
const KEYS: readonly (keyof Answers)[] = ['range', 'cover', 'concealment', 'overhead', 'near'];

/** One line for all that a check must know of its target. Plain numbers answer in the order asked. */
export function measuringPrompt(
  setup: Setup,
  title: string,
  questions: readonly Measurement[],
  checks: Checks,
): LinePrompt {
  const inches = questions.some(({ key, field }) => key === 'range' && field.suggested === undefined);
  const inOrder = questions.toSorted((one, other) => KEYS.indexOf(one.key) - KEYS.indexOf(other.key));
  const parts = inOrder.map(({ key, field }) => {
    const [name, example, unsaid] =
      ON_ONE_LINE[key] ??
      (key === 'near'
        ? ['who is near the line', 'near ID', field.suggested]
        : [inches ? 'the range in inches' : 'sight', inches ? '18' : '', field.suggested]);
    return { key, name, example, unsaid };
  });
  const numbered = parts.filter(({ example }) => /^\d/.test(example)).map(({ key }) => key);
  const example = parts.flatMap((part) => part.example || []).join(' ');
  const isOpen = parts.some(({ key }) => key === 'cover' || key === 'concealment');
  const near = parts.find(({ key }) => key === 'near')?.unsaid;
  const usual = [
    ...(!inches && parts[0].key === 'range' ? ['in sight'] : []),
    ...(isOpen ? ['in the open'] : []),
    ...(near ? [`${Array.isArray(near) ? near.join(' ') : 'nobody'} near`] : []),
  ];
  const mayBeUnseen = questions.some(({ field }) => 'words' in field && field.words);
  const ways = listed([...(example ? [example] : []), ...(mayBeUnseen ? ['unseen'] : [])].map(quoted), 'or');
  return {
    label: `${title}: ${listed(parts.map(({ name }) => name))}`,
    hint: `Like ${ways}${usual.length > 0 ? `. ${inches ? 'The range alone' : 'Enter'}: ${usual.join(', ')}` : ''}`,
    help: ['Plain numbers answer in the order asked. You may also write:', ...NOTES_HELP],
    read(text) {
      const notes = readNotes(setup, text.match(/[^\s,;]+|,/g) ?? []);
      if (typeof notes === 'string') refuse(`${quoted(notes)} does not fit here. Type ? for help.`);
      const open = numbered.filter((key) => notes.table[key] === undefined);
      if (notes.numbers.length > open.length) refuse(`That is too many numbers. Write it like ${ways}.`);
      const said = { ...Object.fromEntries(notes.numbers.map((number, at) => [open[at], number])), ...notes.table };
      if (said.range === 'unseen') return [{ keys: ['table', questions[0].moment, 'range'], value: said.range }];
      if (inches && typeof said.range !== 'number') refuse('Give the range in inches first.');
      const table = { ...Object.fromEntries(parts.map(({ key, unsaid }) => [key, unsaid])), ...said };
      return noteEntries({ ...notes, table }, questions[0].moment, checks);
    },
  };
}
