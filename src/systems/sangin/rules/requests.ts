import { fingerprint } from '../../../core/fingerprint';
import { fold } from '../../../core/names';
import { type Path, refuseEntry } from '../../../core/problems';
import { type Field, waitOn } from '../../../core/requests';
import { type Fact, factMaker } from '../../../core/turn';
import { counted, listed } from '../../../core/words';
import type { Event } from '../events';
import type { Answers } from '../types';
import type { Round } from './round';

/** Puts questions to the umpire, and ties each answer to the table on which it was given. */

export const NONE = 'none';

const ASSUMED: Answers = {
  range: 0,
  cover: 0,
  concealment: 0,
  overhead: false,
  watcher: [],
  witnesses: [],
  near: [],
  caught: [],
};

/** Describes the moves so far. The text is stored, so never reword it. With `ends`, only those pieces' moves count. */
export function afterMoves({ moves }: Round, ends?: readonly string[]): string {
  const deeds = moves.filter(({ piece }) => ends?.includes(piece) ?? true).map(({ piece, deed }) => `${piece} ${deed}`);
  return deeds.length === 0
    ? 'before any move'
    : `after ${counted(deeds.length, 'move')} (${fingerprint(deeds.join('\n'))})`;
}

/** Records what a measurement was of, so that it cannot be applied to another after `undo` or `amend`. */
export function pinPremise(round: Round, name: string, path: Path, value: string, binding = true): void {
  const howToFix =
    'Undo the change, or take this entry out and resolve again, so that coin asks afresh for what it needs.';
  round.facts.push({ name, value, binding, fought: true, path, howToFix });
}

/** Freezes an answer once a waiting round has shown its effects. */
export function pinAnswer(round: Round, name: string, path: Path, value: string): void {
  const howToFix = 'Put the answer back, and correct the position with an adjustment.';
  round.used.add(path.join('.'));
  round.facts.push({ name: `answer.${name}`, value, binding: true, path, howToFix });
}

interface Measurement {
  /** When it is asked, such as A-2. Its answers stand under that name. */
  moment: string;
  /** What is owed, in words. */
  what: string;
  /** The same by ids. It is stored. */
  subject: string;
  /** The pieces whose moves would change the answer, if not all. */
  ends?: readonly string[];
  /** Each path is one key of `Answers`. */
  fields: readonly Field[];
}

function refuseStrangers(field: Field, given: unknown, path: Path): void {
  if (!('choices' in field) || !Array.isArray(given)) return;
  const ids = field.choices.map(({ value }) => value);
  const stranger = given.find((id) => !ids.includes(id));
  if (stranger === undefined) return;
  const choices = listed([...ids.filter((id) => id !== NONE), NONE], 'or');
  refuseEntry(path, `${stranger} is not among those in question here. Choose from ${choices}.`);
}

/** The round waits until every field is answered. Only the keys that were asked for mean anything in the result. */
export function ask(round: Round, { moment, what, subject, ends, fields }: Measurement): Answers {
  if (round.isPreview) return ASSUMED;
  const premise = `${subject}, ${afterMoves(round, ends)}`;
  const whole = JSON.stringify([premise, fields]);
  const earlier = round.answered.get(whole);
  if (earlier) return earlier;
  const { value = {}, path: under = ['table', moment] } = round.umpire.table.get(fold(moment)) ?? {};
  const keyOf = ({ path }: Field): keyof Answers => path[0] as keyof Answers;
  for (const field of fields) {
    const key = keyOf(field);
    const [name, path, given] = [`table.${moment}.${key}`, [...under, key], value[key]];
    pinPremise(round, name, path, premise, given !== undefined);
    refuseStrangers(field, given, path);
    if (given !== undefined) pinAnswer(round, name, path, String(given) || NONE);
  }
  const owed = fields.filter((field) => value[keyOf(field)] === undefined);
  if (owed.length > 0) waitOn({ who: 'umpire', what: `${what} (${moment})`, under: under.map(String), fields: owed });
  const answers = { ...ASSUMED, ...value };
  round.answered.set(whole, answers);
  return answers;
}

function shown(event: Event): [name: string, value: string] | undefined {
  if (event.type === 'injury') return [event.name, event.rolled];
  if (event.type === 'skipped') return [event.order, 'not taken'];
  if (event.type === 'suppressed') return [event.name, String(event.amount)];
  if (event.type === 'stray') return [event.name, `${event.roll} against ${event.chance}`];
  const rolled = 'check' in event ? `${event.check.roll} against ${event.check.chance}` : 'taken';
  if ('action' in event) return [event.action, rolled];
  return 'check' in event ? [event.check.name, rolled] : undefined;
}

/** What an interim report has shown may not be undone by measuring the table again. */
export function factsOf({ events, facts }: Round): Fact[] {
  const pin = factMaker('Put back the entries and rolls that led to it, and correct the position with an adjustment.');
  return [...events.map(shown).flatMap((told) => (told ? pin(...told, []) : [])), ...facts];
}
