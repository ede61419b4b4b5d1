import { join, posix } from 'node:path';
import type { Campaign } from './campaign';
import { gitPaths, ignorePattern, repositoryOf } from './git';
import { leftSecrets, secretStems } from './hidden';
import {
  IGNORE,
  INTERIM,
  isPaper,
  LATEST,
  MAP,
  OUTBOX,
  PAGE,
  PRIVATE,
  REPORT,
  SUPERSEDED,
  turnOfFolder,
} from './names';
import { bytesOf, exists, namesIn } from './read';
import { WORKFLOW_PATH } from './scenarios';
import type { FileStep } from './transaction';

const START = '# Written by coin: git takes only the files that are listed here.';
const END = "# End of coin's list. To publish a file of your own, add a line below, such as !/notes.md";
/** Matches coin's section of a .gitignore, in today's form or in that of format 1. */
const OWN_PART =
  /^# Written by coin: git takes[\s\S]*?^# End of coin's list.*\n?|^# An open turn's files are secret[\s\S]*?^\/\.lock-\*\n?|^(# Written by coin: this turn is resolved.*\n)?!\*$\n?/gm;

/** Public at the top of every campaign. */
const TOP_FILES = [IGNORE, '.gitattributes', LATEST, 'README.md', 'LICENSE', PAGE];
const FURTHER_FILES = ['docs/index.html', 'docs/.nojekyll', WORKFLOW_PATH, '.vscode/settings.json'];
const EVERY_TURN = [
  '!/turn-[0-9]*/',
  '/turn-*[!0-9]*/',
  '/turn-*/*',
  ...['state.yaml', 'dice.yaml', INTERIM, 'briefing-*.md'].map((name) => `!/turn-*/${name}`),
];

/** The .gitignore lines that allow these paths, and nothing else in their folders. */
function allowing(paths: readonly string[]): string[] {
  const foldersOf = (path: string): string[] =>
    posix.dirname(path) === '.' ? [] : [...foldersOf(posix.dirname(path)), posix.dirname(path)];
  const folders = [...new Set(paths.flatMap(foldersOf))].map(ignorePattern);
  return [
    ...folders.flatMap((folder) => [`!/${folder}/`, `/${folder}/*`]),
    ...paths.map((path) => `!/${ignorePattern(path)}`),
  ];
}

/** Brings coin's part of an ignore file up to date. People's own lines stay, below it. */
function listSteps(dir: string, path: string, lines: readonly string[]): FileStep[] {
  const present = String(bytesOf(join(dir, path)) ?? '').replaceAll('\r\n', '\n');
  const text = [START, ...lines, END, present.replace(OWN_PART, '')].join('\n');
  return text === present ? [] : [{ put: path, text }];
}

/**
 * The public files of superseded turns. They stay private until that turn is resolved again, as its orders may be
 * reused.
 */
function supersededFiles(dir: string, open: number): string[] {
  const within = (folder: string): string[] => namesIn(join(dir, folder)).map((name) => `${folder}/${name}`);
  return within(SUPERSEDED)
    .flatMap(within)
    .filter((folder) => (turnOfFolder(posix.basename(folder)) ?? open) < open)
    .flatMap((folder) => [REPORT, MAP, 'dice.yaml'].map((name) => `${folder}/${name}`));
}

export function topRuleSteps(dir: string, ownFiles: readonly string[]): FileStep[] {
  const files = allowing([...TOP_FILES, ...FURTHER_FILES, ...ownFiles]);
  return listSteps(dir, IGNORE, ['/*', ...files, '!/.schemas/', ...EVERY_TURN]);
}

/** The rules at the top of a campaign whose open turn is, or is about to be, `open`. */
export function campaignRuleSteps(campaign: Campaign, open = campaign.newest): FileStep[] {
  const { dir, fileName, backgrounds } = campaign;
  return topRuleSteps(dir, [fileName, ...backgrounds, ...supersededFiles(dir, open)]);
}

/** Public in a resolved turn's folder, besides its papers. Its inputs have the names under which they are read. */
function resolvedFiles(campaign: Campaign, turn: number, keepsSecrets = false): string[] {
  const present = ['hidden', 'commitment'].filter((stem) => keepsSecrets || campaign.has(turn, stem));
  const secret = keepsSecrets ? secretStems(campaign) : [];
  const stems = ['state', 'dice', 'frozen', ...campaign.inputs, ...present].filter((stem) => !secret.includes(stem));
  return [IGNORE, REPORT, MAP, ...stems.map((stem) => posix.basename(campaign.path(turn, stem)))];
}

/** Makes a resolved turn's inputs and report public, but for any secrets that it keeps. */
export function unignoreSteps(campaign: Campaign, turn: number, keepsSecrets: boolean): FileStep[] {
  const folder = campaign.folder(turn);
  const steps = listSteps(campaign.dir, `${folder}/${IGNORE}`, allowing(resolvedFiles(campaign, turn, keepsSecrets)));
  const wasPublic = campaign.listing(turn).includes(IGNORE);
  return keepsSecrets && wasPublic && steps.length > 0 ? [...steps, { untrack: folder }] : steps;
}

/** Publishes the secrets of the turns before `turn` as the campaign ends, or hides them again as its end is taken back. */
export function secrecySteps(campaign: Campaign, turn: number, isOver: boolean): FileStep[] {
  const secretive = campaign.resolvedTurns.filter((each) => each < turn && leftSecrets(campaign, each));
  // Git deletes these files if the commit that first holds them is taken back.
  const paths = isOver
    ? secretive.flatMap((each) => secretStems(campaign).map((stem) => campaign.path(each, stem)))
    : [];
  const copies = paths.flatMap((path) => {
    const text = bytesOf(join(campaign.dir, path));
    return text ? [{ keep: path, text }] : [];
  });
  return [...copies, ...secretive.flatMap((each) => unignoreSteps(campaign, each, !isOver))];
}

/** Hides a turn's inputs from git again. */
export function reignoreSteps(campaign: Campaign, turn: number): FileStep[] {
  return [{ remove: `${campaign.folder(turn)}/${IGNORE}` }, { untrack: campaign.folder(turn) }];
}

const COINS_OWN = [PRIVATE, OUTBOX, SUPERSEDED, '.git', '.github', '.schemas', '.vscode', '.DS_Store'];

/** People's own files and folders that the ignore rules keep out of git. */
export function ignoredUserFiles(campaign: Campaign): string[] {
  const known = [...COINS_OWN, ...TOP_FILES, campaign.fileName, ...campaign.backgrounds];
  const top = campaign.names.filter(
    (name) => !known.includes(name) && turnOfFolder(name) === undefined && !name.startsWith('.lock-'),
  );
  const inner = campaign.turnFolders.flatMap((turn) => {
    const own = [...resolvedFiles(campaign, turn), INTERIM, '.DS_Store'];
    const others = campaign.listing(turn).filter((name) => !own.includes(name) && !isPaper(name));
    return others.map((name) => `${campaign.folder(turn)}/${name}`);
  });
  const paths = [...top, ...inner].filter((path) => exists(join(campaign.dir, path)));
  if (paths.length === 0 || !repositoryOf(campaign.dir)) return paths;
  // Only git knows what people's own lines in the rules let through.
  const literal = paths.map((path) => `:(literal)${path}`);
  return gitPaths(
    campaign.dir,
    'ls-files',
    '--others',
    '--ignored',
    '--directory',
    '--exclude-standard',
    '--',
    ...literal,
  );
}
