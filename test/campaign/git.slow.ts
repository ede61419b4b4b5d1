import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { BIN, Folder, ROOT } from '../support/cli';
import { ATTACK, hamlet, orders, played, RESULT, sealedHamlet } from '../support/hamlet';
import { cloneOf, commitAll, committedHamlet, published, tryCommit, worded } from './repository';

const base = committedHamlet();
const secret = base.read('.secret/dice').trim();

describe('no commit holds a secret', () => {
  test('an undone turn is private until its number is resolved again', () => {
    const folder = base.copy().write({ ...orders(2, ATTACK) });
    folder.must(0, 'resolve');
    folder.must(0, 'undo');
    expect(commitAll(folder).git('ls-files', 'superseded')).toBe('');
    expect(published(folder)).not.toContain('ASSAULT');
    folder.write(orders(2)).must(0, 'resolve');
    expect(commitAll(folder).git('ls-files', 'superseded').trim().split('\n')).toEqual(
      ['dice.yaml', 'map.svg', 'report.md'].map((name) => `superseded/01-undo/turn-02/${name}`),
    );
  });

  test.each([
    ['stash and pop', [['stash'], ['stash', 'pop']]],
    ['reset', [['reset']]],
  ])('new orders after undo, then %s', (_, commands) => {
    const folder = base.copy();
    folder.must(0, 'undo');
    folder.write(worded(1, 'damson'));
    for (const command of commands) folder.git(...command);
    const { status, stderr } = tryCommit(folder);
    if (status !== 0) folder.run('sh', ['-c', /git rm .*/.exec(stderr)[0]]);
    expect(published(commitAll(folder))).not.toContain('damson');
    expect(folder.read('turn-01/red.yaml')).toContain('damson');
  });

  test.each([[[]], [['-a']], [['turn-01/red.yaml']]])(
    "new orders over a resolved turn's, with commit %j",
    (options) => {
      const folder = base.copy().write(worded(1, 'damson'));
      expect(tryCommit(folder, ...options)).toMatchObject({ status: 1, stderr: expect.stringContaining('coin undo') });
      folder.must(0, 'undo');
      expect(published(commitAll(folder))).not.toContain('damson');
    },
  );

  test('mail, drafts and copies of the secret stay out, and status names them', () => {
    const names = ['RED.TXT', 'backup', 'mail/red.yaml', 'red.md', 'turn-02 - Copy/state.yaml', 'turn-02/next-week.md'];
    const files = Object.fromEntries(names.map((name) => [name, `damson ${secret}`]));
    const folder = base.copy().write({ ...files, ...orders(2), 'notes.md': 'mine' });
    folder.edit('.gitignore', /$/, '!/notes.md\n').must(0, 'resolve');
    expect(published(commitAll(folder))).not.toContain('damson');
    expect(folder.git('ls-files', 'notes.md')).toBe('notes.md\n');
    expect(JSON.parse(folder.coin('status', '--json').stdout).keptOut).toEqual(
      names.map((name) => name.replace(/^(mail|.*Copy)\/.*/, '$1/')),
    );
  });

  test('the secret is stopped under a public name too', () => {
    const folder = base.copy().write({ 'README.md': `Backup: ${secret}` });
    const { status, stderr } = tryCommit(folder);
    expect([status, stderr]).toEqual([1, expect.stringContaining('README.md: This holds the dice secret')]);
    expect(stderr).not.toContain(secret);
  });

  test('lost ignore rules come back, by a command or by the hook', () => {
    const lost = () => base.copy().write(worded(2, 'damson')).remove('.gitignore').remove('turn-01/.gitignore');
    const folder = lost();
    expect(folder.must(0, 'status')).toContain('.gitignore up to date');
    expect(folder.git('status', '--porcelain')).toBe('');
    expect(tryCommit(lost()).stderr).toContain('turn-02/red.yaml: This file is private');
  });

  test("a resolved turn's folder, copied to start the next, does not bring its rules along", () => {
    const folder = base.copy().write({ ...worded(2, 'damson'), 'turn-02/.gitignore': base.read('turn-01/.gitignore') });
    tryCommit(folder);
    expect(published(folder)).not.toContain('damson');
  });

  test.each(readdirSync(`${ROOT}/campaigns`))('a copy of %s', (name) => {
    const folder = new Folder();
    cpSync(`${ROOT}/campaigns/${name}`, folder.dir, { recursive: true });
    const open = readdirSync(folder.dir).findLast((each) => each.startsWith('turn-'));
    folder.write({ [`${open}/umpire.yaml`]: 'notes: damson', 'mail.txt': 'damson' }).git('init', '-q');
    folder.git('add', '-A');
    expect(folder.run('git', ['grep', '--cached', '-l', 'damson']).stdout).toBe('');
    expect(folder.git('ls-files', '--others', '--ignored', '--exclude-standard', 'turn-*.yaml', `:!${open}`)).toBe('');
  });

  test('the rules of format 1 give way to allow-lists, and lines that people added stay', () => {
    const former = `# An open turn's files are secret, except these.\n**/turn-*/*\n/.pending/\n/.lock-*\n/LICENSE\n`;
    const folder = base.copy().write({
      '.gitignore': former,
      'turn-01/.gitignore': '# Written by coin: this turn is resolved, so its files are public.\n!*\n',
    });
    folder.must(0, 'status');
    expect(folder.read('.gitignore')).toBe(`${base.read('.gitignore')}/LICENSE\n`);
    expect(folder.read('turn-01/.gitignore')).toBe(base.read('turn-01/.gitignore'));
  });

  test("a side's post stays out, also elsewhere in the repository", () => {
    const top = new Folder();
    top.git('init', '-q');
    top.must(0, 'new', 'game');
    for (const options of [[], ['--out', 'sent']]) top.must(0, 'post', 'game', ...options);
    const paths = commitAll(top).git('ls-files', 'sent', 'game/outbox').trim().split('\n');
    expect(new Set(paths.map((path) => path.replace(/[^/]*$/, '')))).toEqual(new Set(['sent/public/']));
  });

  test('the background picture and the page are public', () => {
    const names = ['art/map [1].png', 'docs/index.html', 'index.html'];
    const folder = sealedHamlet().write(Object.fromEntries([...names, 'art/red.txt'].map((name) => [name, 'x'])));
    folder.edit('campaign.yaml', /$/, 'background: "art/map [1].png"\n').must(0, 'status');
    expect(commitAll(folder).git('ls-files', 'art', 'docs', 'index.html').trim().split('\n')).toEqual(names);
  });
});

