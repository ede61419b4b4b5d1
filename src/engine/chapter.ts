import { SeededDice } from '../core/dice';
import { type Document, heading } from '../core/document';
import type { HistoryEntry, System } from '../core/system';
import type { Outcome, Position, Setup } from '../core/turn';
import { blocksToHtml } from '../report/html';
import type { Chapter, Moment } from '../report/page/data';
import { type SpanWriter, writeText } from '../report/plain';
import { type Difference, differences } from './differences';
import { editionAt } from './editions';
import { isReplacedByAdjustment, type Snapshot } from './position';
import { differencesInWords, umpireDecisions } from './report';
import { boardAfter, type Opening, type PlayedTurn, positionReached, type TurnRecord } from './turn';

const UNMARKED: SpanWriter = { plain: String, strong: String, code: String, link: String };

/** A position as the page shows it, with the moves and battles of `events`. */
export function momentOf({ views }: System, label: string, at: Position, events: Outcome['events'] = []): Moment {
  const view = views.board?.(at, events) ?? blocksToHtml(views.position(at));
  return { label, view, entries: views.chronicle(at.setup, events) };
}

/** A report without its list of rulings, since on the page each citation is a link. */
export function reportHtml({ title, blocks }: Document): string {
  const end = blocks.findLastIndex((block) => block.kind === 'heading' && block.text === 'Rulings cited');
  return blocksToHtml([heading(title), ...(end < 0 ? blocks : blocks.slice(0, end))]);
}

/** The units and spaces that these differences name, of those that `setups` know. */
function subjectsIn({ views }: System, setups: readonly Setup[], changed: readonly Difference[]): string[] {
  const known = setups.map((setup) => views.subjects(setup));
  const words = changed.flatMap(({ path, was, now }) => [...path, was, now]).filter((word) => typeof word === 'string');
  return [...new Set(words)].filter((id) => known.some((names) => names.nameOf(id) !== undefined));
}

function adjustmentEntries({ game: { system }, position, adjustments }: Opening, isEarly: boolean): HistoryEntry[] {
  return adjustments
    .filter(({ when }) => (when === 'before') === isEarly)
    .map(({ reason, differences }) => {
      const effects = differencesInWords(system, position.setup, differences).join('; ') || 'no change';
      const about = subjectsIn(system, [position.setup], differences);
      return { text: `The umpire's adjustment (${reason}): ${effects}.`, about };
    });
}

/** What the campaign's changes and the umpire's early adjustments did to the `stored` position, before any order. */
function earlyEntries(opening: Opening, stored: Snapshot): HistoryEntry[] {
  const { game, number, edition, position } = opening;
  const { system } = game;
  const early = adjustmentEntries(opening, true);
  if (stored.setup === position.setup) return early;
  const text = umpireDecisions({ ...opening, adjustments: [] }).map((item) => writeText(item, UNMARKED));
  const fitted = system.files.carryOver(stored.setup, position.setup, stored.file).file;
  const changed = [...differences(editionAt(game, number - 1).file, edition.file), ...differences(stored.file, fitted)];
  return [{ text: text.join(' '), about: subjectsIn(system, [stored.setup, position.setup], changed) }, ...early];
}

/** All that happened in a turn that began from the `stored` position. */
export function historyOf(played: PlayedTurn, stored: Snapshot): HistoryEntry[] {
  const events = played.game.system.views.chronicle(played.position.setup, played.outcome.events);
  return [...earlyEntries(played, stored), ...events, ...adjustmentEntries(played, false)];
}

/** An entry for each way in which two positions differ. It needs no events, which in a waiting turn may be secret. */
export function differenceEntries(system: System, from: Snapshot, { setup, state }: Position): HistoryEntry[] {
  const changed = differences(from.file, system.files.writeState(setup, state), true);
  const texts = differencesInWords(system, setup, changed);
  return changed.map((each, index) => ({ text: `${texts[index]}.`, about: subjectsIn(system, [setup], [each]) }));
}

/** The `stored` position, and then the one that orders are given in if the umpire has changed it. */
export function openingMoments(opening: Opening, stored: Snapshot): Moment[] {
  const { system } = opening.game;
  const entries = earlyEntries(opening, stored);
  const changed = entries.length > 0 ? [{ ...momentOf(system, 'Umpire, before', opening.position), entries }] : [];
  return [momentOf(system, 'Start', stored), ...changed];
}

/** A turn step by step, from its `stored` position. One that waits ends where it waits. */
export function chapterOf({ played, dice }: TurnRecord, stored: Snapshot): Chapter {
  const { game, input, outcome, position, next, number, umpire } = played;
  const { system } = game;
  const { setup } = input;
  const steps =
    (next &&
      !isReplacedByAdjustment(umpire.file) &&
      system.views.steps?.(input, new SeededDice(dice.seed, umpire.file.rolls))) ||
    [];
  const late = adjustmentEntries(played, false);
  const end = positionReached(played) ?? position;
  const whole = momentOf(system, next ? 'Whole turn' : 'So far', end, outcome.events);
  return {
    turn: number,
    moments: [
      ...openingMoments(played, stored),
      ...steps.map(({ label, state, events }) => momentOf(system, label, { setup, state }, events)),
      ...(late.length > 0 ? [{ ...momentOf(system, 'Umpire, after', end), entries: late }] : []),
      { ...whole, view: boardAfter(played) ?? whole.view, entries: historyOf(played, stored) },
    ],
  };
}
