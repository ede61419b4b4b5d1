import type { SpawnSyncReturns } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { refuse } from '../../core/problems';
import { writeAtomically } from './disk';
import { bytesOf, displayPath, exists } from './read';

/** The top folder of the repository that holds `dir`, if one does. */
export function repositoryOf(dir: string): string | undefined {
  if (exists(join(dir, '.git'))) return dir;
  return dir === dirname(dir) ? undefined : repositoryOf(dirname(dir));
}

export const INSTALL_GIT =
  process.platform === 'win32'
    ? 'Install Git for Windows, from https://git-scm.com/download/win.'
    : 'Install git, or put it on the PATH.';

/**
 * Git's full path, if it is installed. Given a bare name, Windows would look in the campaign's folder first, where a
 * pull can put a git.exe. So would any system for a relative entry of PATH.
 */
export function gitProgram(): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder.replaceAll('"', ''), process.platform === 'win32' ? 'git.exe' : 'git'))
    .find((path) => isAbsolute(path) && existsSync(path) && statSync(path).isFile());
}

function spawnGit(dir: string, args: readonly string[], input?: string): SpawnSyncReturns<Buffer> | undefined {
  const program = gitProgram();
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  return program === undefined ? undefined : spawnSync(program, args, { cwd: dir, input, maxBuffer: 2 ** 30 });
}

/** `status` is null if git could not be run. */
export function git(dir: string, ...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status = null, stdout, stderr } = spawnGit(dir, args) ?? {};
  return { status, stdout: String(stdout ?? ''), stderr: String(stderr ?? INSTALL_GIT) };
}

/** What is staged for each of these paths, which may differ from the file on the disk. */
export function stagedContents(repository: string, paths: readonly string[]): Map<string, Buffer> {
  const asked = paths.filter((path) => !path.includes('\n'));
  const input = asked.map((path) => `:0:${path}\n`).join('');
  const output = spawnGit(repository, ['cat-file', '--batch=%(objectsize)'], input)?.stdout ?? Buffer.alloc(0);
  const contents = new Map<string, Buffer>();
  let at = 0;
  // Each answer is a line with the size, and then the content and a line feed. That for a submodule is a line alone.
  for (const path of asked) {
    const start = output.indexOf('\n', at) + 1;
    const size = Number(output.toString('latin1', at, start));
    if (size >= 0) contents.set(path, output.subarray(start, start + size));
    at = size >= 0 ? start + size + 1 : start;
  }
  return contents;
}

/** The paths that a git command lists. */
export function gitPaths(dir: string, command: string, ...args: string[]): string[] {
  return git(dir, command, '-z', ...args)
    .stdout.split('\0')
    .slice(0, -1);
}

/** Whether git tracks this file, or any file in this folder. */
export function isTracked(dir: string, path: string): boolean {
  return repositoryOf(dir) !== undefined && gitPaths(dir, 'ls-files', '--', `:(literal,icase)${path}`).length > 0;
}

/**
 * Keeps a file out of `git add`, wherever it lies in a repository. The rule goes into this clone's own list, which is
 * never committed. Returns false if none was needed.
 */
export function exclude(path: string): boolean {
  const repository = repositoryOf(dirname(path));
  // Status 1 is "not ignored".
  if (!repository || git(repository, 'check-ignore', '--quiet', '--no-index', '--', path).status !== 1) return false;
  const list = resolve(repository, git(repository, 'rev-parse', '--git-path', 'info/exclude').stdout.trimEnd());
  const rule = `/${ignorePattern(relative(repository, path).split(sep).join('/'))}`;
  const lines = String(bytesOf(list) ?? '').split('\n');
  if (!lines.includes(rule)) writeAtomically(list, `${[...lines.filter(Boolean), rule].join('\n')}\n`);
  return !lines.includes(rule);
}

/** The pattern that matches this very path in a list of ignore rules. */
export function ignorePattern(path: string): string {
  return path.replace(/[\\*?[]| $/g, '\\$&').replace(/[\r\n]/g, '?');
}

/** Paths that git goes on staging because it tracks them, although the ignore rules keep them out. */
export function trackedAgainstRules(dir: string, within = '.'): string[] {
  return gitPaths(dir, 'ls-files', '--cached', '--ignored', '--exclude-per-directory=.gitignore', '--', within);
}

export function untrack(dir: string, folder: string): void {
  const paths = repositoryOf(dir) ? trackedAgainstRules(dir, folder) : [];
  if (paths.length === 0) return;
  const { status, stderr } = git(dir, 'update-index', '--force-remove', '--', ...paths);
  if (status === 0) return;
  refuse(
    `Git still tracks the orders. Mend this, then run \`coin status\`: ${stderr.trim()}`,
    displayPath(join(dir, folder)),
  );
}
