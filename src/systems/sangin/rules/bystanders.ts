/** Who else sees what happens, or is caught in it. The umpire is asked only about those of whom it is not known. */

import { fold } from '../../../core/names';
import { type Choice, choicesNamed, type Field, type Request, waitOn } from '../../../core/requests';
import { listed } from '../../../core/words';
import type { Sighting } from '../events';
import { nameOf, outOfAction, sideOf } from './figures';
import { afterMoves, given, type Measurement, pinAnswer, pinPremise, recalled, waitForTable } from './requests';
import type { Activation, Round } from './round';
import { draw, glimpse, inSight, pairKey, pieceOf } from './sight';
import { ANY, AT_RISK, NONE } from './values';

function choicesFor({ setup }: Round, ids: readonly string[]): Choice[] {
  return choicesNamed(ids, (id) => nameOf(setup, id));
}

function listField(round: Round, key: string, label: string, ids: readonly string[]): Field & { type: 'choices' } {
  return { type: 'choices', path: [key], label, choices: choicesFor(round, ids), none: NONE };
}

/** The other figures that are fit to notice `id`, and the pieces among them whose sight of it is not known. */
function onlookers(round: Round, id: string, counts: (other: string) => boolean): { fit: string[]; unknown: string[] } {
  const { state } = round;
  const fit = [...state.figures].flatMap(([other, { wound }]) =>
    other !== id && !outOfAction(wound) && counts(other) ? other : [],
  );
  const unknown = fit.filter((other) => inSight(state, id, other) === undefined).map((other) => pieceOf(state, other));
  return { fit, unknown: [...new Set(unknown)] };
}

/** The question of an enemy that sees a figure. `prompt` is given where it matters only whether there is one. */
function askWatcher(
  round: Round,
  moment: string,
  id: string,
  among: readonly string[],
  prompt?: () => Pick<Request, 'line' | 'context'>,
): string | undefined {
  const what = `any one enemy that has ${nameOf(round.setup, id)} in sight`;
  const some = prompt ? [{ value: ANY, label: 'one does' }] : [];
  const choices = [...some, ...choicesFor(round, among), { value: NONE }];
  const field: Field = { type: 'choice', path: ['watcher'], label: what, choices };
  const question = { moment, key: 'watcher', what, subject: `an enemy in sight of ${id}`, field } as const;
  return (given(round, question) ?? waitForTable(round, [question], prompt?.())).at(0);
}

/** One is enough, so the umpire is not asked about the rest. With `prompt`, the answer may be ANY. */
export function enemyWatching(
  round: Round,
  moment: string,
  id: string,
  prompt?: () => Pick<Request, 'line' | 'context'>,
): string | undefined {
  const { state } = round;
  const { fit, unknown } = onlookers(round, id, (other) => sideOf(round, other) !== sideOf(round, id));
  const watcher = (): string | undefined => fit.find((other) => inSight(state, id, other));
  // A preview takes nobody to be watching, but must not conclude that the figure can see nobody.
  if (watcher() !== undefined || unknown.length === 0 || round.isPreview) return watcher();
  const seer = askWatcher(round, moment, id, unknown, prompt);
  if (seer === ANY) return seer;
  for (const other of seer === undefined ? unknown : [seer]) glimpse(state, pieceOf(state, id), other, other === seer);
  return watcher();
}

/** A preview takes there to be nobody. */
function askList(round: Round, question: Measurement<'witnesses' | 'near' | 'caught'>): readonly string[] {
  return round.isPreview ? [] : (recalled(round, question) ?? waitForTable(round, [question]));
}

export function witnessesOf(round: Round, moment: string, id: string): string[] {
  const { setup, state } = round;
  const counts = (other: string): boolean =>
    setup.rules.witnesses === 'all' || sideOf(round, other) === sideOf(round, id);
  const { fit, unknown } = onlookers(round, id, counts);
  if (unknown.length > 0) {
    const what = `the witnesses who have ${nameOf(setup, id)} in sight`;
    const seeing = fit.filter((other) => inSight(state, id, other)).map((other) => nameOf(setup, other));
    const field = listField(
      round,
      'witnesses',
      seeing.length > 0 ? `${what}, besides ${listed(seeing)}` : what,
      unknown,
    );
    const witnesses = askList(round, { moment, key: 'witnesses', what, subject: `those in sight of ${id}`, field });
    for (const other of unknown) glimpse(state, pieceOf(state, id), other, witnesses.includes(other));
  }
  return fit.filter((other) => inSight(state, id, other));
}

