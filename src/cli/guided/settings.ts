import { basename, dirname, join } from 'node:path';
import { isWebhookAddress } from '../../campaign/discord/client';
import { channelName, readersWithWebhook } from '../../campaign/discord/webhooks';
import type { Campaign } from '../../campaign/folder/campaign';
import { repositoryOf } from '../../campaign/folder/git';
import { link } from '../../core/document';
import type { PostFormat } from '../../core/files';
import { refuse } from '../../core/problems';
import { editionAt } from '../../engine/editions';
import { PUBLIC } from '../../engine/post';
import { pick } from '../answer/prompts';
import { print } from '../terminal';
import { startGit } from './git';
import { type Questions, typedPath } from './questions';
import { coin, type MenuStep, offerIf, questionStep } from './step';

export interface Posting {
  format: PostFormat;
  /** coin sends them itself, through webhooks. */
  isSent?: boolean;
}

const SENT: Posting = { format: 'discord', isSent: true };
const POSTINGS: readonly (readonly [string, Posting])[] = [
  ['I paste them into Discord', { format: 'discord' }],
  ['coin sends them to Discord', SENT],
  ['I paste them into mail or a chat', { format: 'text' }],
  ['I paste them into a forum that takes tags such as [b]', { format: 'bbcode' }],
  ['I paste them into a forum that takes formatted text', { format: 'html' }],
  ['I paste them into Discourse, Reddit or GitHub', { format: 'markdown' }],
];

export function askPosting(questions: Questions, present?: Posting): Promise<Posting> {
  return questions.pick('How do the posts reach the players?', POSTINGS, present);
}

async function changePosting(questions: Questions, campaign: Campaign): Promise<void> {
  const format = editionAt(campaign, 0).file['post-format'] ?? 'text';
  const isSent = readersWithWebhook(campaign).length > 0;
  const posting = await askPosting(questions, isSent ? SENT : POSTINGS.find(([, each]) => each.format === format)?.[1]);
  const effect = 'coin forgets the webhooks, and sends nothing more.';
  if (isSent && !posting.isSent && !(await questions.confirm(effect, 'Forget them'))) return;
  await setPosting(campaign, posting);
}

async function askWebhook(campaign: Campaign, reader: string): Promise<void> {
  if (await coin('post', '--webhook', reader)) return;
  const triesAgain = await pick(`The webhook of ${channelName(campaign.system, reader)} is not set.`, [
    ['Try again', true],
    ['Leave it for now', false],
  ]);
  if (triesAgain) await askWebhook(campaign, reader);
}

/** Asks for the webhooks that are not set yet, or takes them all away if coin is no longer to send. */
export async function setPosting(campaign: Campaign, { format, isSent }: Posting): Promise<void> {
  await coin('edit', '--set', `post-format=${format}`);
  const present = readersWithWebhook(campaign);
  if (!isSent && present.length > 0)
    await coin('post', ...present.flatMap((reader) => ['--webhook', `${reader}=none`]));
  if (!isSent) return;
  const readers = [PUBLIC, ...campaign.system.sides];
  const lacking = readers.filter((reader) => !present.includes(reader));
  print('\nIn Discord, make a public channel and a private one for each side.\n');
  for (const reader of lacking.length > 0 ? lacking : readers) await askWebhook(campaign, reader);
}

/** For `coin post`, where coin sends the posts. */
export function sendOption(campaign: Campaign): string[] {
  return readersWithWebhook(campaign).length > 0 ? ['--send'] : [];
}

/** It is proposed outside the repository, since it holds secrets. */
export function askHandoverFile(questions: Questions, dir: string, message: string): Promise<string> {
  return questions.line(message, typedPath, {
    usual: join(dirname(repositoryOf(dir) ?? dir), `${basename(dir)}.handover`),
  });
}

export const DEADLINE = 'When are orders due in every turn? For example: Sunday at 20:00 UTC';
export const BACKUP = 'No turn can be played without the dice secret. Where shall its backup go? Another disk is best.';

export async function takeOver(questions: Questions): Promise<void> {
  await coin('handover', '--from', await questions.line('Where is the handover file or the backup?', typedPath));
}

export async function handOver(questions: Questions, { dir }: Campaign): Promise<void> {
  const isGiving = await questions.pick("A handover file carries the dice secret and the open turn's orders.", [
    ['Write one for a stand-in', true],
    ['Take over from one', false],
  ]);
  if (!isGiving) return takeOver(questions);
  await coin('handover', '--out', await askHandoverFile(questions, dir, 'Where shall it go?'));
}

/** campaign.yaml is public, so a webhook that is pasted here by mistake must not get in. */
function readPageAddress(text: string): string {
  if (isWebhookAddress(text)) refuse("That is a webhook, which is secret. Give the page's address.");
  return text === '' || link(text) !== text ? text : refuse('Write the address in full, from https:// on.');
}

export function settingSteps(campaign: Campaign): MenuStep[] {
  const { file } = editionAt(campaign, 0);
  const setting = (
    label: string,
    key: 'name' | 'deadline' | 'page',
    question: string,
    read: (text: string) => string = String,
  ): MenuStep =>
    questionStep(label, async (questions) => {
      const text = await questions.line(question, read, { initial: file[key] });
      if (text !== (file[key] ?? '')) await coin('edit', '--set', `${key}=${text}`);
    });
  return [
    questionStep('Choose how posts are sent', (questions) => changePosting(questions, campaign)),
    setting('Set the usual deadline', 'deadline', DEADLINE),
    setting(
      "Set the page's address",
      'page',
      'Where do you put the page online? The posts link to it.',
      readPageAddress,
    ),
    setting('Name the campaign', 'name', 'What is it called?'),
    questionStep('Back up the dice secret', async (questions) =>
      coin('handover', '--out', await askHandoverFile(questions, campaign.dir, BACKUP)),
    ),
    ...offerIf(!repositoryOf(campaign.dir), ['Keep the campaign in git', async () => startGit(campaign.dir)]),
  ];
}
