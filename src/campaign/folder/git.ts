import { dirname, join } from 'node:path';
import { refuse } from '../../core/problems';
import { displayPath, exists } from './read';

/** The top folder of the repository that holds `dir`, if one does. */
export function repositoryOf(dir: string): string | undefined {
  if (exists(join(dir, '.git'))) return dir;
  return dir === dirname(dir) ? undefined : repositoryOf(dirname(dir));
}

/** `status` is null if git could not be run. */
export function git(dir: string, ...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status, stdout, stderr } = spawnSync('git', args, { cwd: dir, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return { status, stdout: stdout ?? '', stderr: stderr ?? '' };
}

/** The paths that a git command lists. */
export function gitPaths(dir: string, command: string, ...args: string[]): string[] {
  return git(dir, command, '-z', ...args)
    .stdout.split('\0')
    .slice(0, -1);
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
