import { SeededDice } from '../core/dice';
import { type Document, heading } from '../core/document';
import type { HistoryEntry, System } from '../core/system';
import type { Outcome, Position } from '../core/turn';
import { blocksToHtml } from '../report/html';
import type { Chapter, Moment } from '../report/page/data';
import { isReplacedByAdjustment } from './position';
import { differencesInWords } from './report';
import { type PlayedTurn, positionReached, type TurnRecord } from './turn';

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

function adjustmentEntries({ game: { system }, position, adjustments }: PlayedTurn, when: string): HistoryEntry[] {
  const subjects = system.views.subjects(position.setup);
  return adjustments
    .filter((adjustment) => adjustment.when === when)
    .map(({ reason, differences }) => {
      const effects = differencesInWords(system, position.setup, differences).join('; ') || 'no change';
      const words = differences.flatMap(({ path, was, now }) => [...path, was, now]);
      const about = words.filter((word) => typeof word === 'string').filter((id) => subjects.nameOf(id) !== undefined);
      return { text: `The umpire's adjustment (${reason}): ${effects}.`, about: [...new Set(about)] };
    });
}

/** A turn step by step, from `start`: its position before the umpire adjusted it. One that waits ends where it waits. */
export function chapterOf({ played, dice }: TurnRecord, start: Position): Chapter {
  const { game, input, outcome, position, next, number, umpire } = played;
  const { system } = game;
  const { setup } = input;
  const steps =
    (next &&
      !isReplacedByAdjustment(umpire.file) &&
      system.views.steps?.(input, new SeededDice(dice.seed, umpire.file.rolls))) ||
    [];
  const [early, late] = ['before', isReplacedByAdjustment(umpire.file) ? 'instead' : 'after'].map((when) =>
    adjustmentEntries(played, when),
  );
  const end = positionReached(played) ?? position;
  const whole = momentOf(system, next ? 'Whole turn' : 'So far', end, outcome.events);
  // Its own subtitle names the next turn, which would mislead beside this one's report.
  if (typeof whole.view !== 'string' && next && !next.file.result) whole.view.subtitle = `After turn ${number}`;
  const adjusted = (label: string, at: Position, entries: HistoryEntry[]): Moment[] =>
    entries.length > 0 ? [{ ...momentOf(system, label, at), entries }] : [];
  return {
    turn: number,
    moments: [
      momentOf(system, 'Start', start),
      ...adjusted('Umpire, before', position, early),
      ...steps.map(({ label, state, events }) => momentOf(system, label, { setup, state }, events)),
      ...adjusted('Umpire, after', end, late),
      { ...whole, entries: [...early, ...whole.entries, ...late] },
    ],
  };
}
