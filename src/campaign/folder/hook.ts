import { mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { rename } from './disk';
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

/** Checks the default hooks folder directly, since asking git would cost every command a process. */
function isInstalled(repository: string): boolean {
  const own = join(repository, '.git');
  if (!statSync(own).isDirectory() || /hookspath/i.test(String(bytesOf(join(own, 'config'))))) return false;
  return String(bytesOf(join(own, 'hooks/pre-commit'))) === hookText();
}

/** Installs the pre-commit check where a campaign holds a dice secret. Returns what the coordinator should be told. */
export function installHook(dir: string): string[] {
  const repository = exists(join(dir, SECRET)) && repositoryOf(realpathSync(dir));
  if (!repository || isInstalled(repository)) return [];
  const { status, stdout } = git(repository, 'rev-parse', '--git-common-dir', '--git-path', 'hooks/pre-commit');
  if (status !== 0) return ['Git could not be run, so commits are not checked for secrets. Put git on the PATH.'];
  const [own, path] = stdout.split('\n').map((line) => resolve(repository, line));
  const present = bytesOf(path)?.toString();
  const isOurs = present?.includes(SIGNATURE);
  if (present === hookText() || (!isOurs && present?.includes('coin guard'))) return [];
  // A custom hooks folder may be shared with other repositories or committed, so coin leaves it alone.
  if ((exists(path) && !isOurs) || dirname(path) !== join(own, 'hooks')) {
    const howToFix = `To have commits checked for secrets, add the line "coin guard || exit 1" to ${displayPath(path)}.`;
    return [`This repository has hooks of its own, which coin leaves alone. ${howToFix}`];
  }
  mkdirSync(dirname(path), { recursive: true });
  // A half-written hook would be mistaken for the user's own.
  writeFileSync(`${path}.new`, hookText(), { mode: 0o755 });
  rename(`${path}.new`, path, path);
  return isOurs ? [] : [`Installed a pre-commit hook, ${displayPath(path)}. It stops any commit that holds a secret.`];
}
