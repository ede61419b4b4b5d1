import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { isSealed, readSeal } from '../../campaign/dice/sealing';
import type { Campaign } from '../../campaign/folder/campaign';
import type { Content } from '../../campaign/folder/kept';
import { OUTBOX } from '../../campaign/folder/names';
import { saveFolder } from '../../campaign/folder/out';
import { shownPath } from '../../campaign/folder/read';
import { checkHistory } from '../../campaign/history/check';
import { hasBegun, publishIfWaiting } from '../../campaign/history/published';
import { resolvedTurn } from '../../campaign/history/replay';
import { type Block, code, heading, list, paragraph } from '../../core/document';
import type { PostFormat } from '../../core/files';
import { refuse } from '../../core/problems';
import { editionAt } from '../../engine/editions';
import { itemsAfter, itemsBefore, type PostItem, PUBLIC } from '../../engine/post';
import { FORMATS } from '../../report/formats';
import { campaignAndTurn, examples, TURN } from '../arguments';
import { notifySetAside, safeguard } from '../safeguard';
import { printBlocks } from '../terminal';

interface OutFile {
  reader: string;
  name: string;
  what: string;
  content: Content;
}

async function itemsWhileWaiting(campaign: Campaign): Promise<PostItem[]> {
  const attempt = await publishIfWaiting(campaign.dir, 'post');
  if (attempt.status === 'waiting') return itemsAfter(attempt.turn);
  const message = `Turn ${campaign.newest} has all its answers. Run \`coin resolve\` first, and then post the result.`;
  return refuse(message, campaign.shown(campaign.folder(campaign.newest)));
}

/** For the open turn: its news if it waits, or else the last result and its opening. For an earlier one, its result. */
async function itemsFor(campaign: Campaign, turn: number): Promise<PostItem[]> {
  const { first, newest } = campaign;
  const isWaiting = hasBegun(campaign, newest);
  if (isWaiting && turn === newest) return itemsWhileWaiting(campaign);
  const last = Math.min(turn, newest - 1);
  const result = last >= first ? itemsAfter(resolvedTurn(campaign, last)) : [];
  if (isWaiting || last < newest - 1 || campaign.stored(newest).file.result) return result;
  return [...result, ...itemsBefore(campaign.opening(newest), readSeal(campaign, newest), newest === first)];
}

async function filesOf(campaign: Campaign, item: PostItem, format: PostFormat): Promise<OutFile[]> {
  const { reader, what } = item;
  const stem = `${campaign.folder(item.turn)}-${item.name.replace(/[^\p{L}\p{N}_-]/gu, '-').slice(0, 90)}`;
  if ('board' in item) {
    const [{ drawMap }, { toPng }] = await Promise.all([import('../../report/map'), import('../../report/map/png')]);
    return [{ reader, name: `${stem}.png`, what, content: toPng(drawMap(item.board, campaign)) }];
  }
  const { extension, whole, messages } = FORMATS[format];
  const texts = 'attachment' in item ? [whole(item.attachment)] : (messages?.(item.message) ?? [whole(item.message)]);
  return texts.map((content, index) =>
    texts.length === 1
      ? { reader, name: `${stem}.${extension}`, what, content }
      : {
          reader,
          name: `${stem}-part-${index + 1}.${extension}`,
          what: `${what}, part ${index + 1} of ${texts.length}`,
          content,
        },
  );
}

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
    return [heading(`${title}, in ${shownPath(join(folder, reader))}`, 3), list(items)];
  });
}

async function run(argument: string | undefined, options: { out?: string; format?: PostFormat }): Promise<void> {
  const { campaign, turn } = await campaignAndTurn(argument);
  const { dir, newest, system } = campaign;
  const format = options.format ?? editionAt(campaign, newest).file['post-format'] ?? 'text';
  campaign.stored(turn);
  checkHistory(campaign);
  safeguard(campaign);
  const items = await itemsFor(campaign, turn);
  const files = (await Promise.all(items.map((item) => filesOf(campaign, item, format)))).flat();
  const folder = options.out ?? join(dir, OUTBOX);
  const contents = new Map(files.map(({ reader, name, content }) => [`${reader}/${name}`, content]));
  notifySetAside(campaign, saveFolder(campaign, contents, folder));
  for (const side of system.sides) mkdirSync(join(folder, side), { recursive: true });
  const isUnsealed =
    items.some(({ name }) => name === 'opening') && isSealed(campaign, newest) && !campaign.has(newest, 'dice');
  printBlocks(
    ...whatGoesWhere(campaign, folder, files),
    paragraph(FORMATS[format].advice),
    ...(isUnsealed ? [paragraph('The dice are not sealed yet. Run ', code('coin seal'), ' and post again.')] : []),
  );
}

export function define(command: Command): void {
  command
    .description('write all that is to be sent now, sorted by reader')
    .argument('[turn]', TURN)
    .option('--out <dir>', `the folder to fill (default: the campaign's ${OUTBOX}, which git ignores)`)
    .addOption(
      new Option('--format <format>', "(default: the campaign's post-format, or text)").choices(Object.keys(FORMATS)),
    )
    .addHelpText('after', examples('post', 'post --format discord', 'post turn-04 --format html --out turn-4-again'))
    .action(run);
}
