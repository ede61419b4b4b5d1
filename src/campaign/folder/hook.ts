import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { writeAtomically } from './disk';
import { git, repositoryOf } from './git';
import { SECRET } from './names';
import { bytesOf, displayPath, exists } from './read';
import { PACKAGE_ROOT } from './scenarios';

const SIGNATURE = '# Written by coin: it stops a commit that holds a secret or half a turn.';

/** Git runs hooks in sh on Windows too. Its graphical clients often have another PATH, so the paths are spelt out. */
function hookText(): string {
  const quote = (path: string): string => `'${path.replaceAll('\\', '/').replaceAll("'", "'\\''")}'`;
  const [node, coin] = [process.execPath, join(PACKAGE_ROOT, 'bin/coin.js')].map(quote);
  return `#!/bin/sh
${SIGNATURE}
stop() { echo 'Coin has stopped this commit.' >&2; exit 1; }
if [ -x ${node} ] && [ -f ${coin} ]; then ${node} ${coin} guard || stop; exit 0; fi
if command -v coin >/dev/null; then coin guard || stop; exit 0; fi
echo 'Coin has moved, so this commit cannot be checked for secrets. Run "coin status" in the campaign, then commit again.' >&2
exit 1
`;
}

/** Git passes over a hook that is not executable. Windows has no such mode, and there every file counts. */
function isExecutable(path: string): boolean {
  return process.platform === 'win32' || (statSync(path).mode & 0o100) !== 0;
}

/**
 * Makes sure that git runs the pre-commit check, and returns what the coordinator should be told. Git itself is asked
 * which hook it runs, since any of its configuration files can choose another. The check is needed where a campaign
 * holds a dice secret, or where the caller says so.
 */
export function installHook(dir: string, isNeeded = exists(join(dir, SECRET))): string[] {
  const repository = isNeeded && repositoryOf(realpathSync(dir));
  if (!repository) return [];
  const unchecked = (why: string): string[] => [`Commits are not checked for secrets. ${why}`];
  const { status, stdout, stderr } = git(repository, 'rev-parse', '--git-common-dir', '--git-path', 'hooks/pre-commit');
  if (status !== 0) return unchecked(`Git could not be run. ${stderr.trim().replace(/\s+/g, ' ')}`);
  const [own, path] = stdout.split('\n').map((line) => resolve(repository, line));
  // People's hooks are often links, which git follows.
  const present = existsSync(path) ? String(bytesOf(realpathSync(path))) : undefined;
  const isOurs = present?.includes(SIGNATURE);
  const shown = displayPath(path);
  if (!isOurs && /^[^#\n]*\bcoin guard\b/m.test(present ?? '')) {
    return isExecutable(path) ? [] : unchecked(`Git passes over the hook ${shown}. Make it executable: chmod +x`);
  }
  if (present === hookText() && isExecutable(path)) return [];
  // A custom hooks folder is shared with other repositories or is itself committed, so leave it alone.
  if (!isOurs && (present !== undefined || dirname(path) !== join(own, 'hooks'))) {
    const howToFix = `Add the line "coin guard || exit 1" to ${shown}.`;
    return unchecked(`Git is set to run a hook of your own, which coin leaves alone. ${howToFix}`);
  }
  writeAtomically(path, hookText(), { mode: 0o755 });
  return isOurs ? [] : [`Installed a pre-commit hook, ${shown}. It stops any commit that holds a secret.`];
}
