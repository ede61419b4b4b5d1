import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { INTERIM, MAP } from '../../campaign/folder/outputs';
import { loadSource } from '../../campaign/folder/read';
import { hasBeenRun } from '../../campaign/history/frozen';
import { resolvedTurn } from '../../campaign/history/replay';
import { attemptTurn } from '../../campaign/history/resolve';
import type { Document } from '../../core/document';
import { refuse } from '../../core/problems';
import type { Replayed } from '../../engine/dice';
import { turnReport } from '../../engine/report';
import { cleanText } from '../../input/yaml/text';
import { toBBCode } from '../../report/bbcode';
import { toPosts } from '../../report/discord';
import { toMarkdown } from '../../report/markdown';
import { examples, integerOf } from '../arguments';
import { print, printDocument, printJson } from '../terminal';

interface Options {
  format: 'text' | 'markdown' | 'bbcode' | 'discord';
  post?: string;
  json?: boolean;
}

/** Only what `resolve` has already made public. */
function published(campaign: Campaign, turn: number): Replayed {
  campaign.stored(turn);
  if (turn < campaign.newest) return resolvedTurn(campaign, turn);
  const attempt = hasBeenRun(campaign, turn) ? attemptTurn(campaign, campaign.readTurn(turn)) : undefined;
  const isPublished = attempt?.status === 'waiting' && isCurrent(campaign, attempt.turn);
  if (isPublished) return attempt.turn;
  return refuse(
    `Turn ${turn} has no report for its files as they stand. Run \`coin resolve\` first.`,
    campaign.shown(campaign.folder(turn)),
  );
}

function isCurrent(campaign: Campaign, turn: Replayed): boolean {
  const path = join(campaign.dir, campaign.folder(turn.played.number), INTERIM);
  return existsSync(path) && loadSource(path).text === cleanText(toMarkdown(turnReport(turn)));
}

function printPosts(document: Document, { post, json }: Options): void {
  const posts = toPosts(document);
  if (json) printJson({ posts });
  else if (post !== undefined) print(`${posts[integerOf('post', post, 1, posts.length) - 1]}\n`);
  else print(posts.map((text, index) => `----- post ${index + 1} of ${posts.length} -----\n${text}\n`).join('\n'));
}

async function run(argument: string | undefined, options: Options): Promise<void> {
  const { dir, turn: asked } = findTurn(argument);
  const campaign = await Campaign.open(dir);
  const hasBegun = campaign.newest === campaign.first || hasBeenRun(campaign, campaign.newest);
  const turn = asked ?? (hasBegun ? campaign.newest : campaign.newest - 1);
  const document = turnReport(published(campaign, turn), campaign.listing(turn).includes(MAP) ? MAP : undefined);
  if (options.format === 'discord') printPosts(document, options);
  else if (options.format === 'text') printDocument(document);
  else print(options.format === 'markdown' ? toMarkdown(document) : toBBCode(document));
}

export function define(command: Command): void {
  const discord = (flags: string, description: string): Option =>
    new Option(flags, description).implies({ format: 'discord' });
  command
    .description("print a turn's report, ready to paste")
    .argument('[turn]', 'turn-05, 5, or the path to that folder (default: the last turn that was run)')
    .addOption(
      new Option('--format <format>', 'discord gives posts of up to 2,000 characters')
        .choices(['text', 'markdown', 'bbcode', 'discord'])
        .default('text'),
    )
    .addOption(discord('--post <number>', 'print one Discord post alone'))
    .addOption(discord('--json', 'print the Discord posts as one JSON document'))
    .addHelpText('after', examples('report', 'report turn-04 --format bbcode', 'report --format discord --post 2'))
    .action(run);
}
