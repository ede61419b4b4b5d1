import { type SendResult, sendPosts, settleUnsure, type Unsure, unsureMessage } from '../campaign/discord/send';
import { channelName, saveWebhook, setWebhook } from '../campaign/discord/webhooks';
import { Campaign } from '../campaign/folder/campaign';
import type { PostOptions } from '../campaign/post';
import { type Block, code, paragraph, section } from '../core/document';
import { fold } from '../core/names';
import { refuse, refuseIfAny } from '../core/problems';
import type { System } from '../core/system';
import { capitalised, listed } from '../core/words';
import { PUBLIC } from '../engine/post';
import { notify } from './notices';
import { EXIT, print, printBlocks } from './terminal';

const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** It is typed unseen, and so stays out of the shell's history and off a shared screen. */
async function askAddress(system: System, reader: string): Promise<string | undefined> {
  if (!canAsk()) refuse(`Give the address too: --webhook ${reader}=ADDRESS.`);
  const { isCancel, password } = await import('@clack/prompts');
  const typed = await password({ message: `Paste the webhook's URL for ${channelName(system, reader)}` });
  return isCancel(typed) ? undefined : typed;
}

/** `entry` is READER=ADDRESS, or the reader alone. No error quotes it, since any part of it may be the address. */
export async function recordWebhook({ dir, system }: Campaign, entry: string): Promise<void> {
  const [, name, given] = /^([^=]*)(?:=(.*))?$/s.exec(entry) ?? [];
  const readers = [PUBLIC, ...system.sides];
  const reader =
    readers.find((each) => fold(each) === fold(name)) ??
    refuse(`--webhook takes READER=ADDRESS, where the reader is ${listed(readers, 'or')}.`);
  const address = (given ?? (await askAddress(system, reader)))?.trim();
  const channel = channelName(system, reader);
  if (address === undefined) return;
  if (fold(address) === 'none') {
    await Campaign.change(dir, async (campaign) => saveWebhook(campaign, reader));
    printBlocks(paragraph(`Nothing more will be sent to ${channel}.`));
    return;
  }
  await Campaign.change(dir, (campaign) => setWebhook(campaign, reader, address));
  printBlocks(
    paragraph(
      `The webhook is set. A message in Discord says that this is ${channel}: check that it stands in the right one.`,
    ),
  );
}

function doubtText(system: System, { delivery }: Unsure): string {
  return `coin cannot know whether a message reached ${channelName(system, delivery.reader)}. It begins "${delivery.inFlight}", and would be the last there from coin.`;
}

/** Returns undefined if nobody can say now. */
async function askIfArrived(system: System, unsure: Unsure): Promise<boolean | undefined> {
  print('\n');
  printBlocks(paragraph(doubtText(system, unsure)));
  if (!canAsk()) return undefined;
  const { Cancelled, pick } = await import('./answer/prompts');
  const choices = [
    ['I will look later', undefined],
    ['Yes, it is there', true],
    ['No, send it again', false],
  ] as const;
  return pick<boolean | undefined>('Look in Discord. Is it there?', choices).catch((error) => {
    if (error instanceof Cancelled) return undefined;
    throw error;
  });
}

function sentBlocks(system: System, { sent, tooLarge }: SendResult): Block[] {
  return [
    ...[PUBLIC, ...system.sides].flatMap((reader) =>
      section(
        `Sent to ${channelName(system, reader)}`,
        sent.flatMap((post) => (post.reader === reader ? capitalised(post.what) : [])),
        3,
      ),
    ),
    ...tooLarge.map((name) =>
      paragraph(code(name), ' is too large for Discord. Share it from the outbox in another way.'),
    ),
  ];
}

/** Sends until all is sent, something fails, or a question stays open. `arrived` answers one that was open before. */
export async function sendAll(
  campaign: Campaign,
  turn: number,
  options: PostOptions,
  arrived?: boolean,
): Promise<void> {
  const { dir, system } = campaign;
  let hasSent = false;
  // A person may take minutes to look, so the campaign is not locked while it asks.
  for (let answer = arrived; ; ) {
    const result = await Campaign.change(dir, (locked) => {
      const unsure = unsureMessage(locked);
      if (unsure && answer !== undefined) settleUnsure(locked, unsure, answer);
      return sendPosts(locked, turn, options);
    });
    hasSent ||= result.sent.length > 0;
    if (result.sent.length > 0) printBlocks(...sentBlocks(system, result));
    if (result.unsure) notify(result.failures);
    answer = result.unsure && (await askIfArrived(system, result.unsure));
    if (answer !== undefined) continue;
    if (result.unsure) {
      printBlocks(
        paragraph(
          'Look in Discord, and then run ',
          code('coin post --send --arrived yes'),
          ' or ',
          code('--arrived no'),
          '.',
        ),
      );
      process.exitCode = EXIT.waiting;
      return;
    }
    const unreached = result.unreached.map((reader) =>
      paragraph(
        `${capitalised(channelName(system, reader))} has no webhook, so send its posts from the outbox yourself.`,
      ),
    );
    const idle = hasSent || result.failures.length > 0 ? [] : [paragraph('Nothing new was there to send.')];
    if (idle.length + unreached.length > 0) printBlocks(...idle, ...unreached);
    return refuseIfAny(result.failures.map((message) => ({ message })));
  }
}
