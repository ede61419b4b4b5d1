import seedrandom from 'seedrandom';
import { ATTACK, RESULT } from '../support/hamlet';
import { cloneOf, committedHamlet, tryCommit } from './repository';

const WALKS = Number(process.env.COIN_WALKS ?? 5);
const FIRST = Number(process.env.COIN_FIRST_WALK ?? 1);
const STEPS = 45;

const base = committedHamlet();
const secret = base.read('.secret/dice').trim();

/** A coordinator who does ordinary things in no sensible order. Every text that is typed has a word of its own. */
class Walk {
  folder = base.copy();
  log = [];
  typed = 0;
  /** Words of orders that a turn was resolved with, which alone may be public. */
  played = new Set();
  /** Words of open-turn orders that coin has read, which must stay within reach. */
  read = new Set();
  seeds = new Set([base.yaml('turn-01/dice.yaml').seed]);

  constructor(readonly random) {}

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  get open() {
    let turn = 1;
    while (this.folder.has(this.path(turn + 1, 'state.yaml'))) turn++;
    return turn;
  }

  path(turn, name) {
    return `turn-${String(turn).padStart(2, '0')}/${name}`;
  }

  wordsIn(turn) {
    const paths = ['red.yaml', 'orange.yaml']
      .map((name) => this.path(turn, name))
      .filter((each) => this.folder.has(each));
    return paths.flatMap((path) => this.folder.read(path).match(/plum\d+x/g) ?? []);
  }

  orders(turn, side, operations = '') {
    const activate = side === 'red' ? 'activate: all\n' : '';
    return `turn: ${turn}\noperations: [${operations}]\n${activate}word: plum${++this.typed}x\n`;
  }

  write(path, text) {
    this.log.push(`write ${path} ${/plum\d+x/.exec(text) ?? ''}`);
    this.folder.write({ [path]: text });
  }

  remove(path) {
    this.log.push(`remove ${path}`);
    if (this.folder.has(path)) this.folder.remove(path);
  }

  git(...args) {
    const { status } = this.folder.run('git', ['-c', 'user.name=U', '-c', 'user.email=u@example.org', ...args]);
    this.log.push(`git ${args.join(' ')}: ${status}`);
    return status;
  }

  coin(...args) {
    const turn = this.open;
    const words = this.wordsIn(turn);
    const wasRevealed = /^seed:/m.test(this.folder.read(this.path(turn, 'dice.yaml')));
    const { status, all } = this.folder.coin(...args);
    this.log.push(`coin ${args.join(' ')}: ${status}${status === 1 || status === 2 ? ` ${all.split('\n')[0]}` : ''}`);
    expect([0, 1, 2, 3]).toContain(status);
    expect(all).not.toContain(secret);
    if (['status', 'resolve'].includes(args[0]) && [0, 3].includes(status))
      for (const word of words) this.read.add(word);
    if (this.open <= turn) return;
    for (const word of words) this.played.add(word);
    const { seed } = this.folder.yaml(this.path(turn, 'dice.yaml'));
    expect(wasRevealed || !this.seeds.has(seed)).toBe(true);
    this.seeds.add(seed);
  }

  commit(...options) {
    const { status, stderr } = tryCommit(this.folder, ...options);
    this.log.push(`commit ${options}: ${status} ${stderr.split('\n', 2).join(' ')}`);
    if (status === 0) expect(cloneOf(this.folder).coin('replay')).toMatchObject({ status: 0 });
    else for (const [howToFix] of stderr.matchAll(/git rm .*/g)) this.folder.run('sh', ['-c', howToFix]);
  }

  sendOrders() {
    for (const side of ['red', 'orange'])
      this.write(this.path(this.open, `${side}.yaml`), this.orders(this.open, side));
  }

  step() {
    const { open } = this;
    const week = () => {
      this.sendOrders();
      this.coin('seal');
      this.coin('resolve');
    };
    this.pick([
      week,
      week,
      week,
      () => {
        this.sendOrders();
        this.coin('status');
      },
      () => {
        this.write(this.path(open, 'red.yaml'), this.orders(open, 'red', ATTACK));
        this.write(this.path(open, 'umpire.yaml'), this.pick(['battles: {red-2: manual}', RESULT]));
        this.coin('resolve');
      },
      () => this.remove(this.path(open, 'umpire.yaml')),
      () => this.coin('undo'),
      () => this.coin('undo'),
      () => this.coin(...this.pick([['status'], ['resolve'], ['check'], ['post'], ['handover', '--out', 'spare']])),
      () =>
        this.write(
          this.pick(['mail/red.yaml', 'red.md', 'RED.TXT', this.path(open, 'draft.md')]),
          this.orders(open, 'red'),
        ),
      () => this.write(this.pick(['copy of dice', this.path(open, 'dice.bak')]), secret),
      () =>
        this.write(this.path(this.pick([Math.max(1, open - 1), open + 1]), 'red.yaml'), this.orders(open - 1, 'red')),
      () => this.write(this.path(open, 'red.yaml'), ''),
      () => this.remove(this.pick(['.gitignore', 'latest.yaml', this.path(open - 1, '.gitignore')])),
      () => this.commit(),
      () => this.commit(),
      () => this.commit(),
      () => this.commit('-a'),
      () => this.git('add', '-A'),
      () => this.git('stash') === 0 && this.git('stash', 'pop'),
      () => this.git(...this.pick([['reset'], ['reset', '--hard'], ['checkout', '.']])),
      () => this.folder.git('rev-list', '--count', 'HEAD') > 1 && this.revert(),
      () => this.git('reset', this.pick(['--hard', '--mixed', '--soft']), 'HEAD~1'),
    ])();
  }

  revert() {
    if (this.git('revert', '--no-edit', 'HEAD') !== 0) this.git('revert', '--abort');
    else expect(cloneOf(this.folder).coin('replay')).toMatchObject({ status: 0 });
  }

  check() {
    const history = this.folder.git('log', '-p', '--branches');
    expect(history.includes(secret)).toBe(false);
    expect((history.match(/plum\d+x/g) ?? []).filter((word) => !this.played.has(word))).toEqual([]);
    const kept = this.folder.run('grep', ['-rhoE', 'plum[0-9]+x', '.secret']).stdout.split('\n');
    expect([...this.read].filter((word) => !kept.includes(word))).toEqual([]);
  }
}

test.each(Array.from({ length: WALKS }, (_, index) => FIRST + index))(
  'walk %i: no commit holds a secret, no input is lost, no seed is used twice, and every commit replays',
  (seed) => {
    const walk = new Walk(seedrandom.alea(`walk ${seed}`));
    try {
      for (let step = 0; step < STEPS; step++) {
        walk.step();
        walk.check();
      }
      expect(walk.read.size).toBeGreaterThan(0);
    } catch (error) {
      throw new Error(`${walk.log.join('\n')}\n${error.message}`);
    } finally {
      if (process.env.COIN_WALK_LOG) process.stderr.write(`${walk.log.join('\n')}\n\n`);
    }
  },
);
