import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { BIN, Folder, ROOT } from '../support/cli';
import { ATTACK, hamlet, orders, played, sealedHamlet } from '../support/hamlet';

const visible = (folder) =>
  Object.fromEntries(Object.entries(folder.contents()).filter(([name]) => !/^\.(pending|lock)/.test(name)));

/** Each change to the disk is tripped in turn, by a full disk and a kill alternately, and then the other way round. */
function* tripped(start, args) {
  for (const modes of process.env.CI ? [['kill'], ['full']] : [['kill', 'full']]) {
    for (let at = 1; ; at++) {
      const folder = start.copy();
      const mode = modes[at % modes.length];
      const result = folder.run(process.execPath, ['-r', `${ROOT}/test/support/trip.cjs`, BIN, ...args], {
        TRIP: mode,
        TRIP_AT: at,
      });
      if (!result.stderr.includes('tripped')) {
        expect(at).toBeGreaterThan(8);
        break;
      }
      if (mode === 'full')
        expect([result.status, result.stderr]).toEqual([2, expect.stringContaining('The disk is full')]);
      yield folder;
    }
  }
}

const sealed = () => played(sealedHamlet(), '').remove('.schemas').remove('.git');

test.each([
  ['resolve', () => sealed().write(orders(2, ATTACK)), ['resolve', '2'], 0],
  [
    'resolve that waits',
    () => sealed().write({ ...orders(2, ATTACK), 'turn-02/umpire.yaml': 'battles: {red-2: manual}' }),
    ['resolve'],
    3,
  ],
  ['amend', () => played(hamlet(), '', '').write(orders(1, ATTACK)), ['amend', '1', '--write'], 0],
  ['undo', () => sealed().write(orders(2)), ['undo', '1'], 0],
  [
    'adopt',
    () => played(hamlet(), '').edit('latest.yaml', 'meter: 25', 'meter: 20'),
    ['adopt', '--reason', 'agreed'],
    0,
  ],
])(
  'an interrupted %s leaves all or nothing, and running it again gives the same bytes',
  (_, prepare, args, status) => {
    const start = prepare();
    const whole = start.copy();
    whole.must(status, ...args);
    for (const folder of tripped(start, args)) {
      if (!isDeepStrictEqual(visible(folder), visible(start))) {
        // Any command finishes what was committed.
        const next = folder.copy();
        next.must(0, 'show');
        expect(visible(next)).toEqual(whole.contents());
      }
      if (args[1] === '2' && !folder.has('turn-03/state.yaml')) expect(visible(folder)).toEqual(start.contents());
      folder.must(status, ...args);
      expect(folder.contents()).toEqual(whole.contents());
    }
  },
  400_000,
);

test('an interrupted new is finished by running it again', () => {
  const whole = new Folder();
  whole.must(0, 'new', '.');
  let count = 0;
  for (const folder of tripped(new Folder(), ['new', '.'])) {
    if (count++ % 5 > 0) continue;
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
