import { Folder } from '../support/cli';
import { orders, played, sealedHamlet } from '../support/hamlet';

/** `git add -A` and a commit, which the hook may stop. */
export function tryCommit(folder, ...options) {
  if (options.length === 0) folder.git('add', '-A');
  const identity = ['-c', 'user.name=Umpire', '-c', 'user.email=umpire@example.org'];
  return folder.run('git', [...identity, 'commit', '-q', '--allow-empty', '-m', 'week', ...options]);
}

export function commitAll(folder) {
  const { status, all } = tryCommit(folder);
  if (status !== 0) throw new Error(all);
  return folder;
}

/** All that a push would carry. */
export const published = (folder) => folder.git('log', '-p', '--branches');

export function cloneOf(folder) {
  const clone = new Folder();
  clone.git('clone', '-q', folder.dir, '.');
  return clone;
}

/** RED's orders for a turn, known by their word. */
export const worded = (turn, word) => ({
  [`turn-0${turn}/red.yaml`]: `${orders(turn)[`turn-0${turn}/red.yaml`]}word: ${word}\n`,
});

/** A sealed campaign with one commit for its start and one for its first turn. */
export function committedHamlet() {
  const folder = sealedHamlet().remove('.schemas');
  folder.must(0, 'status');
  return commitAll(played(commitAll(folder), ''));
}
