// Bundles the library and the workers into dist/, and the executable into dist/cli/.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { EXTERNAL, licencesOf } from './libraries.mts';

const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  // The library and the workers keep their names, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
  external: EXTERNAL,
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
    'replay-pool': 'src/cli/replay-pool.ts',
  },
  outdir: 'dist',
  plugins: [standIns],
});

/** A command loads the main chunk and one system's. `elsewhere` gives the chunk that holds a module, if another does. */
async function chunks(entries: Record<string, string>, elsewhere: Record<string, string>): Promise<Metafile> {
  const apart: Plugin = {
    name: 'chunks',
    setup({ onResolve }) {
      onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const chunk = elsewhere[relative('.', join(resolveDir, path)).replaceAll(sep, '/')];
        return chunk ? { path: `./${chunk}.js`, external: true } : undefined;
      });
    },
  };
  const { outputFiles, metafile } = await build({
    ...common,
    minifyIdentifiers: true,
    sourcemap: 'external',
    sourcesContent: false,
    banner: { js: '(function (module, require, __dirname) {' },
    footer: { js: '})' },
    metafile: true,
    entryPoints: Object.entries(entries).map(([path, out]) => ({ in: `./${path}`, out })),
    outdir: 'dist/cli',
    plugins: [apart, standIns],
    write: false,
  });
  // ASCII needs no decoding, and esbuild leaves other letters in regular expressions.
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for (const { path, text } of outputFiles) writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escaped));
  return metafile;
}

rmSync('dist/cli', { recursive: true, force: true });
mkdirSync('dist/cli');
const ids = readdirSync('src/systems').filter((name) => !name.endsWith('.ts'));
const systems = Object.fromEntries(ids.map((id) => [`src/systems/${id}`, id]));
const metafiles = await Promise.all([
  chunks({ 'src/cli/main': 'coin' }, systems),
  // Each system has its own copy of the core, except the class that is thrown across.
  chunks(systems, { 'src/core/problems': 'coin' }),
]);
writeFileSync('dist/LICENCES.txt', licencesOf([library.metafile, ...metafiles]));
