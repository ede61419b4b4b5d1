// Bundles each page of src/web/ into dist/web/, once for each system, so that a page carries no game but its own.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { BROWSERS } from './browsers.mts';
import { licencesOf } from './libraries.mts';

const systems = readdirSync('src/systems').filter((name) => !name.endsWith('.ts'));

/** Each page has `src/web/NAME.tsx` and `src/web/NAME.css`, and is built for these systems. */
const PAGES: Record<string, readonly string[]> = {
  edit: systems.filter((id) => existsSync(`src/systems/${id}/editing.ts`)),
  campaign: systems,
};

const common: BuildOptions = {
  bundle: true,
  minify: true,
  logLevel: 'warning',
  charset: 'utf8',
  // The validators repeat this name of ajv's thousands of times.
  mangleProps: /^instancePath$/,
  target: Object.entries(BROWSERS).map(([name, version]) => name + version),
};

function only(system: string): Plugin {
  return {
    name: 'one-system',
    setup({ onResolve, onLoad }) {
      const others = new RegExp(`^\\./(${systems.filter((id) => id !== system).join('|')})$`);
      onResolve({ filter: others }, ({ path, importer }) =>
        basename(importer) === 'registry.ts' ? { path, namespace: 'left-out' } : undefined,
      );
      onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: '' }));
    },
  };
}

/** It measures text for a terminal. Its package does not say that it can be left out where nothing calls it. */
const withoutStringWidth: Plugin = {
  name: 'without-string-width',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^string-width$/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
      sideEffects: false,
    })),
};

async function bundle(page: string, system: string): Promise<void> {
  const entryPoints = [`src/web/${page}.tsx`];
  const built = await build({
    ...common,
    entryPoints,
    plugins: [only(system), withoutStringWidth],
    write: false,
    metafile: true,
  });
  const script = `${built.outputFiles[0].text}/*\n${licencesOf([built.metafile]).replaceAll('*/', '* /')}*/\n`;
  // Within a script element, `<!--` changes where the element ends; esbuild guards only against `</script`.
  // A browser reads every line ending as LF, and the page's policy names the script by its hash.
  writeFileSync(`dist/web/${page}-${system}.js`, script.replaceAll('<!--', '\\x3c!--').replaceAll('\r', ''));
}

mkdirSync('dist/web', { recursive: true });
await Promise.all([
  build({ ...common, entryPoints: ['src/web/*.css'], outdir: 'dist/web' }),
  ...Object.entries(PAGES).flatMap(([page, ids]) => ids.map((id) => bundle(page, id))),
]);
