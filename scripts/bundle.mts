// Bundles the library and the workers into dist/, and the executable into dist/cli/.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { licencesOf } from './licences.mts';

const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  // Names are not shortened, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
  // Large, and needed by few commands: read from disk only when asked for.
  external: ['@resvg/resvg-js', 'dejavu-fonts-ttf', 'piscina', 'cli-progress'],
  // yaml's build for Node reads the environment at every token; this one is otherwise the same code.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
};

// What libraries import at every start, at a cost of milliseconds, although they do not need it.
const STAND_INS: Record<string, { importer: RegExp; contents: string }> = {
  // For a feature that coin does not use. It would bring all networking with it.
  'node:child_process': { importer: /commander/, contents: '' },
  // A default import of the module would be a copy of all its members.
  'node:process': { importer: /chalk|env-paths/, contents: 'export default process' },
};
const standIns: Plugin = {
  name: 'stand-ins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      STAND_INS[path]?.importer.test(importer) ? { path, namespace: 'stand-in' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path].contents }));
  },
};

const library = await build({
  ...common,
  metafile: true,
  entryPoints: {
    start: 'src/cli/start/index.ts',
    index: 'src/index.ts',
    worker: 'src/lab/worker.ts',
    verdicts: 'src/cli/verdicts.ts',
  },
  outdir: 'dist',
  plugins: [standIns],
});

// A command loads one system's chunk. Each has its own copy of the core, except the class that is thrown across.
const systems = readdirSync('src/systems').filter((name) => !name.endsWith('.ts'));
const chunks: Record<string, string> = {
  problems: 'src/core/problems',
  ...Object.fromEntries(systems.map((id) => [id, `src/systems/${id}`])),
};
const apart: Plugin = {
  name: 'chunks',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`/(${Object.keys(chunks).join('|')})$`) }, ({ path, resolveDir, kind }) => {
      const name = basename(path);
      const isChunk = kind !== 'entry-point' && relative(chunks[name], join(resolveDir, path)) === '';
      return isChunk ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};
rmSync('dist/cli', { recursive: true, force: true });
const entryPoints = Object.entries({ coin: 'src/cli/main', ...chunks }).map(([out, path]) => ({
  out,
  in: `./${path}`,
}));
mkdirSync('dist/cli');
const { outputFiles, metafile } = await build({
  ...common,
  metafile: true,
  entryPoints,
  outdir: 'dist/cli',
  plugins: [apart, standIns],
  write: false,
});
for (const { path, text } of outputFiles) {
  // ASCII needs no decoding, and esbuild leaves other letters in regular expressions.
  const ascii = text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  writeFileSync(path, `(function (module, require, __dirname) {${ascii}})`);
}
writeFileSync('dist/LICENCES.txt', licencesOf([library.metafile, metafile]));
