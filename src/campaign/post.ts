import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '../core/collections';
import { link } from '../core/document';
import type { PostFormat } from '../core/files';
import { refuse } from '../core/problems';
import { editionAt } from '../engine/editions';
import { guidePost, openingPosts, reminderPost } from '../engine/opening-posts';
import { type Attachment, closingPost, type Post, PUBLIC, turnPosts } from '../engine/post';
import { FORMATS } from '../report/formats';
import { readSeal, Sealer, SPENT } from './dice/sealing';
import { isWebhookAddress } from './discord/client';
import type { Campaign } from './folder/campaign';
import { saveFolder, saveOut } from './folder/exports';
import { PAGE, PAGES } from './folder/names';
import { WrittenFiles } from './folder/private-copies';
import type { ReplacedFile } from './folder/transaction';
import { hasBegun, publishedTurn } from './history/published';
import { resolvedTurn } from './history/replay';
import { turnStatus } from './history/status';
import { noticesOf } from './notices';
import { pageHtml, pageOf } from './page';
import { fileStem, messageFiles, type PostFile } from './post-files';

/** What is posted only on request. */
export interface PostOptions {
  guide?: boolean;
  remind?: boolean;
}

export function resultPosts(campaign: Campaign, turn: number): Post[] {
  return turn >= campaign.first ? turnPosts(resolvedTurn(campaign, turn)) : [];
}

/** Its occasion is the day, so that asking twice does not nag. */
function reminders(campaign: Campaign): Post[] {
  const { requests, frozen, playersOwing } = turnStatus(campaign);
  return campaign.system.sides.flatMap((side) => {
    const owed = requests.filter(({ who }) => who === side).map(({ what }) => what);
    if (owed.length === 0) return [];
    return {
      ...reminderPost(campaign.opening(campaign.newest), side, frozen ? owed : [], playersOwing[side]),
      occasion: new Date().toDateString(),
    };
  });
}

function refuseUnfitOpening(campaign: Campaign): void {
  const { newest } = campaign;
  const seal = readSeal(campaign, newest);
  if (seal && new Sealer(campaign.dir).isSpent(campaign, seal))
    refuse(SPENT, campaign.display(campaign.path(newest, 'dice')));
  const { page } = editionAt(campaign, newest).file;
  if (page === undefined) return;
  // Said without the place, whose excerpt would show the secret.
  if (isWebhookAddress(page)) refuse('"page" holds a webhook, which is secret. Remove it.', campaign.source.name);
  if (link(page) === page)
    campaign.source.refuse(['page'], 'This is not a web address. Write it in full, from https:// on.');
}

/** The news of the open turn if it waits. Otherwise the last result, and then the opening or the campaign's close. */
function currentPosts(campaign: Campaign): Post[] {
  const { first, newest } = campaign;
  if (hasBegun(campaign)) return turnPosts(publishedTurn(campaign, newest));
  const result = resultPosts(campaign, newest - 1);
  if (campaign.stored(newest).file.result) {
    const turns = campaign.resolvedTurns.map((turn) => resolvedTurn(campaign, turn).played);
    return turns.length > 0 ? [...result, closingPost(turns)] : [];
  }
  refuseUnfitOpening(campaign);
  return [...result, ...openingPosts(campaign.opening(newest), readSeal(campaign, newest), newest === first)];
}

/** Whether posting `turn` means all that is due now, as against an earlier turn's result alone. */
export function isCurrent(campaign: Campaign, turn: number): boolean {
  return turn >= campaign.newest - (hasBegun(campaign) ? 0 : 1);
}

/** All that is to be sent, in the order in which each reader is to get it. It changes nothing. */
export function postsFor(campaign: Campaign, turn: number, { guide, remind }: PostOptions = {}): Post[] {
  if (!isCurrent(campaign, turn)) return resultPosts(campaign, turn);
  const { first, newest, system } = campaign;
  const notices = noticesOf(campaign, newest);
  const isOpen = !campaign.stored(newest).file.result;
  const hasGuide = isOpen && (guide || (newest === first && !hasBegun(campaign)));
  return [
    ...notices.filter(({ reader }) => reader === PUBLIC),
    ...currentPosts(campaign),
    ...(hasGuide ? system.sides.map((side) => guidePost(campaign.opening(newest), side)) : []),
    ...notices.filter(({ reader }) => reader !== PUBLIC),
    ...(isOpen && remind ? reminders(campaign) : []),
  ];
}

const pageHtmlOf = memoize((campaign: Campaign) => pageHtml(pageOf(campaign)));

/** By their SVG, since `post --send` needs each map for the outbox and again for Discord. */
const pngs = new Map<string, Buffer>();

export async function attachedFile(
  campaign: Campaign,
  post: Post,
  attachment: Attachment,
  format: PostFormat,
): Promise<PostFile> {
  const { board, document, what } = attachment;
  const { extension, whole } = FORMATS[format];
  const file = { reader: post.reader, what };
  const stem = fileStem(campaign, post.turn, attachment.name);
  if (document) return { ...file, name: `${stem}.${extension}`, content: whole(document) };
  if (!board) return { ...file, name: `${stem}.html`, content: pageHtmlOf(campaign) };
  const [{ drawMap }, { toPng }] = await Promise.all([import('../report/map'), import('../report/map/png')]);
  const svg = drawMap(board, campaign);
  const content = pngs.get(svg) ?? toPng(svg);
  pngs.set(svg, content);
  return { ...file, name: `${stem}.png`, content };
}

/** Fills `folder` with a folder for each reader. */
export async function writePosts(
  campaign: Campaign,
  posts: readonly Post[],
  format: PostFormat,
  folder: string,
): Promise<{ files: PostFile[]; replaced: ReplacedFile[] }> {
  const filesOf = async (post: Post): Promise<PostFile[]> => [
    ...messageFiles(campaign, post, format),
    ...(await Promise.all((post.attachments ?? []).map((each) => attachedFile(campaign, post, each, format)))),
  ];
  const files = (await Promise.all(posts.map(filesOf))).flat();
  const contents = new Map(files.map(({ reader, name, content }) => [`${reader}/${name}`, content]));
  const replaced = saveFolder(campaign, contents, folder);
  for (const side of campaign.system.sides) mkdirSync(join(folder, side), { recursive: true });
  return { files, replaced };
}

/** Brings the page up to date where the campaign publishes it, and returns those paths. */
export function refreshPage(campaign: Campaign): string[] {
  const written = new WrittenFiles(campaign.dir);
  const paths = PAGES.filter((path) => written.has(path) || written.isWithdrawn(path));
  const hasAddress = editionAt(campaign, campaign.newest).file.page !== undefined;
  if (hasAddress && paths.length === 0) paths.push(campaign.names.includes('docs') ? `docs/${PAGE}` : PAGE);
  for (const path of paths) saveOut(campaign, join(campaign.dir, path), pageHtmlOf(campaign));
  return paths;
}
