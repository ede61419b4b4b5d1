import { isDeepStrictEqual } from 'node:util';
import { ATTACK, hamlet, orders, played, sealedHamlet } from '../support/hamlet';
import { tripped } from './tripped';

const visible = (folder) =>
  Object.fromEntries(Object.entries(folder.contents()).filter(([name]) => !/^\.(pending|lock)/.test(name)));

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
      if (args[1] === '2' && !folder.has('turn-03/state.yaml')) {
        expect({ ...visible(folder), 'turn-03/.gitignore': undefined }).toEqual(start.contents());
      }
      folder.must(status, ...args);
      expect(folder.contents()).toEqual(whole.contents());
    }
  },
  400_000,
);
