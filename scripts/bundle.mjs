// Bundles the executable and the library into dist/.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

// V8 tells bytecode of another source only by its length.
rmSync('dist/coin.cache', { force: true });

await build({
  entryPoints: { coin: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  supported: { 'dynamic-import': false },
  // Large, and needed by few commands: read from disk only when asked for.
  external: ['@resvg/resvg-js', 'dejavu-fonts-ttf', 'piscina', 'cli-progress'],
  logLevel: 'warning',
});

execFileSync(process.execPath, ['scripts/warm.cjs'], { stdio: 'pipe' });
