import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isCampaign } from '../campaign/folder/find';
import type { ReceivedMessage } from '../campaign/history/take';
import { BadInput } from '../core/problems';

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

async function* pastedLines(): AsyncGenerator<Buffer> {
  const { createInterface } = await import('node:readline');
  process.stderr.write('Paste the message. Then type a full stop on a line of its own, and press Enter.\n');
  const terminal = createInterface({ input: process.stdin });
  try {
    for await (const line of terminal) {
      if (line.trim() === '.') return;
      yield Buffer.from(`${line}\n`);
    }
  } finally {
    terminal.close();
  }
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