describe('the hook', () => {
  test('is announced once, and serves a campaign in a subfolder', () => {
    const top = new Folder();
    top.git('init', '-q');
    expect(top.must(0, 'new', 'games/one')).toContain('Installed a pre-commit hook');
    expect(top.must(0, 'status', 'games/one')).not.toContain('hook');
    commitAll(top).write({ 'backup.txt': top.read('games/one/.secret/dice') });
    expect(tryCommit(top).stderr).toContain('backup.txt: This holds the dice secret');
    top.git('rm', '-f', 'backup.txt');
    top.write({ 'games/one/turn-01/red.yaml': 'damson' }).git('add', '-f', 'games/one/turn-01/red.yaml');
    expect(tryCommit(top).stderr).toContain('games/one/turn-01/red.yaml: This file is private');
  });

  test("leaves someone else's alone, and says what to add", () => {
    const folder = base.copy().write({ '.git/hooks/pre-commit': '#!/bin/sh\necho mine\n' });
    expect(folder.must(0, 'status')).toContain('coin guard || exit 1');
    expect(folder.read('.git/hooks/pre-commit')).toBe('#!/bin/sh\necho mine\n');
    expect(folder.edit('.git/hooks/pre-commit', /$/, 'coin guard || exit 1\n').must(0, 'status')).not.toContain('hook');
  });

  test('stops half a turn', () => {
    const folder = base.copy().write(orders(2));
    folder.must(0, 'resolve');
    expect(tryCommit(folder, '-a').stderr).toContain('half a turn');
    expect(cloneOf(commitAll(folder)).must(0, 'replay')).toContain('2 turns');
  });
});

