// Other versions of Node and npm, for the benchmark and the tests of installing. Linux only.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Fetches a package from the registry, once for each `npm ci`, and gives the folder of its executables. */
function executablesOf(name: string, version: string): string {
  const prefix = resolve('node_modules/.cache/tools', `${name}-${version}`);
  const bin = `${prefix}/node_modules/.bin`;
  if (!existsSync(bin)) {
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync('npm', ['install', '--prefix', prefix, ...flags, `${name}@${version}`]);
  }
  return bin;
}

export const nodeAt = (version: string): string => `${executablesOf(`node-linux-${process.arch}`, version)}/node`;
export const npmAt = (version: string): string => `${executablesOf('npm', version)}/npm`;
