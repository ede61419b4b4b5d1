// Bundles the library and the worker of `simulate` into dist/, and the executable into dist/cli/.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';

// Names are not shortened, for the sake of stack traces.
const output = { platform: 'node', target: 'node20', minifyWhitespace: true, minifySyntax: true, logLevel: 'warning' };
const commonJs = { ...output, format: 'cjs', supported: { 'dynamic-import': false } };
// Large, and needed by few commands: read from disk only when asked for.
const external = ['@resvg/resvg-js', 'dejavu-fonts-ttf', 'piscina', 'cli-progress'];
const alias = {
  // yaml's build for Node reads the environment at every token; this one is otherwise the same code.
  yaml: './node_modules/yaml/browser/index.js',
  'node:child_process': './scripts/lazy-child-process.cjs',
};

await build({
  ...commonJs,
  alias,
  entryPoints: { index: 'src/index.ts', worker: 'src/lab/worker.ts' },
  outdir: 'dist',
  bundle: true,
  external,
});

// A command loads only the chunks that it needs. esbuild splits only ES modules, and Node saves the bytecode only of
// scripts, so each chunk is converted afterwards. V8 tells stale bytecode only by the length of its source.
rmSync('dist/cli', { recursive: true, force: true });
mkdirSync('dist/cli');
const { outputFiles } = await build({
  ...output,
  entryPoints: { coin: 'src/cli/main.ts' },
  outdir: 'dist/cli',
  bundle: true,
  external,
  alias,
  format: 'esm',
  splitting: true,
  write: false,
});
for (const { path, text } of outputFiles) writeFileSync(path, (await transform(text, commonJs)).code);

execFileSync(process.execPath, ['scripts/warm.cjs'], { stdio: 'pipe' });