describe('when git takes a turn back', () => {
  test.each([
    ['on this computer', (folder) => folder],
    ['in a clone that was given the secret', (folder) => cloneOf(folder).write({ '.secret/dice': secret })],
  ])('its revealed seed is not used again %s', (_, where) => {
    const reverted = base.copy();
    const { hash, seed } = reverted.yaml('turn-01/dice.yaml');
    reverted.git('revert', '--no-edit', 'HEAD');
    const folder = where(reverted).write(orders(1, ATTACK));
    expect(folder.must(0, 'status')).toMatch(/was revealed[\s\S]*Next: coin seal/);
    expect(folder.must(2, 'resolve')).toContain('coin seal');
    expect(folder.must(0, 'seal')).not.toContain(hash);
    folder.must(0, 'resolve');
    expect(folder.read('turn-01/report.md')).toMatch(new RegExp(`taken back.*${hash}`));
    expect(folder.read('turn-01/report.md')).not.toContain(seed);
  });

  test('the orders that it removed are offered', () => {
    const folder = base.copy().write(worded(3, 'filed ahead'));
    folder.git('checkout', '-q', 'HEAD~1');
    const [, copy] = /turn-01\/red.yaml is gone.* copy (\S+) to/.exec(folder.must(0, 'status'));
    expect(folder.read(copy)).toBe(base.read('turn-01/red.yaml'));
  });

  test('a revealed seed that `git checkout .` dropped is derived again', () => {
    const folder = base.copy().write(orders(2, ATTACK));
    folder.must(0, 'resolve');
    const whole = ['turn-02/dice.yaml', 'latest.yaml'].map((name) => folder.read(name));
    folder.git('checkout', '.');
    folder.must(0, 'status');
    expect(['turn-02/dice.yaml', 'latest.yaml'].map((name) => folder.read(name))).toEqual(whole);
  });
});

describe("someone else's commit directs no write", () => {
  const plan = (...actions) => ({
    '.pending/plan.json': JSON.stringify({ actions: [{ from: '.pending/0', to: 'latest.yaml' }, ...actions] }),
  });

  test.each([
    [[{ from: '.secret/dice', to: 'turn-02/briefing-x.md' }], false],
    [
      [
        { from: '.secret/dice', to: '.pending/2' },
        { from: '.pending/2', to: 'README.md' },
      ],
      false,
    ],
    [[{ from: 'turn-02/red.yaml', to: 'turn-02/interim.md' }], false],
    [[{ from: '.pending/1', to: '../outside.txt' }], false],
    [[{ from: '.pending/1', to: '.git/hooks/post-commit' }], false],
    [[{ from: '.pending/1', to: 'turn-02/red.yaml' }], true],
  ])('by a plan: %j', (actions, isTracked) => {
    const folder = base.copy().write({ ...orders(2), '.pending/1': 'theirs', ...plan(...actions) });
    if (isTracked) folder.git('add', '-f', '.pending');
    const before = folder.contents();
    expect(folder.must(2, 'status')).toContain('will not act on it');
    expect(folder.contents()).toEqual(before);
  });

  test.each([
    ['index.html', '.secret/dice', ['publish', '--out', 'index.html']],
    ['docs', '.secret', ['publish', '--out', 'docs/dice']],
    ['turn-02/umpire.yaml', '.secret/dice', ['check']],
    ['latest.yaml', '.secret/dice', ['status']],
    ['turn-02/report.md', '.secret/dice', ['resolve']],
    ['turn-03', '.secret', ['resolve']],
  ])('by a link at %s', (name, target, args) => {
    const folder = base.copy().write(orders(2)).remove('latest.yaml');
    symlinkSync(folder.path(target), folder.path(name));
    const output = folder.must(2, ...args);
    expect(output).toContain('This is a link');
    expect([output.includes(secret.slice(0, 20)), folder.read('.secret/dice').trim()]).toEqual([false, secret]);
  });

  test('by a state that makes the open turn look resolved', () => {
    const forged = base.read('turn-02/state.yaml').replace('turn: 2', 'turn: 3');
    const folder = base.copy().write({ ...orders(2), ...worded(2, 'damson'), 'turn-03/state.yaml': forged });
    folder.must(2, 'status');
    tryCommit(folder);
    tryCommit(folder);
    expect(published(folder)).not.toContain('damson');
    expect(folder.yaml('turn-02/dice.yaml').seed).toBeUndefined();
  });
});

