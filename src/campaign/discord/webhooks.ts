import { paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { editionAt } from '../../engine/editions';
import { PUBLIC } from '../../engine/post';
import { campaignName } from '../../engine/report';
import { toPosts } from '../../report/discord';
import type { Campaign } from '../folder/campaign';
import { PRIVATE } from '../folder/names';
import { readRecord, recordStep } from '../folder/records';
import { commit } from '../folder/transaction';
import { DiscordFailure, isWebhookAddress, WebhookClient } from './client';
import { deliveriesOf } from './sent';

const WEBHOOKS = `${PRIVATE}/webhooks.json`;

export interface Webhook {
  /** A secret: whoever has it can post in the channel. */
  address: string;
  channel: string;
}

/** By reader. The umpire has none, so no umpire's paper can be sent. */
export function webhooksOf({ dir, system }: Campaign): Map<string, Webhook> {
  const stored = readRecord<Record<string, Webhook>>(dir, WEBHOOKS) ?? {};
  return new Map([PUBLIC, ...system.sides].flatMap((reader) => (stored[reader] ? [[reader, stored[reader]]] : [])));
}

export function readersWithWebhook(campaign: Campaign): string[] {
  return [...webhooksOf(campaign).keys()];
}

/** "the public channel", "RED's channel". */
export function channelName(system: System, reader: string): string {
  return reader === PUBLIC ? 'the public channel' : `the ${system.sideName(reader)} channel`;
}

/** Without a `webhook`, the reader's is removed. Call it within `Campaign.change`. */
export function saveWebhook(campaign: Campaign, reader: string, webhook?: Webhook): void {
  const all = { ...Object.fromEntries(webhooksOf(campaign)), [reader]: webhook };
  commit(campaign.dir, { command: 'webhook', turn: campaign.newest }, [recordStep(WEBHOOKS, all)]);
}

function refuseSharedChannel(campaign: Campaign, reader: string, channel: string): void {
  const { system } = campaign;
  const [owner] = [...webhooksOf(campaign)].find(([other, own]) => other !== reader && own.channel === channel) ?? [];
  if (owner) {
    const howToFix = `Give each its own channel, or first run \`coin post --webhook ${owner}=none\`.`;
    refuse(
      `This webhook posts in ${channelName(system, owner)}, and one channel cannot serve two readers. ${howToFix}`,
    );
  }
  const earlier = campaign.turnFolders
    .flatMap((turn) => deliveriesOf(campaign, turn))
    .find((each) => each.channel === channel && each.reader !== reader && (each.sent > 0 || each.inFlight));
  if (earlier) {
    refuse(
      `This webhook posts in what was ${channelName(system, earlier.reader)}, and still holds its posts. Make a new channel.`,
    );
  }
}

function greeting(campaign: Campaign, reader: string): string {
  const { system, newest } = campaign;
  const text =
    reader === PUBLIC
      ? 'Everyone may read this channel. The results, maps and briefings will come here.'
      : `Private posts for ${system.sideName(reader)} will come here. If anyone on the other side can read this, tell the coordinator at once.`;
  const title = `${campaignName(system, editionAt(campaign, newest))}: this is ${channelName(system, reader)}`;
  return toPosts({ title, blocks: [paragraph(text)] })[0];
}

/** Reads a webhook's channel, says there whose it is, and records it. Call it within `Campaign.change`. */
export async function setWebhook(campaign: Campaign, reader: string, address: string): Promise<void> {
  if (!isWebhookAddress(address)) {
    const shape = 'It starts with https://, and ends in /api/webhooks/, a number and a token.';
    refuse(`This is not the address of a webhook. ${shape} Copy it in Discord, under the channel's Integrations.`);
  }
  try {
    const client = await WebhookClient.open(address);
    const channel = await client.channel();
    refuseSharedChannel(campaign, reader, channel);
    if (webhooksOf(campaign).get(reader)?.address !== address)
      await client.post({ content: greeting(campaign, reader) });
    saveWebhook(campaign, reader, { address, channel });
  } catch (error) {
    if (!(error instanceof DiscordFailure)) throw error;
    refuse(`The webhook for ${channelName(campaign.system, reader)} is not set. ${error.message}`);
  }
}
