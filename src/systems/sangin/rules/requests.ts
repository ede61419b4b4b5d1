/** Puts questions to the umpire, and ties each answer to the table on which it was given. */

import { fingerprint } from '../../../core/fingerprint';
import { fold } from '../../../core/names';
import { type Path, refuseEntry } from '../../../core/problems';
import { type Field, type Request, waitOn } from '../../../core/requests';
import { type Fact, factMaker } from '../../../core/turn';
import { counted, listed } from '../../../core/words';
import type { Event } from '../events';
import type { Answers } from '../types';
import type { Round } from './round';
import { NONE } from './values';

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

/** Freezes an answer once a waiting round has shown its effects. A measurement, which `what` names, can be corrected. */
export function pinAnswer(round: Round, name: string, path: Path, value: string, what?: string): void {
  const howToFix = what
    ? `Put the answer back, and correct it with \`coin answer --set ${name}=...\`, which keeps the dice.`
    : 'Put the answer back, and correct the position with an adjustment.';
  round.used.add(path.join('.'));
  round.facts.push({ name: `answer.${name}`, value, binding: true, path, howToFix, correctable: what });
}

/** One thing that the umpire can read off the table. */
export interface Measurement<Key extends keyof Answers = keyof Answers> {
  /** When it is asked, such as A-2. Its answer stands under that name. */
  moment: string;
  key: Key;
  /** What is owed, in words. */
  what: string;
  /** The same by ids. It is stored. */
  subject: string;
  /** The pieces whose moves would change the answer, if not all. */
  ends?: readonly string[];
  field: Field;
}

function refuseStrangers(field: Field, given: unknown, path: Path): void {
  if (!('choices' in field) || !Array.isArray(given)) return;
  const ids = field.choices.map(({ value }) => value);
  const stranger = given.find((id) => !ids.includes(id));
  if (stranger === undefined) return;
  const choices = listed([...ids.filter((id) => id !== NONE), NONE], 'or');
  refuseEntry(path, `${stranger} is not among those in question here. Choose from ${choices}.`);
}

function premiseOf(round: Round, { subject, ends }: Measurement): string {
  return `${subject}, ${afterMoves(round, ends)}`;
}

function placeOf({ umpire }: Round, moment: string): Path {
  return umpire.table.get(fold(moment))?.path ?? ['table', moment];
}

/** What the umpire has entered for a measurement, whether or not it was asked for. It then binds. */
export function given<Key extends keyof Answers>(
  round: Round,
  measurement: Measurement<Key>,
): Answers[Key] | undefined {
  const { moment, key, what, field } = measurement;
  const answer = round.umpire.table.get(fold(moment))?.value[key];
  const [name, path] = [`table.${moment}.${key}`, [...placeOf(round, moment), key]];
  if (answer === undefined || round.used.has(path.join('.'))) return answer;
  pinPremise(round, name, path, premiseOf(round, measurement));
  refuseStrangers(field, answer, path);
  pinAnswer(round, name, path, String(answer) || NONE, what);
  return answer;
}

/** As `given`, for what the state does not keep: an earlier answer of this round serves until something moves. */
export function recalled<Key extends keyof Answers>(
  round: Round,
  measurement: Measurement<Key>,
): Answers[Key] | undefined {
  const { key, what, field } = measurement;
  const question = JSON.stringify([what, premiseOf(round, measurement), 'choices' in field && field.choices]);
  const answer = given(round, measurement) ?? round.answered.get(question)?.[key];
  round.answered.set(question, { [key]: answer });
  return answer;
}

/** Stops the round for a measurement. Those that it will need next, at the same moment, are asked with it. */
export function waitForTable(
  round: Round,
  [first, ...others]: readonly Measurement[],
  prompt: Pick<Request, 'line' | 'context'> = {},
): never {
  const { moment, key, what } = first;
  const under = placeOf(round, moment);
  pinPremise(round, `table.${moment}.${key}`, [...under, key], premiseOf(round, first), false);
  const fields = [first, ...others].map(({ field }) => field);
  return waitOn({ who: 'umpire', what: `${what} (${moment})`, under: under.map(String), fields, ...prompt });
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
