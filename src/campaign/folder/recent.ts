// Where guided mode looks for campaigns, and where it may start one.
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import { isCampaign } from './find';
import { entriesIn, errorCode, exists } from './read';
import { PACKAGE_ROOT } from './scenarios';

const MOST_RECENT = 8;
/** The working directory may be a whole home folder. */
const MOST_FOLDERS_SEARCHED = 600;

/** A folder that is gone or closed to us is no reason to stop. */
function unlessUnreadable<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return undefined;
  }
}

function holds(outer: string, inner: string): boolean {
  const path = relative(outer, inner);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** What a newer coin replaces. The download for Windows has Node in its top folder. */
export function isInInstallation(path: string): boolean {
  const besideNode = dirname(process.execPath);
  return holds(holds(besideNode, PACKAGE_ROOT) ? besideNode : PACKAGE_ROOT, resolve(path));
}

/** The folder in which a new campaign is proposed. */
export function campaignsHome(): string {
  if (!isInInstallation('.')) return process.cwd();
  const documents = join(homedir(), 'Documents');
  return join(exists(documents) ? documents : homedir(), 'coin');
}

function listPath(): string {
  return join(envPaths('coin', { suffix: '' }).data, 'recent.txt');
}

function recentCampaigns(): string[] {
  const lines = unlessUnreadable(() => readFileSync(listPath(), 'utf8'))?.split('\n') ?? [];
  return lines.filter((dir) => isAbsolute(dir) && unlessUnreadable(() => isCampaign(dir)));
}

export function rememberCampaign(dir: string): void {
  const dirs = [...new Set([realpathSync(dir), ...recentCampaigns()])].slice(0, MOST_RECENT);
  unlessUnreadable(() => {
    mkdirSync(dirname(listPath()), { recursive: true });
    writeFileSync(listPath(), `${dirs.join('\n')}\n`);
  });
}

/** The nearest first. */
function campaignsBelow(top: string): string[] {
  const found: string[] = [];
  const queue = [top];
  for (const dir of queue) {
    unlessUnreadable(() => {
      if (isCampaign(dir)) return found.push(dir);
      const inner = entriesIn(dir).filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
      return queue.push(...inner.slice(0, MOST_FOLDERS_SEARCHED - queue.length).map(({ name }) => join(dir, name)));
    });
  }
  return found;
}

/** Those opened lately, and then those below the working directory. The shipped scenarios are not among them. */
export function knownCampaigns(): string[] {
  return [...new Set([...recentCampaigns(), ...campaignsBelow(campaignsHome())])].filter(
    (dir) => !isInInstallation(dir),
  );
}
