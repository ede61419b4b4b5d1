/** What a check needs to know of sight, range and shelter. Only what can change it is asked, and the answer is kept. */

import { memoize } from '../../../core/collections';
import { fold } from '../../../core/names';
import { refuseEntry } from '../../../core/problems';
import type { Field } from '../../../core/requests';
import type { Ground, Obstacle, Sighting } from '../events';
import type { Setup } from '../types';
import { isNearKnown, nearQuestion } from './bystanders';
import { known, nameOf, OPEN_GROUND, postureAt } from './figures';
import { given, type Measurement, recalled, waitForTable } from './requests';
import type { Activation, Round } from './round';
import { type Checks, measuringPrompt } from './shorthand';
import { draw, glimpse, inSight, lineBetween, pieceOf, plainLine } from './sight';
import { inRange, type Weapon } from './weapons';

const FARTHEST = 10_000;
const SEEN = { value: 'seen', label: 'in sight' };
const UNSEEN = { value: 'unseen', label: 'out of sight' };

/** Whether the inches can change a shot with `weapon` or, without one, a spot check. */
function needsInches({ round, card }: Activation, weapon?: Weapon): boolean {
  const bands = weapon?.['range-bands'] ?? round.setup.rangeBands;
  return (
    bands.some((band) => band[weapon ? 'shoot' : 'spot']) ||
    (round.state.light !== undefined && card.nightGear.some(({ range }) => range !== undefined)) ||
    (weapon?.['min-range'] ?? weapon?.['max-range'] ?? weapon?.['long-range']) !== undefined
  );
}

interface RangeNeed {
  /** Without this, it is enough to know that the far end is in sight. */
  inches: boolean;
  /** What a preview takes an unknown range to be. */
  assumed?: number;
  /** Stops the round for the range, if it should ask for more than that. */
  wait?(question: Measurement): never;
}

/** `to` is a piece, or a place in quotes. */
function rangeQuestion(round: Round, moment: string, one: string, to: string, inches: boolean): Measurement<'range'> {
  const { setup, state } = round;
  const from = pieceOf(state, one);
  const ends = `from ${nameOf(setup, one)} to ${nameOf(setup, to)}`;
  const number = { type: 'number', path: ['range'], least: 0, most: FARTHEST, fractions: true } as const;
  const field: Field = inches
    ? { ...number, label: `the range ${ends}, in inches`, words: inSight(state, from, to) ? undefined : [UNSEEN] }
    : { ...number, label: `whether there is a line of sight ${ends}`, words: [SEEN, UNSEEN], suggested: SEEN.value };
  const what = `the ${inches ? 'range' : 'line of sight'} ${ends}`;
  return { moment, key: 'range', what, subject: `from ${from} to ${to}`, ends: [from, to], field };
}

/** The umpire's answer to `question`, unless it is only "seen" where inches are needed. */
function rangeAnswer(
  round: Round,
  question: Measurement<'range'>,
  inches: boolean,
  look: typeof given,
): number | string | undefined {
  if (inches && round.umpire.table.get(fold(question.moment))?.value.range === SEEN.value) return undefined;
  const range = look(round, question);
  return inches && range === SEEN.value ? undefined : range;
}

/** Returns undefined if they cannot see each other. */
export function lineTo(
  round: Round,
  moment: string,
  one: string,
  other: string,
  need: RangeNeed,
): Sighting | undefined {
  const { state } = round;
  const measured = lineBetween(state, one, other);
  const seen = inSight(state, one, other);
  const [from, to] = [pieceOf(state, one), pieceOf(state, other)];
  if (seen === false || from === to) return measured;
  if (round.isPreview) return measured ?? plainLine(from, to, need.assumed ?? 0);
  const question = rangeQuestion(round, moment, from, to, need.inches || measured !== undefined);
  const range = rangeAnswer(round, question, need.inches, given);
  const contradiction = `An earlier answer has ${from} and ${to} in sight of each other. Give the inches.`;
  if (range === UNSEEN.value && seen) refuseEntry(['table', moment, 'range'], contradiction);
  if (typeof range === 'number') draw(state, { ...(measured ?? plainLine(from, to, range)), range });
  else if (range !== undefined && !measured) glimpse(state, from, to, range === SEEN.value);
  else if (!measured && (need.inches || !seen)) (need.wait ?? ((alone) => waitForTable(round, [alone])))(question);
  return inSight(state, one, other)
    ? (lineBetween(state, one, other) ?? { from, to, near: [], exposed: [] })
    : undefined;
}

