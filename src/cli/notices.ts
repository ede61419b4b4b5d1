import type { Campaign } from '../campaign/folder/campaign';
import { saveOut } from '../campaign/folder/exports';
import type { FileContent } from '../campaign/folder/private-copies';
import type { ReplacedFile } from '../campaign/folder/transaction';
import { restoreSafeguards } from '../campaign/history/restore';
import { paragraph } from '../core/document';
import { sanitize } from '../report/plain';
import { printBlocks } from './terminal';

/** On standard error, so that it never goes out with a receipt or spoils a JSON document. */
export function notify(notices: readonly string[]): void {
  if (notices.length > 0) process.stderr.write(notices.map((notice) => `${sanitize(notice)}\n`).join(''));
}

/** For a command that has read the open turn's inputs, unless it refuses them or is a dry run. */
export function restoreAndNotify(campaign: Campaign): void {
  notify(restoreSafeguards(campaign));
}

/** Names the private copies of papers that a command has replaced although they were not as coin had written them. */
export function notifyReplaced(campaign: Campaign, files: readonly ReplacedFile[]): void {
  const papers = files.filter(({ path }) => !/\.(ya?ml|svg|gitignore)$/i.test(path));
  notify(papers.map(({ path, copy }) => `The former ${campaign.display(path)} is kept as ${campaign.display(copy)}.`));
}

/** Writes the file that `--out` names, and says so. `ordersOf` is the side whose orders it holds, if it does. */
export function writeOut(
  campaign: Campaign,
  path: string,
  content: FileContent,
  what: string,
  ordersOf?: string,
): void {
  saveOut(campaign, path, content, ordersOf);
  printBlocks(paragraph(`Wrote ${path}: ${what}.`));
}
