import { join, posix, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { PRIVATE } from './names';
import { bytesOf, exists, namesIn } from './read';

/** Private copies, each under the path of its original with a number added: kept/turn-05/red.2.yaml. */
export const PRIVATE_COPIES = `${PRIVATE}/kept`;
export const WRITTEN_FILES = `${PRIVATE}/written`;

export type FileContent = string | Uint8Array;

function numbered(path: string, number: number): string {
  const { dir, name, ext } = posix.parse(path.replace(`${PRIVATE}/`, '').replace(/(^|\/)\.|:/g, '$1_'));
  return posix.join(PRIVATE_COPIES, dir, `${name}.${number}${ext}`);
}

/** The path that a private copy is filed under. */
export function originalOf(copy: string): string {
  return copy.slice(PRIVATE_COPIES.length + 1).replace(/\.\d+(\.[^./]+)$/, '$1');
}

function numbersOf(dir: string, path: string): number[] {
  const folder = posix.dirname(numbered(path, 0));
  const numbers = namesIn(join(dir, folder)).flatMap((name) =>
    (name.match(/\d+/g) ?? []).map(Number).filter((number) => numbered(path, number) === `${folder}/${name}`),
  );
  return [...new Set(numbers)].sort((a, b) => b - a);
}

/** The private copies of a file, newest first. */
export function copiesOf(dir: string, path: string): string[] {
  return numbersOf(dir, path).map((number) => numbered(path, number));
}

/** Gives each new private copy of one transaction its name. */
export class PrivateCopies {
  private readonly newest = new Map<string, { number: number; bytes?: Buffer }>();

  constructor(private readonly dir: string) {}

  /** The path for a private copy of `content`. `isNew` is false if the latest copy already has that content. */
  place(path: string, content: FileContent): { copy: string; isNew: boolean } {
    const [stored = 0] = numbersOf(this.dir, path);
    const last = this.newest.get(path) ?? { number: stored, bytes: bytesOf(join(this.dir, numbered(path, stored))) };
    const bytes = Buffer.from(content);
    const isNew = !last.bytes?.equals(bytes);
    const number = last.number + Number(isNew);
    this.newest.set(path, { number, bytes });
    return { copy: numbered(path, number), isNew };
  }
}

/** Git may change line endings, which is no edit. */
export function checksum(content: FileContent): string {
  return crc32(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n')).toString(16);
}

/** Checksums of the files that coin wrote on this computer. Any other file is copied before it is replaced or removed. */
export class WrittenFiles {
  private readonly marks = new Map<string, { sum: string; turn?: number }>();

  constructor(private readonly dir: string) {
    const lines = String(bytesOf(join(dir, WRITTEN_FILES)) ?? '').matchAll(/^(\w+)(?:@(\d+))? (.+)$/gm);
    for (const [, sum, turn, path] of lines) this.marks.set(path, { sum, turn: turn ? Number(turn) : undefined });
  }

  get paths(): string[] {
    return [...this.marks.keys()];
  }

  /** Whether coin wrote this file, and nobody has changed it since. */
  has(path: string, content = bytesOf(resolve(this.dir, path))): boolean {
    return content !== undefined && this.marks.get(path)?.sum === checksum(content);
  }

  /** Whether coin took this file away for being out of date. It is noted as an empty one. */
  isWithdrawn(path: string): boolean {
    return !exists(resolve(this.dir, path)) && this.has(path, Buffer.alloc(0));
  }

  /** The pages, posts and other exports that were written while `turn` or a later one was open, and are unchanged. */
  exportedSince(turn: number): string[] {
    return this.paths.filter((path) => (this.turnOf(path) ?? -1) >= turn && this.has(path));
  }

  /** The turn that was open when an export was written. */
  turnOf(path: string): number | undefined {
    return this.marks.get(path)?.turn;
  }

  /** Records a file's checksum, or forgets the file if `content` is undefined. */
  note(path: string, content?: FileContent, turn?: number): void {
    if (content === undefined) this.marks.delete(path);
    else this.marks.set(path, { sum: checksum(content), turn });
  }

  get text(): string {
    return [...this.marks]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, { sum, turn }]) => `${sum}${turn === undefined ? '' : `@${turn}`} ${path}\n`)
      .join('');
  }
}
