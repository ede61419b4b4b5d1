import type { Document } from '../core/document';
import { fingerprint } from '../core/fingerprint';
import { listed } from '../core/words';
import { earlierCorrectionsNotice } from '../engine/notices';
import type { Post } from '../engine/post';
import { deliveriesOf } from './discord/sent';
import type { Campaign } from './folder/campaign';
import { campaignRuleSteps } from './folder/ignore';
import { OUTBOX, recordPath } from './folder/names';
import { WrittenFiles } from './folder/private-copies';
import { readRecord, recordStep } from './folder/records';
import { commit, type FileStep } from './folder/transaction';
import { correctionsOf } from './history/frozen';
import { campaignFormat, fileStem, messageFiles } from './post-files';

const NOTICES = 'notices.json';
const CORRECTION = 'correction';

/** A post that cannot be worked out later from the campaign's files. */
interface Notice extends Post {
  /** Of an answer to a commander's message: its kind, who sent that, and a hash of its text. */
  answers?: { kind: Answer['kind']; sender: string; text: string };
}

/** What commands have filed in a turn for `post` to write and send, oldest first. */
export function noticesOf({ dir }: Campaign, turn: number): Notice[] {
  return readRecord<Notice[]>(dir, recordPath(turn, NOTICES)) ?? [];
}

export function noticesStep(turn: number, notices: readonly Notice[]): FileStep {
  return recordStep(recordPath(turn, NOTICES), notices);
}

/** Files `notice` after the `earlier` ones of its turn. */
export function noticeStep(notice: Notice, earlier: readonly Notice[] = []): FileStep {
  return noticesStep(notice.turn, [...earlier, notice]);
}

/** The name of the correction that is filed after `count` public notices. */
export function correctionName(count: number): string {
  return count > 0 ? `${CORRECTION}-${count + 1}` : CORRECTION;
}

export function isCorrection({ name }: Notice): boolean {
  return name.startsWith(CORRECTION);
}

/** The corrections that still hold once `turn` is reopened, unless they are known to have been sent. */
export function untoldCorrections(campaign: Campaign, turn: number): Notice[] {
  const untoldIn = (each: number): Notice[] => {
    const sent = deliveriesOf(campaign, each).filter(({ sent, inFlight }) => sent > 0 && inFlight === undefined);
    return noticesOf(campaign, each).filter(
      (notice) => isCorrection(notice) && !sent.some(({ name }) => name === notice.name),
    );
  };
  const corrections = (untoldIn(turn + 1).length > 0 ? campaign.resolvedTurns : [])
    .filter((each) => each < turn)
    .flatMap((each) => (correctionsOf(campaign, each) ?? []).map((reason) => ({ turn: each, reason })));
  const later = corrections.length > 0 ? [earlierCorrectionsNotice(campaign, turn, corrections)] : [];
  return [...untoldIn(turn), ...later].map((notice, index) => ({ ...notice, name: correctionName(index) }));
}

export interface Answer {
  side: string;
  player?: string;
  /** A receipt gives the orders that stand. A reply says why a message was not taken. */
  kind: 'receipt' | 'reply';
  message: Document;
  /** The commander's message. */
  text: string;
}

/**
 * Files the answer to a commander's message in place of the last one, and writes it into the side's folder.
 * Returns a sentence that says where. Call it within `Campaign.change`.
 */
export function fileAnswer(campaign: Campaign, turn: number, { side, player, kind, message, text }: Answer): string {
  const answers = { kind, sender: `${side}/${player ?? ''}`, text: fingerprint(text.trim()) };
  const earlier = noticesOf(campaign, turn);
  const last = earlier.find((each) => each.answers?.sender === answers.sender);
  // A reply quotes its message. If that was first given as the wrong side's, the reply would leak it.
  const isMisdirected = ({ reader, answers: other }: Notice): boolean =>
    reader !== side && other?.kind === 'reply' && other.text === answers.text;
  // The whole side's receipt gives the orders of all its players, and ends their holds.
  const isOverruled = ({ reader, answers: other }: Notice): boolean =>
    kind === 'receipt' && !player && reader === side && other !== undefined;
  const outdated = earlier.filter((each) => each === last || isMisdirected(each) || isOverruled(each));
  const name = player ? `${kind}-${player}` : kind;
  const notice: Notice = {
    reader: side,
    turn,
    name,
    what: `${kind === 'receipt' ? 'the receipt' : 'why its message was not taken'}${player ? `, for ${player}` : ''}`,
    message,
    answers,
    // After a refusal, even a receipt that was sent before is news.
    occasion: last && last.name !== name ? fingerprint(JSON.stringify(last)) : last?.occasion,
  };
  const files = messageFiles(campaign, notice, campaignFormat(campaign)).map((file) => ({
    put: `${OUTBOX}/${side}/${file.name}`,
    text: file.content,
    during: turn,
  }));
  const isOutdated = (path: string): boolean =>
    outdated.some(
      (old) =>
        path.replace(/(-part-\d+)?\.\w+$/, '') === `${OUTBOX}/${old.reader}/${fileStem(campaign, turn, old.name)}`,
    );
  const stale = new WrittenFiles(campaign.dir).paths.filter(
    (path) => isOutdated(path) && !files.some(({ put }) => put === path),
  );
  commit(campaign.dir, { command: 'save', turn }, [
    ...campaignRuleSteps(campaign),
    noticeStep(
      notice,
      earlier.filter((each) => !outdated.includes(each)),
    ),
    ...stale.map((path) => ({ remove: path })),
    ...files,
  ]);
  return `The ${kind} to send is in ${listed(files.map(({ put }) => campaign.display(put)))}.`;
}
