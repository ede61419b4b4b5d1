import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN, Folder } from '../support/cli';
import { ATTACK, hamlet, orders, played, sealedHamlet } from '../support/hamlet';
import { cloneOf, commitAll, committedHamlet, tryCommit } from './repository';
import { tripped } from './tripped';

const sealed = () => played(sealedHamlet(), '').remove('.schemas').remove('.git');

function openHamlet() {
  const folder = played(hamlet(), '');
  folder.git('init', '-q');
  return commitAll(folder);
}

test.each([
  ['sealed dice', committedHamlet],
  ['open dice, which have no hook', openHamlet],
])(
  'a kill and then a commit give clones a campaign that replays, with %s',
  (_, prepare) => {
    for (const folder of tripped(prepare().write(orders(2, ATTACK)), ['resolve'], { modes: ['kill'] })) {
      tryCommit(folder);
      const clone = cloneOf(folder);
      clone.must(0, 'replay');
      if (clone.has('turn-02/red.yaml')) expect(folder.has('turn-03/state.yaml')).toBe(true);
    }
  },
  400_000,
);

test('an interrupted new is finished by running it again', () => {
  const whole = new Folder();
  whole.must(0, 'new', '.');
  for (const folder of tripped(new Folder(), ['new', '.'], { stride: 5 })) {
    folder.coin('new', '.');
    expect(folder.must(0, 'status')).not.toContain('the secret is not here');
    expect(Object.keys(folder.contents())).toEqual(Object.keys(whole.contents()));
  }
}, 400_000);

test('four runs at once resolve the turn once', async () => {
  const folder = sealed().write(orders(2, ATTACK));
  const alone = folder.copy();
  alone.must(0, 'resolve', '2');
  const runs = [1, 2, 3, 4].map(() =>
    once(spawn(process.execPath, [BIN, 'resolve', '2'], { cwd: folder.dir, stdio: 'ignore' }), 'exit'),
  );
  expect((await Promise.all(runs)).map(([status]) => status)).toEqual([0, 0, 0, 0]);
  expect(folder.contents()).toEqual(alone.contents());
});

test('a closed pipe ends quietly, with the turn written', async () => {
  const folder = hamlet().write(orders(1));
  const child = spawn(process.execPath, [BIN, 'resolve'], { cwd: folder.dir });
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, errors.join(''), folder.has('turn-02/state.yaml')]).toEqual([0, '', true]);
});
