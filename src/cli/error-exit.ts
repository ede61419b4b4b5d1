import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { predatesFixes, UPGRADE_HINT } from '../campaign/folder/former-format';
import { PENDING } from '../campaign/folder/names';
import { displayPath } from '../campaign/folder/read';
import { PACKAGE_ROOT } from '../campaign/folder/scenarios';
import { campaignEditHint } from '../campaign/history/check';
import { type Discrepancy, DiscrepancyError } from '../campaign/history/replay';
import { BadInput, type Problem, problemLine } from '../core/problems';
import { counted } from '../core/words';
import { MessageNotTaken, quote } from '../engine/message';
import { differencesInWords } from '../engine/report';
import { sanitize, sanitizeLines, widthOf } from '../report/plain';
import { blocksToText } from '../report/text';
import { EXIT, errorColour } from './terminal';

/** Why a command stopped: for people, and for `--json`. */
export interface ErrorExit {
  exit: number;
  text: string;
  data:
    | { status: 'bad-input'; problems: readonly Problem[] }
    | ({ status: 'differs' | 'fault' | 'unread' } & Record<string, unknown>);
}

const EXCERPT_WIDTH = 120;
const MOST_DIFFERENCES = 30;

function problemText(problem: Problem): string {
  const { excerpt, column = 1, line } = problem;
  const head = errorColour.bold(sanitize(problemLine(problem)));
  if (!excerpt) return `${head}\n`;
  const start = Math.max(0, column - EXCERPT_WIDTH + 40);
  const shown = sanitize(excerpt.slice(start, start + EXCERPT_WIDTH));
  const pointer = `${' '.repeat(widthOf(shown.slice(0, column - 1 - start)))}${errorColour.red('^')}`;
  return `${head}\n  ${line} | ${shown}\n  ${' '.repeat(String(line).length)} | ${pointer}\n`;
}

function badInputExit({ problems, more }: BadInput): ErrorExit {
  const text = problems.map(problemText).join('') + (more > 0 ? `There are ${counted(more, 'more problem')}.\n` : '');
  return { exit: EXIT.badInput, text, data: { status: 'bad-input', problems } };
}

/** Where there is a reply, that gives the reasons, and the lines above it give only the places. */
function notTakenExit(error: MessageNotTaken): ErrorExit {
  const { problems, reading, reply, sender, notices } = error;
  const { orders, troubles, unread, mayPassOver } = reading;
  const places = troubles.map(({ text }, index) => ({ ...problems[index], message: `Not read: ${quote(text)}` }));
  const offer = `Without that, the orders are: ${orders.join('; ') || 'none'}. To take them so, add --pass-over.`;
  const text = [
    ...(notices && places.length > 0 ? places : problems).map(problemText),
    ...(mayPassOver && unread.length > 0 ? [`${sanitize(offer)}\n`] : []),
    ...(notices ? [`\nTo send back to ${sanitize(sender)}:\n\n${blocksToText(reply.blocks)}\n`] : []),
    ...(notices ?? []).map((notice) => `${sanitize(notice)}\n`),
  ].join('');
  const data = unread.length > 0 ? { status: 'unread' as const, orders, unread, problems } : badInputExit(error).data;
  return { exit: EXIT.badInput, text, data };
}

const CAUSES: Readonly<Record<Discrepancy['cause'], string>> = {
  edited: 'This file was edited by hand.',
  inputs: 'Nobody has edited this file, so orders, results or rules have changed since the turn was played.',
  unknown: 'Either this file was edited by hand, or an input has changed.',
  waits: '',
  dice: '',
  hidden: 'Its secret orders, or the hidden.yaml of the next turn, are not those that this hash was made from.',
};

function offers({ campaign, discrepancy: { cause, turn, file } }: DiscrepancyError): string[] {
  const folder = campaign.display(campaign.folder(Math.max(turn, campaign.first)));
  const adopt = `To keep the stored position, and record the difference as an adjustment: coin adopt ${folder} --reason "..."`;
  const amend = `To play on from the changed inputs: coin amend ${folder}`;
  if (file === 'latest.yaml') {
    return [adopt, `To go on from ${campaign.display(campaign.path(turn + 1, 'state'))}, delete this file.`];
  }
  const restore = 'To drop the change, restore the file from git.';
  if (cause === 'hidden') return [amend, 'If it was corrected on another computer: coin handover --from FILE'];
  return { edited: [adopt, restore], inputs: [amend, adopt], unknown: [adopt, amend], waits: [amend], dice: [restore] }[
    cause
  ];
}

