import type { Post } from '../engine/post';
import type { Campaign } from './folder/campaign';
import { recordPath } from './folder/names';
import { readRecord, recordStep } from './folder/records';
import type { FileStep } from './folder/transaction';

const NOTICES = 'notices.json';

/** A post that cannot be worked out later from the campaign's files. */
export interface Notice extends Post {
  /** A later notice for the same reader and slot takes its place. */
  slot?: string;
}

/** What commands have filed in a turn for `post` to write and send, oldest first. */
export function noticesOf({ dir }: Campaign, turn: number): Notice[] {
  return readRecord<Notice[]>(dir, recordPath(turn, NOTICES)) ?? [];
}

/** Files `notice` after the `earlier` ones of its turn. */
export function noticeStep(notice: Notice, earlier: readonly Notice[] = []): FileStep {
  const kept = earlier.filter(({ reader, slot }) => !slot || slot !== notice.slot || reader !== notice.reader);
  return recordStep(recordPath(notice.turn, NOTICES), [...kept, notice]);
}
