import type { Campaign } from '../campaign/folder/campaign';
import type { Content } from '../campaign/folder/kept';
import { saveOut } from '../campaign/folder/out';
import { paragraph } from '../core/document';
import { printBlocks } from './terminal';

/** Writes the file that `--out` names, and says so. `ordersOf` is the side whose orders it holds, if it does. */
export function writeOut(campaign: Campaign, path: string, content: Content, what: string, ordersOf?: string): void {
  saveOut(campaign, path, content, ordersOf);
  printBlocks(paragraph(`Wrote ${path}: ${what}.`));
}
