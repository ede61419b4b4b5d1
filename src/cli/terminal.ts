import chalk, { Chalk, chalkStderr } from 'chalk';
import type { Block, Document } from '../core/document';
import { blocksToText, type Style, toText } from '../report/text';

export const EXIT = { done: 0, differs: 1, badInput: 2, waiting: 3, ownFault: 70 } as const;

// chalk knows of pipes and FORCE_COLOR, but not of NO_COLOR.
const plain = process.env.NO_COLOR ? new Chalk({ level: 0 }) : undefined;
export const colour = plain ?? chalk;
export const errorColour = plain ?? chalkStderr;

const STYLE: Style = {
  plain: (text) => text,
  strong: colour.bold,
  code: colour.cyan,
  link: colour.underline,
  heading: colour.bold,
};

let isGuided = false;

export function enterGuidedMode(): void {
  isGuided = true;
}

/** Words on what to type next. Guided mode leaves them out, since its menu offers that step. */
export function advice<Part>(...parts: Part[]): Part[] {
  return isGuided ? [] : parts;
}

export function print(text: string): void {
  process.stdout.write(text);
}

export function printDocument(document: Document): void {
  print(toText(document, STYLE));
}

export function printBlocks(...blocks: Block[]): void {
  print(blocksToText(blocks, STYLE));
}

export function printJson(data: unknown): void {
  print(`${JSON.stringify(data, null, 2)}\n`);
}

/** A closed pipe, as with `| head`, is not an error, and the command still finishes writing its files. */
export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exitCode = EXIT.badInput;
    });
  }
}

export interface Progress {
  advance(count: number): void;
  stop(): void;
}

/** A bar on standard error, when that is a terminal and there is more than one thing to do. */
export async function progressBar(total: number, noun: string): Promise<Progress> {
  if (!process.stderr.isTTY || total < 2) return { advance: () => undefined, stop: () => undefined };
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${noun}, {eta} s left`,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0);
  return { advance: (count) => bar.increment(count), stop: () => bar.stop() };
}