describe('a clone of a waiting turn', () => {
  const waiting = base.copy().write({ ...orders(2, ATTACK), 'turn-02/umpire.yaml': 'battles: {red-2: manual}' });
  waiting.must(3, 'resolve');
  commitAll(waiting);
  const file = new Folder().path('week.handover');
  waiting.must(0, 'handover', '--out', file);

  test('is told what to fetch, and cannot default the turn away', () => {
    const clone = cloneOf(waiting);
    for (const output of [clone.must(0, 'status'), clone.must(3, 'resolve')]) {
      expect(output).toMatch(/private files \(turn-02\/red.yaml, turn-02\/orange.yaml, .*frozen.yaml/);
      expect(output).not.toContain('default');
    }
    const defaults = 'defaulted: {red: {reason: x, activate: all}, orange: {reason: x}}';
    clone.write({ 'turn-02/umpire.yaml': defaults, '.secret/dice': secret }).must(2, 'resolve');
    expect(clone.read('turn-02/interim.md')).toBe(waiting.read('turn-02/interim.md'));
  });

  test('goes on after a handover, to the same result', () => {
    const [clone, home] = [cloneOf(waiting), waiting.copy()];
    clone.must(0, 'handover', '--from', file);
    expect(clone.git('status', '--porcelain')).toBe('');
    for (const folder of [clone, home]) folder.write({ 'turn-02/umpire.yaml': RESULT }).must(0, 'resolve');
    for (const name of ['turn-02/report.md', 'turn-03/dice.yaml']) expect(clone.read(name)).toBe(home.read(name));
    expect(clone.must(2, 'handover', '--from', file)).toContain('This is of turn 2, but turn 3 is open');
  });

  test('a handover is refused by another campaign, and when it is damaged', () => {
    const twin = played(sealedHamlet(), '');
    const before = twin.contents();
    expect(twin.must(2, 'handover', '--from', file)).toContain('another campaign');
    expect(twin.contents()).toEqual(before);
    const clone = cloneOf(waiting).write({ sent: new Folder('/').read(file).replace('dHVybj', 'dHVybk') });
    expect(clone.must(2, 'handover', '--from', 'sent')).toContain('changed on its way');
  });

  test('a handover never lands in a commit', () => {
    const folder = waiting.copy();
    for (const name of ['README.md', 'turn-02/briefing-x.md']) folder.must(2, 'handover', '--out', name);
    for (const _ of ['first', 'again']) folder.must(0, 'handover', '--out', 'backup.yaml');
    expect(folder.git('status', '--porcelain')).toBe('');
  });
});

test('the diff driver never aborts git diff', () => {
  const folder = played(hamlet(), '').write({ '.gitattributes': 'latest.yaml diff=coin\n' });
  folder.git('init', '-q');
  folder.git('config', 'diff.coin.command', `"${process.execPath}" "${BIN}" diff`);
  commitAll(folder).git('checkout', '-q', '-b', 'other');
  commitAll(folder.edit('latest.yaml', 'meter: 25', 'meter: 20')).git('checkout', '-q', '-');
  commitAll(folder.edit('latest.yaml', 'meter: 25', 'meter: 21'));
  expect(() => folder.git('merge', 'other')).toThrow('CONFLICT');
  expect(folder.git('diff', '--cached')).toContain('latest.yaml: unmerged');
  expect(folder.git('diff', 'HEAD')).toContain('cannot be read as a state');
});
