import { basename, dirname, join } from 'node:path';
import type { Campaign } from '../../campaign/folder/campaign';
import { repositoryOf } from '../../campaign/folder/git';
import type { PostFormat } from '../../core/files';
import { editionAt } from '../../engine/editions';
import { startGitSteps } from './git';
import { Questions, typedPath } from './questions';
import { coin, type Step } from './step';

export interface Posting {
  format: PostFormat;
  /** coin sends them itself, through webhooks. */
  isSent?: boolean;
}

export function askPosting(questions: Questions): Promise<Posting> {
  return questions.pick<Posting>('How do the posts reach the players?', [
    ['I paste them into Discord', { format: 'discord' }],
    ['I paste them into mail or a chat', { format: 'text' }],
    ['I paste them into a forum that takes tags such as [b]', { format: 'bbcode' }],
    ['I paste them into a forum that takes formatted text', { format: 'html' }],
    ['I paste them into Discourse, Reddit or GitHub', { format: 'markdown' }],
  ]);
}

export async function setPosting(_: Campaign, { format }: Posting): Promise<void> {
  await coin('edit', '--set', `post-format=${format}`);
}

/** It is proposed outside the repository, since it holds secrets. */
export function askHandoverFile(questions: Questions, dir: string, message: string): Promise<string> {
  return questions.line(message, typedPath, {
    usual: join(dirname(repositoryOf(dir) ?? dir), `${basename(dir)}.handover`),
  });
}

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

export function settingSteps(campaign: Campaign): Step[] {
  const { file } = editionAt(campaign, 0);
  const setting = (label: string, key: 'deadline', question: string): Step => [
    label,
    async () => {
      const text = await Questions.ask((questions) => questions.line(question, String, { initial: file[key] }));
      if (text !== (file[key] ?? '')) await coin('edit', '--set', `${key}=${text}`);
    },
  ];
  return [
    ['Choose how posts are sent', async () => setPosting(campaign, await Questions.ask(askPosting))],
    setting(
      'Set the usual deadline',
      'deadline',
      'When are orders due in every turn? For example: Sunday at 20:00 UTC',
    ),
    [
      'Back up the dice secret',
      async () =>
        coin('handover', '--out', await Questions.ask((questions) => askHandoverFile(questions, campaign.dir, BACKUP))),
    ],
    ...startGitSteps(campaign),
  ];
}
