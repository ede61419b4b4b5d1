import type { Campaign } from '../../campaign/folder/campaign';
import { git, gitPaths, INSTALL_GIT, repositoryOf } from '../../campaign/folder/git';
import { installHook } from '../../campaign/folder/hook';
import { hasBegun } from '../../campaign/history/published';
import { refuse } from '../../core/problems';
import { sanitizeLines } from '../../report/plain';
import { notify } from '../notices';
import { print } from '../terminal';
import { Questions } from './questions';
import { type MenuStep, showCommand } from './step';

function runGit(dir: string, ...args: string[]): void {
  showCommand('git', args);
  const { status, stdout, stderr } = git(dir, ...args);
  if (status === null) refuse(INSTALL_GIT);
  notify(sanitizeLines(`${stdout}${stderr}`.trim()).filter(Boolean));
  if (status !== 0) refuse('Git has stopped, for the reason above. The campaign is as it was.');
}

/** Git refuses the first commit on a new computer until it has been told these. */
async function askWhoCommits(dir: string): Promise<void> {
  if (git(dir, 'var', 'GIT_AUTHOR_IDENT').status === 0) return;
  const [name, address] = await Questions.ask(async (questions) => [
    await questions.text('Git signs each commit with a name, which everyone can read. Yours:'),
    await questions.text('And with an e-mail address:'),
  ]);
  runGit(dir, 'config', 'user.name', name);
  runGit(dir, 'config', 'user.email', address);
}

function commitMessage(campaign: Campaign): string {
  const { dir, first, newest } = campaign;
  if (hasBegun(campaign)) return `Turn ${newest}, so far`;
  const isOpened = git(dir, 'cat-file', '-e', `HEAD:./${campaign.path(newest, 'state')}`).status === 0;
  if (isOpened) return `Changes before turn ${newest}`;
  return newest > first ? `Turn ${newest - 1}` : 'Start the campaign';
}

/** Offered while the campaign's folder has something to commit. The rest of a larger repository is left alone. */
export function commitSteps(campaign: Campaign): MenuStep[] {
  const { dir } = campaign;
  if (!repositoryOf(dir) || git(dir, 'status', '--porcelain', '--', '.').stdout === '') return [];
  const commit = async (): Promise<void> => {
    // `git commit .` would leave these out, but it would also put back the orders of a reopened turn.
    const staged = (...options: string[]): number =>
      gitPaths(dir, 'diff', '--cached', '--name-only', ...options).length;
    if (staged('--no-relative') > staged('--relative'))
      refuse('Git has changes staged outside the campaign. Commit or unstage those first.');
    await askWhoCommits(dir);
    notify(installHook(dir));
    runGit(dir, 'add', '-A', '.');
    runGit(dir, 'commit', '--quiet', '-m', commitMessage(campaign));
    print(`Committed.${git(dir, 'remote').stdout === '' ? '' : ' To share it, run: git push'}\n`);
  };
  return [['Commit to git', commit]];
}

export function startGit(dir: string): void {
  runGit(dir, 'init', '--quiet');
}
