// V8 trusts saved bytecode: it crashes on a damaged copy, or on one from another build of Node.
// `module.enableCompileCache` checks for both, but saves too little of a bundle's start.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { crc32 } from 'node:zlib';

export interface Compiled {
  /** The kinds of run whose functions the bytecode holds. */
  uses: readonly string[];
  bytecode: Buffer;
}

const CHECKSUM_BYTES = 4;
const WRITABLE_BY_OTHERS = 0o022;
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
const CACHE_FILE = /^\d+\.bytecode(\.\d+)?$/;

function cacheFolder(): string {
  // Loaded here, since it throws for a user who has no home.
  const { default: envPaths }: typeof import('env-paths') = require('env-paths');
  const folder = envPaths('coin', { suffix: '' }).cache;
  if (!isAbsolute(folder)) throw new Error('A relative folder would be inside the campaign.');
  return folder;
}

function nodeBuild(): string {
  const { size, mtimeMs } = statSync(process.execPath);
  return JSON.stringify([process.versions, process.arch, size, mtimeMs]);
}

/**
 * Reads the cache only if this user owns it, since bytecode is executable. Windows has no such modes, but keeps the
 * folder private.
 */
function readOwnFile(path: string): Buffer | undefined {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const { uid, mode } = fstatSync(file);
    const isOwn = !process.geteuid || (uid === process.geteuid() && (mode & WRITABLE_BY_OTHERS) === 0);
    return isOwn ? readFileSync(file) : undefined;
  } finally {
    closeSync(file);
  }
}

/** Other installs, and other versions of Node, leave files that nothing will replace. */
function removeOldFiles(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => CACHE_FILE.test(each))) {
    const path = join(folder, name);
    if (Date.now() - lstatSync(path).mtimeMs > KEPT_FOR_MS) unlinkSync(path);
  }
}

/**
 * One file in the user's cache folder. Without it, a start is only slower. It holds the bytecode, which V8 would copy
 * if it did not come first, then a line of uses and a checksum.
 */
export class CodeCache {
  private static folder?: string;
  private static nodeBuild?: number;

  constructor(
    private readonly name: string,
    private readonly source: Buffer,
  ) {}

  read(): Compiled | undefined {
    try {
      const stored = readOwnFile(this.path());
      if (!stored) return undefined;
      const body = stored.subarray(0, -CHECKSUM_BYTES);
      if (stored.readUInt32BE(body.length) !== this.checksum(body)) return undefined;
      const lineStart = body.lastIndexOf('\n');
      return { uses: JSON.parse(body.toString('utf8', lineStart)), bytecode: body.subarray(0, lineStart) };
    } catch {
      return undefined;
    }
  }

  /** `compiled` is called only once the folder has proved writable. */
  write(compiled: () => Compiled): void {
    try {
      const path = this.path();
      const draft = `${path}.${process.pid}`;
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      const file = openSync(draft, 'wx', 0o600);
      const { uses, bytecode } = compiled();
      const stored = Buffer.concat([bytecode, Buffer.from(`\n${JSON.stringify(uses)}`), Buffer.alloc(CHECKSUM_BYTES)]);
      stored.writeUInt32BE(this.checksum(stored.subarray(0, -CHECKSUM_BYTES)), stored.length - CHECKSUM_BYTES);
      writeFileSync(file, stored);
      closeSync(file);
      renameSync(draft, path);
      removeOldFiles(dirname(path));
    } catch {
      // The command has done its work, and a read-only or full disk must not change how it ends.
    }
  }

  private path(): string {
    CodeCache.folder ??= cacheFolder();
    return join(CodeCache.folder, `${crc32(`${process.execPath} ${this.name}`)}.bytecode`);
  }

  /** Holds only for this build of Node, this source and an undamaged body. */
  private checksum(body: Buffer): number {
    CodeCache.nodeBuild ??= crc32(nodeBuild());
    return crc32(body, crc32(this.source, CodeCache.nodeBuild));
  }
}