/** Returns undefined if the place is out of sight. */
export function lineToPlace(activation: Activation, place: string, weapon: Weapon): { range?: number } | undefined {
  const { round, card, action } = activation;
  if (round.isPreview) return { range: weapon['min-range'] ?? 0 };
  const inches = needsInches(activation, weapon);
  const question = rangeQuestion(round, action, card.id, `"${place}"`, inches);
  const range = rangeAnswer(round, question, inches, recalled) ?? waitForTable(round, [question]);
  if (range === UNSEEN.value) return undefined;
  return typeof range === 'number' ? { range } : {};
}

const hasAirburst = memoize(({ cards, vehicles }: Setup): boolean =>
  [...[...cards.values()].flatMap((card) => card.gear), ...[...vehicles.values()].map(({ gun }) => gun)].some(
    (gear) => gear?.weapon.airburst,
  ),
);

function shelterQuestions({ setup }: Round, moment: string, id: string): Measurement<keyof Ground>[] {
  const name = nameOf(setup, id);
  const question = (key: keyof Ground, what: string, field: Field): Measurement<keyof Ground> => ({
    moment,
    key,
    what: `the ${what} of ${name}`,
    subject: `the cover of ${id}`,
    ends: [id],
    field,
  });
  const amount = (key: keyof Ground, effect: string): Measurement<keyof Ground> => {
    const label = `the ${key} of ${name}, which comes off ${effect}`;
    return question(key, key, { type: 'number', path: [key], label, least: 0, most: 100, suggested: 0 });
  };
  const label = `whether ${name} has overhead cover`;
  return [
    amount('cover', 'shots'),
    amount('concealment', 'shots and spot checks'),
    question('overhead', 'overhead cover', { type: 'yes-no', path: ['overhead'], label, optional: true }),
  ];
}

/** The parts of a figure's shelter that are not known, and that could change a shot at it or else a spot check. */
export function unknownShelter({ setup, state }: Round, id: string, isShot: boolean): (keyof Ground)[] {
  if (known(state.figures, id).seat) return [];
  const { cover, solidCover } = state.unmeasured;
  const concealment = cover.has(id) ? (['concealment'] as const) : [];
  if (!isShot || !(cover.has(id) || solidCover.has(id))) return [...concealment];
  return ['cover', ...concealment, ...(hasAirburst(setup) ? (['overhead'] as const) : [])];
}

/** Marks on a figure's card what the umpire has entered of its shelter. */
function takeShelter(round: Round, id: string, questions: readonly Measurement<keyof Ground>[]): void {
  const { figures, unmeasured } = round.state;
  const figure = known(figures, id);
  const entered = new Map(questions.map((question) => [question.key, given(round, question)]));
  for (const [key, value] of entered) if (value !== undefined) figure.ground = { ...figure.ground, [key]: value };
  if (entered.get('concealment') !== undefined && unmeasured.cover.delete(id)) unmeasured.solidCover.add(id);
  if (entered.get('cover') !== undefined) unmeasured.solidCover.delete(id);
}

/** A check at a figure, with the shot that may follow it before the figure moves on. */
interface Aim extends Checks {
  target: string;
  isSpot?: boolean;
  /** That of this shot, or of the one that follows. */
  weapon?: Weapon;
}