function discrepancyExit(error: DiscrepancyError): ErrorExit {
  const { campaign, discrepancy } = error;
  const { turn, cause, detail, differences, setup } = discrepancy;
  const file = campaign.display(discrepancy.file);
  const words = differencesInWords(campaign.system, setup, differences);
  const verdict =
    discrepancy.file === 'latest.yaml' ? `This is not the state of turn ${turn + 1}.` : `Turn ${turn} does not replay.`;
  const lines = [
    ...(words.length > 0 ? ['What the inputs give → what is stored:'] : []),
    ...words.slice(0, MOST_DIFFERENCES).map((line) => `  ${line}`),
    ...(words.length > MOST_DIFFERENCES ? [`  and ${words.length - MOST_DIFFERENCES} more`] : []),
    ...(predatesFixes(campaign) && ['inputs', 'unknown', 'waits'].includes(cause) && discrepancy.file !== 'latest.yaml'
      ? [UPGRADE_HINT]
      : []),
    ...(cause === 'inputs' && !detail ? campaignEditHint(campaign) : []),
    ...offers(error),
  ];
  const head = [`${file}:`, verdict, CAUSES[cause], detail].filter(Boolean).join(' ');
  const fields = differences.map(({ path, was, now }, index) => ({
    path,
    replayed: was ?? null,
    stored: now ?? null,
    text: words[index],
  }));
  return {
    exit: EXIT.differs,
    text: `${errorColour.bold(sanitize(head))}\n${lines.map((line) => `  ${sanitize(line)}\n`).join('')}`,
    data: { status: 'differs', turn, file, cause, detail, differences: fields },
  };
}

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: 'The disk is full. Make room',
  EDQUOT: 'The disk quota is used up. Make room',
  EACCES: 'Permission is denied here. Grant it',
  EPERM: 'Permission is denied here. Grant it',
  EBUSY: 'Another program holds this file. Close it there',
  EFBIG: 'This file would be too large for the disk. Choose another place',
  EROFS: 'This disk is read-only. Make it writable',
  ENOENT: 'There is no such file or folder. Check the path',
  EISDIR: 'This is a folder, not a file. Check the path',
  ENOTDIR: 'A file stands where a folder is needed. Check the path',
  EEXIST: 'A file stands where a folder is needed. Check the path',
};

/** Maps a stack trace of the minified executable to places in the source. */
function mapStackTrace(trace: string): string {
  const { SourceMap } = process.getBuiltinModule('node:module');
  return trace.replace(/at .*dist[\\/]cli[\\/](\w+\.js):(\d+):(\d+)\)?$/gm, (frame, chunk, line, column) => {
    const map = new SourceMap(JSON.parse(readFileSync(join(PACKAGE_ROOT, 'dist/cli', `${chunk}.map`), 'utf8')));
    const origin = map.findOrigin(Number(line), Number(column));
    return 'fileName' in origin ? `at ${origin.fileName.replace('../../', '')}:${origin.lineNumber}` : frame;
  });
}

/** Node would exit with 1, which here says that a stored result differs. */
function crashExit(error: unknown): ErrorExit {
  const trace = error instanceof Error ? mapStackTrace(String(error.stack)) : String(error);
  const text = `This is a fault in coin, not in your files. Please report it:\n${sanitizeLines(trace).join('\n')}\n`;
  return { exit: EXIT.ownFault, text, data: { status: 'fault', trace } };
}

export function exitFor(error: unknown): ErrorExit {
  if (error instanceof MessageNotTaken) return notTakenExit(error);
  if (error instanceof BadInput) return badInputExit(error);
  if (error instanceof DiscrepancyError) return discrepancyExit(error);
  const { code, syscall, path, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return crashExit(error);
  const cause = SYSTEM_ERRORS[code] ?? `The system refused (${message}). Mend that`;
  // The staging folder has been removed by now, so the message names the campaign's own file.
  const place = path?.split(`${sep}${PENDING}`)[0];
  return badInputExit(
    new BadInput([
      { file: place && displayPath(place), message: `${cause}, then run the command again; nothing is lost.` },
    ]),
  );
}