/** The living figures that an attack might catch besides those it was meant for. */
export function bystanders(round: Round, except: readonly string[]): string[] {
  return [...round.state.figures].flatMap(([id, { wound }]) => (wound === 'kia' || except.includes(id) ? [] : id));
}

/** Returns undefined if there is nobody who could be near. `mark` is a line, or a place. */
export function nearQuestion(
  { round, card, action }: Activation,
  mark: Sighting | string,
): Measurement<'near'> | undefined {
  const { setup, state } = round;
  const line = typeof mark === 'string' ? undefined : mark;
  const ids = bystanders(round, [card.id, ...(line ? [line.to] : [])]).filter((id) => pieceOf(state, id) === id);
  if (ids.length === 0 || round.isPreview) return undefined;
  const what = `the figures near the line from ${card.name} to ${line ? nameOf(setup, line.to) : `"${mark}"`}`;
  const list = listField(round, 'near', `${what}: within ${AT_RISK}" of it, closest to ${card.name} first`, ids);
  const before = line?.near.filter((id) => ids.includes(id)) ?? [];
  const field = { ...list, ordered: true, suggested: before.length > 0 ? before : NONE };
  return {
    moment: action,
    key: 'near',
    what,
    subject: `those near the line from ${card.id} to ${line?.to ?? `"${mark}"`}`,
    field,
  };
}

/** Nothing has moved since the line's `near` was given. */
export function isNearKnown({ state }: Round, line: Sighting): boolean {
  return !state.unmeasured.bystanders || state.checked.has(pairKey(line));
}

/** Who risks a stray shot, closest first. */
export function nearLine(activation: Activation, mark: Sighting | string): readonly string[] {
  const { round } = activation;
  const line = typeof mark === 'string' ? undefined : mark;
  const question = nearQuestion(activation, mark);
  if (line && isNearKnown(round, line) && !(question && given(round, question))) return line.near;
  const near = question ? askList(round, question) : [];
  if (question && line?.range !== undefined) {
    draw(round.state, { ...line, range: line.range, near });
    round.state.checked.add(pairKey(line));
  }
  return near;
}

/** A point on the table, in words and by ids. */
interface Point {
  named: string;
  id: string;
}

export function caughtAt(
  { round, action }: Activation,
  point: Point,
  radius: number,
  ids: readonly string[],
): readonly string[] {
  if (ids.length === 0) return [];
  const what = `the figures within ${radius}" of ${point.named}`;
  const field = { ...listField(round, 'caught', what, ids), suggested: NONE };
  return askList(round, {
    moment: action,
    key: 'caught',
    what,
    subject: `those within ${radius}" of ${point.id}`,
    field,
  });
}

/** The inches from a Blast to those that it can reach. Where `blasts` does not give them, it first asks who they are. */
export function blastDistances(
  activation: Activation,
  point: Point,
  radius: number,
  ids: readonly string[],
): ReadonlyMap<string, number> {
  const { round, action } = activation;
  const { value: entered = new Map<string, number>(), path } = round.umpire.blasts.get(action) ?? {};
  const isWhole = path && !round.umpire.table.get(fold(action))?.value.caught;
  const owed = isWhole ? [] : caughtAt(activation, point, radius, ids).filter((id) => !entered.has(id));
  const [name, at] = [`blasts.${action}`, path ?? ['blasts', action]];
  pinPremise(round, name, at, point.id, path !== undefined);
  pinPremise(round, `before.${name}`, at, afterMoves(round), path !== undefined);
  const together = `the inches from the blast to ${listed(owed.map((id) => nameOf(round.setup, id)))}`;
  const fields = owed.map((id): Field => {
    const label = `the inches from the blast to ${nameOf(round.setup, id)}`;
    return { type: 'number', path: [id], label, least: 0, most: radius, fractions: true, together };
  });
  const what = `the distances from ${point.named} (${action})`;
  if (owed.length > 0) waitOn({ who: 'umpire', what, under: at.map(String), fields });
  const inches = ids.flatMap((id) => (entered.has(id) ? `${id} ${entered.get(id)}` : []));
  pinAnswer(round, name, at, inches.join(', ') || NONE, `the distances from ${point.named}`);
  return entered;
}
