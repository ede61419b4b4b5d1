import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PostFormat } from '../core/files';
import { refuse } from '../core/problems';
import { itemsAfter, itemsBefore, type PostItem } from '../engine/post';
import { FORMATS } from '../report/formats';
import { isSealed, readSeal } from './dice/sealing';
import type { Campaign } from './folder/campaign';
import { saveFolder } from './folder/exports';
import type { FileContent } from './folder/private-copies';
import type { ReplacedFile } from './folder/transaction';
import { hasBegun, publishIfWaiting } from './history/published';
import { resolvedTurn } from './history/replay';

export interface OutFile {
  reader: string;
  name: string;
  what: string;
  content: FileContent;
}

async function itemsWhileWaiting(campaign: Campaign): Promise<PostItem[]> {
  const attempt = await publishIfWaiting(campaign.dir, 'post');
  if (attempt.status === 'waiting') return itemsAfter(attempt.turn);
  const message = `Turn ${campaign.newest} has all its answers. Run \`coin resolve\` first, and then post the result.`;
  return refuse(message, campaign.display(campaign.folder(campaign.newest)));
}

/** For the open turn: its news if it waits, or else the last result and its opening. For an earlier one, its result. */
async function itemsFor(campaign: Campaign, turn: number): Promise<PostItem[]> {
  const { first, newest } = campaign;
  const isWaiting = hasBegun(campaign);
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
    const [{ drawMap }, { toPng }] = await Promise.all([import('../report/map'), import('../report/map/png')]);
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

/** Fills `folder` with all that is to be sent now. `isUnsealed`: it opens a turn whose dice are yet to be sealed. */
export async function writePost(
  campaign: Campaign,
  turn: number,
  format: PostFormat,
  folder: string,
): Promise<{ files: OutFile[]; setAside: ReplacedFile[]; isUnsealed: boolean }> {
  const { newest, system } = campaign;
  const items = await itemsFor(campaign, turn);
  const files = (await Promise.all(items.map((item) => filesOf(campaign, item, format)))).flat();
  const contents = new Map(files.map(({ reader, name, content }) => [`${reader}/${name}`, content]));
  const setAside = saveFolder(campaign, contents, folder);
  for (const side of system.sides) mkdirSync(join(folder, side), { recursive: true });
  const opens = items.some(({ name }) => name === 'opening');
  return { files, setAside, isUnsealed: opens && isSealed(campaign, newest) && !campaign.has(newest, 'dice') };
}
