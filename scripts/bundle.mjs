// Bundles the executable and the library into dist/.
import { build } from 'esbuild';

await build({
  entryPoints: { coin: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  // Large, and needed by few commands: read from disk only when asked for.
  external: ['@resvg/resvg-js', 'dejavu-fonts-ttf', 'piscina', 'cli-progress'],
  logLevel: 'warning',
});
