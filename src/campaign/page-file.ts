import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { pack } from '../report/page/pack';
import { escapeXml } from '../report/svg';
import { PACKAGE_ROOT } from './folder/scenarios';

/** A script or style sheet that scripts/web.mts built from src/web/. */
export function builtFile(name: string): string {
  return readFileSync(join(PACKAGE_ROOT, 'dist/web', name), 'utf8');
}

interface PageParts {
  /** The name of its script and style sheet in src/web/. */
  page: string;
  system: string;
  title: string;
  /** What stands in `#app` until the script runs. */
  body: string;
  /** For the script's `startPage`. */
  data: unknown;
}

/** One HTML file that needs nothing else. Its policy lets it load nothing, and run no script but its own. */
export function pageFile({ page, system, title, body, data }: PageParts): string {
  const script = builtFile(`${page}-${system}.js`);
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; worker-src blob:; form-action 'none'`;
  const packed = deflateRawSync(pack(data)).toString('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${escapeXml(title)}</title>
<style>${builtFile(`${page}.css`)}</style>
</head>
<body>
<div id="app">${body}</div>
<script id="data" type="text/plain">${packed}</script>
<script>${script}</script>
</body>
</html>
`;
}
