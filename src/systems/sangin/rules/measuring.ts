/** What a check needs to know of the table. The umpire is asked only for what is not known, and the answer is kept. */

import { fold } from '../../../core/names';
import { refuseEntry } from '../../../core/problems';
import { type Choice, choicesNamed, type Field, waitOn } from '../../../core/requests';
import type { Ground, Line, Obstacle } from '../events';
import { known, nameOf, OPEN_GROUND, outOfAction, sideOf } from './figures';
import { afterMoves, ask, NONE, pinAnswer, pinPremise } from './requests';
import type { Activation, Round } from './round';
import { draw, glimpse, inSight, lineBetween, pairKey, pieceOf, plainLine } from './sight';
import { AT_RISK } from './values';

const FARTHEST = 10_000;

function choicesFor({ setup }: Round, ids: readonly string[]): Choice[] {
  return choicesNamed(ids, (id) => nameOf(setup, id));
}

function listField(round: Round, key: string, label: string, ids: readonly string[]): Field & { type: 'choices' } {
  return { type: 'choices', path: [key], label, choices: choicesFor(round, ids), none: NONE };
}

function rangeField(what: string, isSeen = false): Field {
  const words = isSeen ? undefined : [{ value: 'unseen', label: 'out of sight' }];
  const label = `${what}, in inches`;
  return { type: 'number', path: ['range'], label, least: 0, most: FARTHEST, fractions: true, words };
}

/** Returns undefined if they cannot see each other. A preview takes an unknown range to be `assumed`. */
export function lineTo(round: Round, moment: string, one: string, other: string, assumed = 0): Line | undefined {
  const { setup, state } = round;
  const measured = lineBetween(state, one, other);
  const seen = inSight(state, one, other);
  if (measured || seen === false) return measured;
  const [from, to] = [pieceOf(state, one), pieceOf(state, other)];
  if (round.isPreview) return plainLine(from, to, assumed);
  const what = `the range from ${nameOf(setup, from)} to ${nameOf(setup, to)}`;
  const subject = `from ${from} to ${to}`;
  const { range } = ask(round, { moment, what, subject, ends: [from, to], fields: [rangeField(what, seen)] });
  if (range !== 'unseen') draw(state, plainLine(from, to, range));
  else if (seen)
    refuseEntry(
      ['table', moment, 'range'],
      `An earlier answer has ${from} and ${to} in sight of each other. Give the inches.`,
    );
  else glimpse(state, from, to, false);
  return lineBetween(state, one, other);
}

export function rangeToPlace({ round, card, action }: Activation, place: string, assumed = 0): number | undefined {
  if (round.isPreview) return assumed;
  const from = pieceOf(round.state, card.id);
  const what = `the range from ${card.name} to "${place}"`;
  const subject = `from ${from} to "${place}"`;
  const { range } = ask(round, { moment: action, what, subject, ends: [from], fields: [rangeField(what)] });
  return range === 'unseen' ? undefined : range;
}

function askGround(round: Round, moment: string, id: string): Ground {
  const { cards, vehicles } = round.setup;
  const name = nameOf(round.setup, id);
  const gear = [...[...cards.values()].flatMap((card) => card.gear), ...[...vehicles.values()].map(({ gun }) => gun)];
  const percent = { type: 'number', least: 0, most: 100, suggested: 0 } as const;
  const fields: Field[] = [
    { ...percent, path: ['cover'], label: `the cover of ${name}, which comes off shots` },
    { ...percent, path: ['concealment'], label: `the concealment of ${name}, which comes off shots and spot checks` },
  ];
  if (gear.some((item) => item?.weapon.airburst)) {
    fields.push({ type: 'yes-no', path: ['overhead'], label: `whether ${name} has overhead cover`, suggested: false });
  }
  const question = { moment, what: `the cover of ${name}`, subject: `the cover of ${id}`, ends: [id], fields };
  const { cover, concealment, overhead } = ask(round, question);
  return { cover, concealment, overhead };
}

