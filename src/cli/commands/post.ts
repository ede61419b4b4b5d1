import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { Campaign } from '../../campaign/folder/campaign';
import { OUTBOX, PAGE } from '../../campaign/folder/names';
import { displayPath } from '../../campaign/folder/read';
import { checkHistory } from '../../campaign/history/check';
import { type OutFile, writePost } from '../../campaign/post';
import { type Block, code, heading, list, paragraph } from '../../core/document';
import type { PostFormat } from '../../core/files';
import { editionAt } from '../../engine/editions';
import { PUBLIC } from '../../engine/post';
import { FORMATS } from '../../report/formats';
import { campaignAndTurn, examples, TURN } from '../arguments';
import { notifyReplaced, restoreAndNotify } from '../notices';
import { printBlocks } from '../terminal';

function whatGoesWhere({ system }: Campaign, folder: string, files: readonly OutFile[]): Block[] {
  const readers = [
    [PUBLIC, 'For everyone'],
    ...system.sides.map((side) => [side, `For ${system.sideName(side)} alone`]),
    ['umpire', 'For the umpire alone'],
  ];
  return readers.flatMap(([reader, title]) => {
    const own = files.filter((file) => file.reader === reader);
    if (own.length === 0) return [];
    const items = own.map(({ name, what }) => [code(name), `: ${what}`]);
    return [heading(`${title}, in ${displayPath(join(folder, reader))}`, 3), list(items)];
  });
}

async function run(argument: string | undefined, options: { out?: string; format?: PostFormat }): Promise<void> {
  const { campaign, turn } = await campaignAndTurn(argument);
  const { dir, newest } = campaign;
  const format = options.format ?? editionAt(campaign, newest).file['post-format'] ?? 'text';
  campaign.stored(turn);
  checkHistory(campaign);
  restoreAndNotify(campaign);
  const folder = options.out ?? join(dir, OUTBOX);
  const { files, setAside, isUnsealed } = await writePost(campaign, turn, format, folder);
  notifyReplaced(campaign, setAside);
  printBlocks(
    ...whatGoesWhere(campaign, folder, files),
    paragraph(FORMATS[format].advice),
    ...(campaign.names.includes(PAGE)
      ? [paragraph(code('coin publish'), " brings the commanders' page up to date.")]
      : []),
    ...(isUnsealed ? [paragraph('The dice are not sealed yet. Run ', code('coin seal'), ' and post again.')] : []),
  );
}

export function define(command: Command): void {
  command
    .description('write all that is to be sent now, sorted by reader')
    .argument('[turn]', TURN)
    .option('--out <dir>', `the folder to fill (default: the campaign's ${OUTBOX}, which git ignores)`)
    .addOption(
      new Option(
        '--format <format>',
        "how the texts are marked up (default: the campaign's post-format, or text)",
      ).choices(Object.keys(FORMATS)),
    )
    .addHelpText('after', examples('post', 'post --format discord', 'post turn-04 --format html --out turn-4-again'))
    .action(run);
}