/**
 * Finds out all that a check needs, or returns undefined if its target is out of sight. If the umpire must be asked
 * anything, the same question takes in what the shot will need, so that the table is looked at once.
 */
export function survey(activation: Activation, moment: string, aim: Aim): Sighting | undefined {
  const { round, card, action } = activation;
  const { setup, state } = round;
  const { target, isSpot = false, weapon } = aim;
  const inches = isSpot ? needsInches(activation) || isGrounded(round, target) : needsInches(activation, weapon);
  const assumed = isSpot ? 0 : weapon?.['min-range'];
  if (round.isPreview) return lineTo(round, moment, card.id, target, { inches, assumed });

  const entered = round.umpire.table.get(fold(moment))?.value ?? {};
  const isOpen = ({ key }: Measurement): boolean => entered[key] === undefined;
  const shelter = shelterQuestions(round, moment, target);
  const mayStray = weapon !== undefined && !weapon.blast && moment === action;
  const wait = (needed: readonly Measurement[]): never => {
    const line = lineBetween(state, card.id, target);
    const pair = line ?? { from: pieceOf(state, card.id), to: pieceOf(state, target), near: [], exposed: [] };
    const unknown = line?.exposed.includes(line.to) ? [] : unknownShelter(round, target, weapon !== undefined);
    const near = mayStray && !isNearKnown(round, pair) ? nearQuestion(activation, pair) : undefined;
    const isMeasured = line || !weapon || !needsInches(activation, weapon);
    const later = [
      ...(isMeasured ? [] : [rangeQuestion(round, moment, card.id, pair.to, true)]),
      ...shelter.filter(({ key }) => unknown.includes(key)),
      ...(near && !recalled(round, near) ? [near] : []),
    ];
    // Of two for one key the later counts, since it may ask for inches where the first asks only for sight.
    const questions = [...new Map([...needed, ...later.filter(isOpen)].map((each) => [each.key, each])).values()];
    const title = `${nameOf(setup, target)}, as ${card.name} sees it`;
    return waitForTable(round, questions, { line: measuringPrompt(setup, title, questions, aim) });
  };

  const line = lineTo(round, moment, card.id, target, { inches, wait: (question) => wait([question]) });
  if (!line || (!isSpot && weapon && !inRange(weapon, line.range))) return line;
  if (!line.exposed.includes(line.to) && !known(state.figures, target).seat) {
    const unknown = unknownShelter(round, target, !isSpot);
    const owed = shelter.filter(
      (question) => unknown.includes(question.key) && !question.field.optional && isOpen(question),
    );
    if (owed.length > 0) wait(owed);
    takeShelter(round, target, shelter);
  }
  const near = entered.near && moment === action && nearQuestion(activation, line);
  if (near) recalled(round, near);
  return line;
}

/** Gone To Ground counts against a spot check only beyond close range. */
function isGrounded({ setup, state }: Round, id: string): boolean {
  return setup.rules['gone-to-ground-spot'] !== 0 && postureAt(known(state.figures, id).suppression) !== 'steady';
}

/** What shelters the figure at the far end of a line that has been surveyed. */
export function groundOf({ setup, state }: Round, id: string, line: Sighting): Ground {
  const figure = known(state.figures, id);
  if (line.exposed.includes(line.to)) return OPEN_GROUND;
  if (!figure.seat) return figure.ground;
  const { cover = 0, overhead = false } = known(setup.vehicles, figure.seat.vehicle);
  return { cover, concealment: 0, overhead };
}

export function withinReach({ round, card, action }: Activation, other: string): Obstacle | undefined {
  const { reach } = round.setup.rules;
  const line = lineTo(round, action, card.id, other, { inches: true });
  if (!line) return { reason: 'no-sight', other };
  const { range = 0 } = line;
  return range > reach ? { reason: 'out-of-reach', other, range, reach } : undefined;
}
