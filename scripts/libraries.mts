import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';

/** Large, and needed by few commands: they stay out of the bundle, and are read from disk when asked for. */
export const EXTERNAL = [
  '@discordjs/rest',
  '@resvg/resvg-js',
  'dejavu-fonts-ttf',
  'html-to-text',
  'markdown-it',
  'postal-mime',
  'piscina',
  'cli-progress',
];

/** Returns undefined for a package that only names its licence, in its package.json. */
function licenceIn(dir: string): string | undefined {
  const file = readdirSync(dir).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(`${dir}/${file}`, 'utf8');
  // seedrandom has its licence at the end of its README.
  return /^Copyright.*/ms.exec(readFileSync(`${dir}/README.md`, 'utf8'))?.[0];
}

/** The licences of the packages in a bundle, which must go wherever their code does. */
export function licencesOf(bundles: readonly Metafile[]): string {
  const inputs = bundles.flatMap(({ outputs }) => Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return licenceText([...packages]);
}

export function licenceText(packageFolders: readonly string[]): string {
  return packageFolders
    .toSorted()
    .map((dir) => {
      const { name, version, license, author } = JSON.parse(readFileSync(`${dir}/package.json`, 'utf8'));
      if (!license) throw new Error(`${dir} is shipped, but has no licence.`);
      const text = licenceIn(dir) ?? `By ${author}. The terms are at https://spdx.org/licenses/${license}.html`;
      return `# ${name} ${version} (${license})\n\n${text.trim()}\n`;
    })
    .join('\n');
}
