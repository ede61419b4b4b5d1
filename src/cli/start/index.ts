// Runs the chunks in dist/cli/, from the bytecode that earlier runs of the same command saved.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { CodeCache } from './code-cache';

interface Chunk {
  exports: unknown;
}

export function start(args: readonly string[]): Promise<void> {
  const chunks = new Map<string, Chunk>();
  const options = args.filter((arg) => arg.startsWith('--')).map((option) => option.split('=')[0]);

  function load(name: string): unknown {
    if (!name.startsWith('./')) return require(name);
    const loaded = chunks.get(name);
    if (loaded) return loaded.exports;

    const filename = join(__dirname, 'cli', name);
    const source = readFileSync(filename);
    const cache = new CodeCache(`${filename} ${args[0]}`, source);
    const saved = cache.read();
    const script = new Script(source.toString('latin1'), { filename, cachedData: saved?.bytecode });
    const uses = (!script.cachedDataRejected && saved?.uses) || [];
    // V8 compiles a function when it is first called, so other options or another ending add to the bytecode.
    process.once('exit', (code) => {
      const use = [code, ...options].join(' ');
      if (!uses.includes(use)) cache.write(() => ({ uses: [...uses, use], bytecode: script.createCachedData() }));
    });

    const chunk: Chunk = { exports: {} };
    chunks.set(name, chunk);
    script.runInThisContext()(chunk, Object.assign(load, { resolve: require.resolve }), __dirname);
    return chunk.exports;
  }

  // All output is written by then, and a normal exit would spend milliseconds freeing the heap.
  process.once('beforeExit', () => process.exit());
  return (load('./coin.js') as typeof import('../main')).main(args);
}