/** What shelters the figure at the far end of a line. */
export function groundOf(round: Round, moment: string, id: string, line: Line): Ground {
  const figure = known(round.state.figures, id);
  if (line.exposed.includes(line.to)) return OPEN_GROUND;
  if (figure.seat) {
    const { cover = 0, overhead = false } = known(round.setup.vehicles, figure.seat.vehicle);
    return { cover, concealment: 0, overhead };
  }
  if (round.state.unmeasured.cover.has(id)) figure.ground = askGround(round, moment, id);
  round.state.unmeasured.cover.delete(id);
  return figure.ground;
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

/** One is enough, so the umpire is not asked about the rest. */
export function enemyWatching(round: Round, moment: string, id: string): string | undefined {
  const { setup, state } = round;
  const { fit, unknown } = onlookers(round, id, (other) => sideOf(round, other) !== sideOf(round, id));
  const watcher = (): string | undefined => fit.find((other) => inSight(state, id, other));
  if (watcher() !== undefined || unknown.length === 0) return watcher();
  const what = `any one enemy that has ${nameOf(setup, id)} in sight`;
  const choices = [...choicesFor(round, unknown), { value: NONE }];
  const fields: Field[] = [{ type: 'choice', path: ['watcher'], label: what, choices }];
  const [seer] = ask(round, { moment, what, subject: `an enemy in sight of ${id}`, fields }).watcher;
  for (const other of seer === undefined ? unknown : [seer]) glimpse(state, pieceOf(state, id), other, other === seer);
  return watcher();
}

export function witnessesOf(round: Round, moment: string, id: string): string[] {
  const { setup, state } = round;
  const counts = (other: string): boolean =>
    setup.rules.witnesses === 'all' || sideOf(round, other) === sideOf(round, id);
  const { fit, unknown } = onlookers(round, id, counts);
  if (unknown.length > 0) {
    const what = `the witnesses who have ${nameOf(setup, id)} in sight`;
    const fields = [listField(round, 'witnesses', what, unknown)];
    const { witnesses } = ask(round, { moment, what, subject: `those in sight of ${id}`, fields });
    for (const other of unknown) glimpse(state, pieceOf(state, id), other, witnesses.includes(other));
  }
  return fit.filter((other) => inSight(state, id, other));
}

/** The living figures that an attack might catch besides those it was meant for. */
export function bystanders(round: Round, except: readonly string[]): string[] {
  return [...round.state.figures].flatMap(([id, { wound }]) => (wound === 'kia' || except.includes(id) ? [] : id));
}

/** Who risks a stray shot, closest first. `mark` is a measured line, or a place. */
export function nearLine({ round, card, action }: Activation, mark: Line | string): readonly string[] {
  const { setup, state } = round;
  const line = typeof mark === 'string' ? undefined : mark;
  if (line && (!state.unmeasured.bystanders || state.checked.has(pairKey(line)))) return line.near;
  const ids = bystanders(round, [card.id, ...(line ? [line.to] : [])]).filter((id) => pieceOf(state, id) === id);
  if (ids.length === 0) return [];
  const what = `the figures near the line from ${card.name} to ${line ? nameOf(setup, line.to) : `"${mark}"`}`;
  const field = listField(round, 'near', `${what}: within ${AT_RISK}" of it, closest to ${card.name} first`, ids);
  const fields = [{ ...field, ordered: true, suggested: line?.near.filter((id) => ids.includes(id)) }];
  const subject = `those near the line from ${card.id} to ${line?.to ?? `"${mark}"`}`;
  const { near } = ask(round, { moment: action, what, subject, fields });
  if (line && !round.isPreview) {
    draw(state, { ...line, near });
    state.checked.add(pairKey(line));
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
  const fields = [listField(round, 'caught', what, ids)];
  return ask(round, { moment: action, what, subject: `those within ${radius}" of ${point.id}`, fields }).caught;
}

/** The inches from a Blast to those that it can reach. Where `blasts` does not give them, it first asks who they are. */
export function blastDistances(
  activation: Activation,
  point: Point,
  radius: number,
  ids: readonly string[],
): ReadonlyMap<string, number> {
  const { round, action } = activation;
  const { value: given = new Map<string, number>(), path } = round.umpire.blasts.get(action) ?? {};
  const isWhole = path && !round.umpire.table.get(fold(action))?.value.caught;
  const owed = isWhole ? [] : caughtAt(activation, point, radius, ids).filter((id) => !given.has(id));
  const [name, at] = [`blasts.${action}`, path ?? ['blasts', action]];
  pinPremise(round, name, at, point.id, path !== undefined);
  pinPremise(round, `before.${name}`, at, afterMoves(round), path !== undefined);
  const fields = owed.map((id): Field => {
    const label = `the inches from the blast to ${nameOf(round.setup, id)}`;
    return { type: 'number', path: [id], label, least: 0, most: radius, fractions: true };
  });
  const what = `the distances from ${point.named} (${action})`;
  if (owed.length > 0) waitOn({ who: 'umpire', what, under: at.map(String), fields });
  const inches = ids.flatMap((id) => (given.has(id) ? `${id} ${given.get(id)}` : []));
  pinAnswer(round, name, at, inches.join(', ') || NONE);
  return given;
}

export function withinReach({ round, card, action }: Activation, other: string): Obstacle | undefined {
  const { reach } = round.setup.rules;
  const line = lineTo(round, action, card.id, other);
  if (!line) return { reason: 'no-sight', other };
  return line.range > reach ? { reason: 'out-of-reach', other, range: line.range, reach } : undefined;
}
