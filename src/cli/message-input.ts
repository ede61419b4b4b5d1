import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isCampaign } from '../campaign/folder/find';
import type { ReceivedMessage } from '../campaign/history/take';
import { refuse } from '../core/problems';

const LARGEST_KB = 256;

/** `[TURN] [FILE]`: one argument alone is the turn if it looks like one. */
export function turnAndFile(first?: string, second?: string): [turn?: string, file?: string] {
  if (first === undefined || second !== undefined) return [first, second];
  const isFile = statSync(first, { throwIfNoEntry: false })?.isFile();
  return !isFile && (/^(?:turn-)?\d+$/i.test(basename(first)) || isCampaign(first)) ? [first] : [undefined, first];
}

async function readPaste(): Promise<Buffer> {
  const { createInterface } = await import('node:readline');
  process.stderr.write('Paste the message. Then type a full stop on a line of its own, and press Enter.\n');
  const lines: string[] = [];
  const terminal = createInterface({ input: process.stdin });
  for await (const line of terminal) {
    if (line.trim() === '.') break;
    lines.push(line);
  }
  terminal.close();
  return Buffer.from(`${lines.join('\n')}\n`);
}

/** A message from a file, a pipe or a paste. */
export async function readMessageInput(file: string | undefined): Promise<ReceivedMessage> {
  const name = file === undefined || file === '-' ? undefined : file;
  const tooLarge = (): never =>
    refuse(`This is too large to be orders: the limit is ${LARGEST_KB} KB.`, name ?? 'message');
  if (name && statSync(name).size > LARGEST_KB * 1024) tooLarge();
  let bytes: Buffer;
  if (name) bytes = readFileSync(name);
  else
    bytes = process.stdin.isTTY
      ? await readPaste()
      : await (await import('node:stream/consumers')).buffer(process.stdin);
  return bytes.length > LARGEST_KB * 1024
    ? tooLarge()
    : { name: name ?? 'message', text: legacyHookDecode(bytes), bytes };
}
