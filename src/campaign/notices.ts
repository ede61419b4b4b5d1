import { join, posix } from 'node:path';
import type { Post } from '../engine/post';
import type { Campaign } from './folder/campaign';
import { recordPath } from './folder/names';
import { namesIn } from './folder/read';
import { readRecord, recordStep } from './folder/records';
import type { FileStep } from './folder/transaction';
import { safeName } from './post-files';

const NOTICE = 'notice-';

/** The posts that commands have filed in a turn: receipts, replies, corrections and its reopening. */
export function noticesOf({ dir }: Campaign, turn: number): Post[] {
  return namesIn(join(dir, posix.dirname(recordPath(turn, NOTICE))))
    .filter((name) => name.startsWith(NOTICE))
    .flatMap((name) => readRecord<Post>(dir, recordPath(turn, name)) ?? []);
}

/**
 * Files a post that cannot be worked out later from the campaign's files, for `post` to write and send.
 * It takes the place of an earlier one in the same `slot`.
 */
export function noticeStep(post: Post, slot = post.name): FileStep {
  return recordStep(recordPath(post.turn, `${NOTICE}${post.reader}-${safeName(slot)}.json`), post);
}
