import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { isSealed } from '../../campaign/dice/sealing';
import { Campaign } from '../../campaign/folder/campaign';
import { OUTBOX } from '../../campaign/folder/names';
import { displayPath } from '../../campaign/folder/read';
import { checkHistory } from '../../campaign/history/check';
import { hasBegun, publishIfWaiting } from '../../campaign/history/published';
import { isCurrent, type PostOptions, postsFor, refreshPage, writePosts } from '../../campaign/post';
import { campaignFormat, type PostFile } from '../../campaign/post-files';
import { recordPosted } from '../../campaign/post-record';
import { type Block, code, paragraph, section } from '../../core/document';
import type { PostFormat } from '../../core/files';
import { refuse } from '../../core/problems';
import { PUBLIC } from '../../engine/post';
import { FORMATS } from '../../report/formats';
import { campaignAndTurn, collect, examples, TURN } from '../arguments';
import { notifyReplaced, restoreAndNotify } from '../notices';
import { recordWebhook, sendAll } from '../send';
import { printBlocks } from '../terminal';

interface Options extends PostOptions {
  out?: string;
  format?: PostFormat;
  webhook?: string[];
  send?: boolean;
  arrived?: 'yes' | 'no';
}

function whatGoesWhere({ system }: Campaign, folder: string, files: readonly PostFile[]): Block[] {
  const readers = [
    [PUBLIC, 'For everyone'],
    ...system.sides.map((side) => [side, `For ${system.sideName(side)} alone`]),
    ['umpire', 'For the umpire alone'],
  ];
  return readers.flatMap(([reader, title]) => {
    const items = files.filter((file) => file.reader === reader).map(({ name, what }) => [code(name), `: ${what}`]);
    return section(`${title}, in ${displayPath(join(folder, reader))}`, items, 3);
  });
}

/** A turn that waits is first brought up to date with the answers that are in. */
async function readyToPost(campaign: Campaign, turn: number): Promise<Campaign> {
  const { dir, newest } = campaign;
  campaign.stored(turn);
  checkHistory(campaign);
  restoreAndNotify(campaign);
  if (turn < newest || !hasBegun(campaign)) return campaign;
  if ((await publishIfWaiting(dir, 'post')).status === 'waiting') return Campaign.open(dir);
  const message = `Turn ${newest} has all its answers. Run \`coin resolve\` first, and then post the result.`;
  return refuse(message, campaign.display(campaign.folder(newest)));
}

async function run(argument: string | undefined, options: Options): Promise<void> {
  const { campaign: opened, turn } = await campaignAndTurn(argument);
  const isSending = options.send || options.arrived !== undefined;
  for (const entry of options.webhook ?? []) await recordWebhook(opened, entry);
  if (options.webhook && !isSending) return;

  const campaign = await readyToPost(opened, turn);
  const format = options.format ?? campaignFormat(campaign);
  const folder = options.out ?? join(campaign.dir, OUTBOX);
  const posts = postsFor(campaign, turn, options);
  const { files, replaced } = await writePosts(campaign, posts, format, folder);
  notifyReplaced(campaign, replaced);
  const has = (name: string): boolean => posts.some((post) => post.name === name);
  const isUnsealed = has('opening') && isSealed(campaign, campaign.newest) && !campaign.has(campaign.newest, 'dice');
  const pages = isCurrent(campaign, turn) ? refreshPage(campaign) : [];
  if (isCurrent(campaign, turn) && options.out === undefined) recordPosted(campaign);
  const blocks = [
    ...whatGoesWhere(campaign, folder, isSending ? files.filter(({ reader }) => reader === 'umpire') : files),
    ...(isSending ? [] : [paragraph(FORMATS[format].advice)]),
    ...pages.map((path) =>
      paragraph(code(campaign.display(path)), ' is up to date. Put it online again, so that the link shows this turn.'),
    ),
    ...(options.remind && !has('reminder') ? [paragraph('No side owes anything, so there is no reminder.')] : []),
    ...(isUnsealed ? [paragraph('The dice are not sealed yet. Run ', code('coin seal'), ' and post again.')] : []),
  ];
  if (blocks.length > 0) printBlocks(...blocks);
  if (isSending) await sendAll(campaign, turn, options, options.arrived && options.arrived === 'yes');
}

export function define(command: Command): void {
  command
    .description('write all that is to be sent now, sorted by reader, and send it to Discord if asked')
    .argument('[turn]', TURN)
    .option('--out <dir>', `the folder to fill (default: the campaign's ${OUTBOX}, which git ignores)`)
    .addOption(
      new Option(
        '--format <format>',
        "how the texts are marked up (default: the campaign's post-format, or text)",
      ).choices(Object.keys(FORMATS)),
    )
    .option('--remind', 'add a reminder for each side that owes orders or an answer')
    .option('--guide', "add each side's guide to every order")
    .option('--webhook <reader[=url]>', 'set the Discord webhook of public or of a side; =none removes it', collect)
    .option('--send', 'send to Discord what has not been sent')
    .addOption(
      new Option('--arrived <answer>', 'whether the message that --send asked about is there').choices(['yes', 'no']),
    )
    .addHelpText(
      'after',
      examples(
        'post',
        'post --webhook red',
        'post --send',
        'post --remind --send',
        'post turn-04 --format html --out turn-4-again',
      ),
    )
    .action(run);
}
