/** The names that coin gives things in a campaign's folder. */

export const LATEST = 'latest.yaml';
export const REPORT = 'report.md';
export const INTERIM = 'interim.md';
export const MAP = 'map.svg';
export const PAGE = 'index.html';
/** Marks a set-up page, whatever its file is called. */
export const SET_UP_MARK = 'id="set-up"';
/** The places where git takes a page. */
export const PAGES = [PAGE, `docs/${PAGE}`];
/** The answers to a question that is not finished. In umpire.yaml they would be refused, or pass for the whole. */
export const UNFINISHED = 'unfinished-answers.txt';
export const IGNORE = '.gitignore';
export const OUTBOX = 'outbox';
export const SUPERSEDED = 'superseded';
export const PENDING = '.pending';
/** What stays on the coordinator's computer. */
export const PRIVATE = '.secret';
export const SECRET = `${PRIVATE}/dice`;

export const PICTURE_NAME = /\.(png|jpe?g)$/i;

export function turnFolder(turn: number): string {
  return `turn-${String(turn).padStart(2, '0')}`;
}

export function turnOfFolder(name: string): number | undefined {
  const digits = /^turn-(\d{1,6})$/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether a name looks like a briefing or private report. A user's own file may have such a name too. */
export function isPaper(name: string): boolean {
  return /^(briefing|private)-.*\.md$/.test(name);
}

/** The name under which a commander's message is kept privately. */
export function messagePath(folder: string, side: string): string {
  return `${folder}/${side}-message.txt`;
}

/**
 * One of coin's private records of a turn. It belongs to that turn's present attempt, so it is retired when the turn is
 * reopened, and it travels in a handover.
 */
export function recordPath(turn: number, name: string): string {
  return `${PRIVATE}/${turnFolder(turn)}/${name}`;
}

/** The turn whose folder a path begins with. */
export function turnOfPath(path: string): number | undefined {
  return turnOfFolder(path.split('/')[0]);
}

/** The first line of a handover file. */
export const HANDOVER_HEADER = '# Written by coin handover. It holds secrets: never post or commit it.';
