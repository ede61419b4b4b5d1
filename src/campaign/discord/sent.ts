import type { Campaign } from '../folder/campaign';
import { recordPath } from '../folder/names';
import { readRecord, recordStep } from '../folder/records';
import { commit } from '../folder/transaction';

/** How far one post has got in one channel. */
export interface Delivery {
  reader: string;
  channel: string;
  /** The post's name within its turn. */
  name: string;
  /** A hash of the post. One whose text has changed is sent anew. */
  version: string;
  /** An earlier version has been seen in the channel. */
  isUpdate?: boolean;
  /** How many of its messages have arrived. */
  sent: number;
  /** How the next one begins, from just before it is sent until its fate is known. */
  inFlight?: string;
}

const SENT = 'sent.json';

/** The record of a turn's posts. It goes when the turn is reopened, so the next attempt is told in full. */
export function deliveriesOf({ dir }: Campaign, turn: number): Delivery[] {
  return readRecord<Delivery[]>(dir, recordPath(turn, SENT)) ?? [];
}

export function isSamePost(one: Delivery, other: Omit<Delivery, 'sent' | 'version'>): boolean {
  return one.reader === other.reader && one.channel === other.channel && one.name === other.name;
}

/** Call it within `Campaign.change`. */
export function saveDelivery(campaign: Campaign, turn: number, delivery: Delivery): void {
  const others = deliveriesOf(campaign, turn).filter((each) => !isSamePost(each, delivery));
  commit(campaign.dir, { command: 'send', turn }, [recordStep(recordPath(turn, SENT), [...others, delivery])]);
}
