import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Campaign } from '../campaign/folder/campaign';
import { paragraph } from '../core/document';
import { refuse } from '../core/problems';
import { printBlocks } from './terminal';

/** Writes the file that `--out` names, unless that would destroy one of the campaign's own. */
export function writeOut(campaign: Campaign, path: string, content: string | Buffer, what: string): void {
  const backgrounds = campaign.editions.flatMap(({ file }) => ('background' in file ? [String(file.background)] : []));
  if (backgrounds.some((name) => resolve(campaign.dir, name) === resolve(path))) {
    refuse("This is the campaign's background picture. Give --out another name.", path);
  }
  if (/\.ya?ml$/i.test(path)) refuse("A YAML file may be one of a campaign's own. Give --out another name.", path);
  const isInside = !relative(campaign.dir, path).startsWith(`..${sep}`);
  if (isInside && existsSync(path) && !/\.(html?|svg|png)$/i.test(path)) {
    refuse("This would overwrite a file in the campaign's folder. Give --out another name.", path);
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  printBlocks(paragraph(`Wrote ${path}: ${what}.`));
}
