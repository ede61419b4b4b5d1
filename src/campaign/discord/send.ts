import type { RawFile } from '@discordjs/rest';
import { fingerprint } from '../../core/fingerprint';
import { refuse } from '../../core/problems';
import { editionAt } from '../../engine/editions';
import { type Attachment, PAGE_ATTACHMENT, type Post, PUBLIC } from '../../engine/post';
import { ProblemList } from '../../input/problem-list';
import { toPosts } from '../../report/discord';
import type { Campaign } from '../folder/campaign';
import { hasBegun } from '../history/published';
import { noticesOf } from '../notices';
import { attachedFile, isCurrent, type PostOptions, postsFor, resultPosts } from '../post';
import { DiscordFailure, LARGEST_FILE_MB, WebhookClient } from './client';
import { type Delivery, deliveriesOf, isSamePost, saveDelivery } from './sent';
import { channelName, saveWebhook, type Webhook, webhooksOf } from './webhooks';

/** A post that has not arrived in full. */
interface Pending {
  post: Post;
  messages: string[];
  delivery: Delivery;
}

/** A message that may or may not have arrived. */
export interface Unsure {
  turn: number;
  delivery: Delivery;
}

export interface SendResult {
  /** The posts that went out in this run. */
  sent: Post[];
  /** Readers who have posts and no webhook. */
  unreached: string[];
  /** Names of files that are too large for Discord. */
  tooLarge: string[];
  /** A sentence or two for each channel in which sending stopped. */
  failures: string[];
  /** Nothing more is sent until `settleUnsure` is told about this one. */
  unsure?: Unsure;
}

/**
 * What a channel may have missed because the campaign moved on before it was sent: the last turn's notices and receipts, and the
 * result before that if the channel has heard nothing since.
 */
function missedPosts(campaign: Campaign, reader: string, channel: string): Post[] {
  const last = campaign.newest - 1;
  const heardOf = (turn: number): boolean => deliveriesOf(campaign, turn).some((each) => each.channel === channel);
  const lastResult = hasBegun(campaign) ? last : last - 1;
  const isBehind = heardOf(lastResult) && !heardOf(lastResult + 1);
  return [
    ...(reader === PUBLIC && isBehind ? resultPosts(campaign, lastResult) : []),
    ...(reader === PUBLIC || heardOf(last)
      ? noticesOf(campaign, last).filter(({ answers }) => answers?.kind !== 'reply')
      : []),
  ];
}

/** A page that has an address is linked to, and not attached. */
function attachmentsOf(campaign: Campaign, { attachments = [] }: Post): Attachment[] {
  const isLinked = editionAt(campaign, campaign.newest).file.page !== undefined;
  return attachments.filter((each) => !(isLinked && each === PAGE_ATTACHMENT));
}

function pendingIn(
  campaign: Campaign,
  turn: number,
  posts: readonly Post[],
  reader: string,
  channel: string,
): Pending[] {
  const missed = isCurrent(campaign, turn) ? missedPosts(campaign, reader, channel) : [];
  return [...missed, ...posts].flatMap((post) => {
    if (post.reader !== reader) return [];
    // Orders are given on an attached page, so it goes again when a correction has changed its position.
    const shown = attachmentsOf(campaign, post).includes(PAGE_ATTACHMENT) && campaign.stored(post.turn).file;
    const version = fingerprint(JSON.stringify([post.message, post.attachments, post.occasion, shown]));
    const key = { reader, channel, name: post.name };
    const known = deliveriesOf(campaign, post.turn).find((each) => isSamePost(each, key));
    const isUpdate = known && !post.occasion && (known.sent > 0 || known.isUpdate);
    const delivery = known?.version === version ? known : { ...key, version, sent: 0, isUpdate };
    const { title, blocks } = post.message;
    const messages = toPosts({ title: delivery.isUpdate ? `${title} (updated)` : title, blocks });
    return delivery.sent < messages.length ? { post, messages, delivery } : [];
  });
}

/** How many messages `sendPosts` would send. It touches no network. */
export function unsentCount(campaign: Campaign): number {
  const { newest } = campaign;
  const webhooks = [...webhooksOf(campaign)];
  const posts = (webhooks.length > 0 && new ProblemList().attempt(() => postsFor(campaign, newest))) || [];
  const pending = webhooks.flatMap(([reader, { channel }]) => pendingIn(campaign, newest, posts, reader, channel));
  return pending.reduce((count, { messages, delivery }) => count + messages.length - delivery.sent, 0);
}

