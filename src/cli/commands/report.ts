import { type Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { MAP } from '../../campaign/folder/names';
import { hasBegun, publishedTurn } from '../../campaign/history/published';
import type { Document } from '../../core/document';
import type { PostFormat } from '../../core/files';
import { turnReport } from '../../engine/report';
import { toPosts } from '../../report/discord';
import { FORMATS } from '../../report/formats';
import { toText } from '../../report/text';
import { examples, integerOf } from '../arguments';
import { writeOut } from '../notices';
import { print, printDocument } from '../terminal';

interface Options {
  format: PostFormat;
  post?: string;
  json?: boolean;
  out?: string;
}

function textOf(document: Document, { format, post, json }: Options): string {
  if (format === 'text') return toText(document);
  if (format !== 'discord') return FORMATS[format].whole(document);
  const posts = toPosts(document);
  if (json) return `${JSON.stringify({ posts }, null, 2)}\n`;
  if (post !== undefined) return `${posts[integerOf('post', post, 1, posts.length) - 1]}\n`;
  return posts.map((text, index) => `----- post ${index + 1} of ${posts.length} -----\n${text}\n`).join('\n');
}

async function run(argument: string | undefined, options: Options): Promise<void> {
  const { dir, turn: asked } = findTurn(argument);
  const campaign = await Campaign.open(dir);
  const { first, newest } = campaign;
  const turn = asked ?? (newest === first || hasBegun(campaign, newest) ? newest : newest - 1);
  const hasMap = options.format === 'markdown' && campaign.listing(turn).includes(MAP);
  const document = turnReport(publishedTurn(campaign, turn), hasMap ? MAP : undefined);
  if (options.out) writeOut(campaign, options.out, textOf(document, options), `the report of turn ${turn}`);
  else if (options.format === 'text') printDocument(document);
  else print(textOf(document, options));
}

export function define(command: Command): void {
  const discord = (flags: string, description: string): Option =>
    new Option(flags, description).implies({ format: 'discord' });
  command
    .description("print a turn's full report")
    .argument('[turn]', 'turn-05, 5, or the path to that folder (default: the last turn that was run)')
    .addOption(
      new Option('--format <format>', 'discord gives posts of up to 2,000 characters')
        .choices(Object.keys(FORMATS))
        .default('text'),
    )
    .option('--out <file>', 'write it to this file')
    .addOption(discord('--post <number>', 'print one Discord post alone'))
    .addOption(discord('--json', 'print the Discord posts as one JSON document'))
    .addHelpText(
      'after',
      examples('report', 'report turn-04 --format bbcode --out turn-4.txt', 'report --format discord --post 2'),
    )
    .action(run);
}
