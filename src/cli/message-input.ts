import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Key } from 'node:readline';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isCampaign } from '../campaign/folder/find';
import type { ReceivedMessage } from '../campaign/history/received';
import { BadInput, refuse } from '../core/problems';

const LARGEST_KB = 256;

export class MessageTooLarge extends BadInput {
  /** `start` is as much of it as was read. */
  constructor(
    readonly start: ReceivedMessage,
    message = `This is too large to be orders: the limit is ${LARGEST_KB} KB.`,
  ) {
    super([{ file: start.name, message }]);
  }
}

/** `[TURN] [FILE]`: one argument alone is the turn if it looks like one. */
export function turnAndFile(first?: string, second?: string): [turn?: string, file?: string] {
  if (first === undefined || second !== undefined) return [first, second];
  const isFile = statSync(first, { throwIfNoEntry: false })?.isFile();
  return !isFile && (/^(?:turn-)?\d+$/i.test(basename(first)) || isCampaign(first)) ? [first] : [undefined, first];
}

/** Nobody types this fast, so lines within this time of each other were pasted together. */
const PASTE_PAUSE_MS = 100;

async function* pastedLines(): AsyncGenerator<Buffer> {
  const { createInterface } = await import('node:readline');
  const { stdin: input, stderr: output } = process;
  const terminal = createInterface({ input, output, prompt: '', historySize: 0, escapeCodeTimeout: 50 });
  output.write('Paste the message. Then type a full stop on a line of its own, and press Enter.\n');
  const lines: string[] = [];
  let pause: NodeJS.Timeout | undefined;
  let lastLineAt = 0;
  terminal.on('line', (line) => {
    lines.push(line);
    clearTimeout(pause);
    const isTyped = lines.length > 1 && performance.now() - lastLineAt > PASTE_PAUSE_MS;
    lastLineAt = performance.now();
    // A full stop within the paste must not end it, or the orders after it would be lost.
    if (line.trim() === '.')
      pause = setTimeout(() => terminal.line === '' && terminal.close(), isTyped ? 0 : PASTE_PAUSE_MS);
  });
  const isGivenUp = await new Promise<boolean>((end) => {
    const onKey = (_: string, { name }: Key): unknown => name === 'escape' && end(true);
    input.on('keypress', onKey);
    terminal.on('SIGINT', () => end(true));
    terminal.on('close', () => {
      input.off('keypress', onKey);
      end(false);
    });
  });
  terminal.close();
  if (isGivenUp) {
    output.write('\n');
    refuse('No message was read.');
  }
  if (lines.at(-1)?.trim() === '.') lines.pop();
  yield* lines.map((line) => Buffer.from(`${line}\n`));
}

/** Stops at the first chunk beyond the limit, so that endless input is never held in memory. */
async function readUpToLimit(chunks: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    parts.push(chunk);
    if (size > LARGEST_KB * 1024)
      throw new MessageTooLarge({ name, text: '', bytes: Buffer.concat(parts, LARGEST_KB * 1024) });
  }
  return Buffer.concat(parts);
}

/** A message from a file, a pipe or a paste. Saved mail gives its subject and its body. */
export async function readMessageInput(file: string | undefined): Promise<ReceivedMessage> {
  const path = file === '-' ? undefined : file;
  const name = path ?? 'message';
  const bytes = await readUpToLimit(
    path ? createReadStream(path) : process.stdin.isTTY ? pastedLines() : process.stdin,
    name,
  );
  // Ctrl+Z ends typed input on Windows, and may be saved with it.
  const text = legacyHookDecode(bytes).replaceAll('\x1a', '');
  const [head] = text.split(/\r?\n\r?\n/, 1);
  const isMail =
    /^[\w-]+: /.test(head) && (/\.eml$/i.test(name) || /^(?:mime-version|content-type|received): /im.test(head));
  if (!isMail) return { name, bytes, text };
  const body = await (await import('./mail')).textOfMail(bytes);
  if (body !== undefined) return { name, bytes, text: body };
  throw new MessageTooLarge({ name, bytes, text: '' }, 'This mail is too large to be orders. Paste its text instead.');
}