export function unsureMessage(campaign: Campaign): Unsure | undefined {
  return campaign.turnFolders
    .flatMap((turn) => deliveriesOf(campaign, turn).map((delivery) => ({ turn, delivery })))
    .find(({ delivery }) => delivery.inFlight !== undefined);
}

/** Records what a person saw in the channel. Call it within `Campaign.change`. */
export function settleUnsure(campaign: Campaign, { turn, delivery }: Unsure, hasArrived: boolean): void {
  saveDelivery(campaign, turn, { ...delivery, sent: delivery.sent + Number(hasArrived), inFlight: undefined });
}

async function filesOf(campaign: Campaign, post: Post, result: SendResult): Promise<RawFile[]> {
  const attached = await Promise.all(
    attachmentsOf(campaign, post).map((each) => attachedFile(campaign, post, each, 'discord')),
  );
  return attached.flatMap(({ name, content }) => {
    const data = Buffer.from(content);
    if (data.length <= LARGEST_FILE_MB * 2 ** 20) return { name, data };
    result.tooLarge.push(name);
    return [];
  });
}

/** The message's first line as the channel shows it. */
function beginningOf(message: string): string {
  const [line] = message.replace(/^[#`\s-]+|\*\*|\\(?=\W)/g, '').split('\n');
  return line.length > 70 ? `${line.slice(0, 67)}...` : line;
}

/** The record says that a message is in flight before it is, so that a kill cannot lead to a second copy. */
async function deliver(campaign: Campaign, client: WebhookClient, pending: Pending, files: RawFile[]): Promise<void> {
  const { post, messages, delivery } = pending;
  for (let sent = delivery.sent; sent < messages.length; sent++) {
    const content = messages[sent];
    const mark = (isInFlight: boolean): void =>
      saveDelivery(campaign, post.turn, { ...delivery, sent, inFlight: isInFlight ? beginningOf(content) : undefined });
    try {
      await client.post({ content, files: sent === messages.length - 1 ? files : [] }, mark);
    } catch (error) {
      if (error instanceof DiscordFailure && error.kind !== 'unknown') mark(false);
      throw error;
    }
    saveDelivery(campaign, post.turn, { ...delivery, sent: sent + 1 });
  }
}

async function sendTo(
  campaign: Campaign,
  reader: string,
  webhook: Webhook,
  pending: readonly Pending[],
  result: SendResult,
): Promise<void> {
  const stopped = `Sending to ${channelName(campaign.system, reader)} stopped.`;
  const setAgain = `\`coin post --webhook ${reader}\``;
  // Drawing a map can outlast an idle connection, and a message that is written to a closed one leaves a doubt.
  const files = await Promise.all(pending.map(({ post }) => filesOf(campaign, post, result)));
  try {
    const client = await WebhookClient.open(webhook.address);
    // Anyone who manages the server can point a webhook at another channel.
    if ((await client.channel()) !== webhook.channel) {
      result.failures.push(
        `${stopped} Its webhook now posts in another channel. Move it back, or set it again with ${setAgain}.`,
      );
      return;
    }
    for (const [index, each] of pending.entries()) {
      await deliver(campaign, client, each, files[index]);
      result.sent.push(each.post);
    }
  } catch (error) {
    if (!(error instanceof DiscordFailure)) throw error;
    if (error.kind === 'gone') saveWebhook(campaign, reader);
    const howToFix =
      error.kind === 'gone'
        ? `Make a new one, and set it with ${setAgain}.`
        : 'Run `coin post --send` again to send the rest.';
    result.unsure = unsureMessage(campaign);
    if (!result.unsure) result.failures.push(`${stopped} ${error.message} ${howToFix}`);
  }
}

/** Sends each reader, in order, what it has not had. Call it within `Campaign.change`. */
export async function sendPosts(campaign: Campaign, turn: number, options: PostOptions): Promise<SendResult> {
  const webhooks = webhooksOf(campaign);
  if (webhooks.size === 0)
    refuse('No webhook is set, so there is nowhere to send. Run `coin post --webhook public` first.');
  const posts = postsFor(campaign, turn, options);
  const unreached = [PUBLIC, ...campaign.system.sides].filter(
    (reader) => !webhooks.has(reader) && posts.some((post) => post.reader === reader),
  );
  const result: SendResult = { sent: [], unreached, tooLarge: [], failures: [], unsure: unsureMessage(campaign) };
  for (const [reader, webhook] of webhooks) {
    const pending = pendingIn(campaign, turn, posts, reader, webhook.channel);
    if (pending.length > 0 && !result.unsure) await sendTo(campaign, reader, webhook, pending, result);
  }
  return result;
}
