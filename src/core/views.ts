/** What the views of several systems have in common. */

import { isRecord } from './collections';
import { type Block, linked, paragraph, type Text } from './document';
import type { EventBase } from './events';
import type { HistoryEntry, Measure, Receipt } from './system';

/** The ids that an event holds under any of these keys, however deep. */
export function idsUnder(keys: readonly string[], held: unknown): string[] {
  if (Array.isArray(held)) return held.flatMap((item) => idsUnder(keys, item));
  if (isRecord(held)) return keys.flatMap((key) => idsUnder(keys, held[key]));
  return typeof held === 'string' ? [held] : [];
}

/** Turns an event into a history entry, or into none if it has no text. */
export function entryOf({ type }: EventBase, text: string | undefined, about: readonly string[]): HistoryEntry[] {
  return text === undefined ? [] : [{ text, about: [...new Set(about)], ...(type === 'skipped' && { failed: true }) }];
}

/** Each track with its value, or with the way that the turn moved it: "Supply: Normal → Poor." */
export function changesIn<State>(
  states: readonly [before: State, after: State],
  tracks: readonly (readonly [label: string, read: (state: State) => string | number])[],
): Block {
  return paragraph(tracks.map(([label, read]) => `${label}: ${[...new Set(states.map(read))].join(' → ')}.`).join(' '));
}

/** A battle's line, with the link to its after-action report if it has one. */
export function withReport(line: string, report?: string): Text {
  return report ? [line, ...linked(` Report: ${report}`)] : line;
}

/** A plot for each key of `valuesOf`, with a line for each side. */
export function measuresBySide<Side extends string>(
  sides: readonly Side[],
  sideName: (side: Side) => string,
  valuesOf: (side: Side) => Record<string, number>,
): Measure[] {
  return sides.flatMap((side) =>
    Object.entries(valuesOf(side)).map(([plot, value]) => ({ plot, label: sideName(side), value, side })),
  );
}

export function surrenderReceipt(): Receipt {
  return {
    blocks: [paragraph('You surrender.')],
    warnings: ['These orders give up the campaign; no other order runs.'],
  };
}
