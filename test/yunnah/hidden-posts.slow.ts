import { cpSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { Folder } from '../support/cli';

const NORTH = 'deploy: {starport: [awesome, po], mines: [wasp]}\nhide: [catapult]\n';
const SOUTH = 'deploy: {palace: [awesome], pr-building: [po, catapult], mines: [wasp]}\n';

/** A page's data is compressed. */
const unpacked = (text: string): string =>
  text.replace(/<script id="data"[^>]*>([^<]*)/, (_, data) => String(inflateRawSync(Buffer.from(data, 'base64'))));

/** A new campaign in a repository of its own. */
function started(): Folder {
  const parent = new Folder();
  parent.must(0, 'new', 'c', '--scenario', 'yunnah-sindh');
  const folder = parent.in('c');
  folder.git('init', '-q');
  return folder;
}

function commit(folder: Folder): void {
  folder.git('add', '-A');
  folder.git('commit', '-qm', 'A week');
}

function cloneOf(folder: Folder): Folder {
  const clone = new Folder();
  clone.git('clone', '-q', folder.dir, '.');
  return clone;
}

function order(folder: Folder, turn: number, garrison: string, rebels = 'train: yes\n'): Folder {
  return folder.write({
    [`turn-0${turn}/garrison.yaml`]: `turn: ${turn}\n${garrison}`,
    [`turn-0${turn}/rebels.yaml`]: `turn: ${turn}\n${rebels}`,
  });
}

function play(folder: Folder, turn: number, garrison: string, rebels?: string): Folder {
  order(folder, turn, garrison, rebels).must(0, 'resolve');
  return folder;
}

/** The guards that an informant finds at the Starport in the open week, if the Garrison keeps its posts. */
function guardsOfStarport(folder: Folder, turn: number): string[] {
  const trial = order(folder.copy(), turn, 'same-deployment: yes\n', 'informant: [starport]\n');
  trial.must(3, 'resolve');
  const report = trial.read(`turn-0${turn}/private-rebels-recon-strike-1.md`);
  return [...report.matchAll(/^\| The Starport \| (\w+) \|/gm)].map(([, name]) => name);
}

let base: Folder;
beforeAll(() => {
  base = play(play(started(), 1, NORTH), 2, 'same-deployment: yes\n');
  commit(base);
});

test('apart from their hashes, nothing that the Rebels can see depends on posts that they have not found', () => {
  const start = started();
  const seen = (deployment: string) => {
    const folder = start.copy();
    const printed = [order(folder, 1, deployment).must(0, 'resolve', '--json')];
    order(folder, 2, 'same-deployment: yes\n', 'informant: [mines]\n').write({
      'turn-02/umpire.yaml': 'strikes: {strike-1: {target: mines}}\nbattles: {strike-1: {winner: draw}}\n',
    });
    printed.push(folder.must(0, 'resolve'));
    folder.must(0, 'post');
    folder.must(0, 'publish');
    commit(folder);
    for (const command of ['log', 'show', 'diff', 'report 1', 'report 2', 'orders --side rebels', 'try'])
      printed.push(folder.must(0, ...command.split(' ')));
    const sent = Object.entries(folder.contents()).filter(([path]) => /^outbox\/(public|rebels)\//.test(path));
    const hashes = ['turn-01', 'turn-02'].map((turn) => folder.yaml(`${turn}/commitment.yaml`).hash);
    const files = Object.entries(cloneOf(folder).contents()).map(([path, text]) => [path, unpacked(text)]);
    return {
      hashes,
      text: hashes.reduce((text, hash) => text.replaceAll(hash, ''), JSON.stringify([printed, sent, files], null, 1)),
    };
  };
  const [north, south] = [seen(NORTH), seen(SOUTH)];
  expect(north.text).toContain('Wasp');
  expect(north.text === south.text).toBe(true);
  expect(new Set([...north.hashes, ...south.hashes]).size).toBe(4);
});

test('the same posts have another hash in another campaign, even with open dice', () => {
  const open = started()
    .edit('campaign.yaml', 'system:', 'seed: open\nsystem:')
    .remove('.secret')
    .remove('turn-01/dice.yaml');
  const [one, other] = [open.copy(), open.copy()].map((folder) => play(folder, 1, NORTH));
  expect(one.yaml('turn-01/commitment.yaml').hash).not.toBe(other.yaml('turn-01/commitment.yaml').hash);
  expect(one.read('turn-01/report.md')).toContain(one.yaml('turn-01/commitment.yaml').hash);
});

test('the word of a pledge stays secret, since with it the pledge could be guessed', () => {
  const folder = started().write({
    '../message.txt': 'Deploy Awesome to the starport\nWord: a-long-word-of-27-letters',
  });
  folder.must(0, 'pledge', '--side', 'garrison', '../message.txt');
  folder.must(0, 'take', '--side', 'garrison', '../message.txt');
  folder.write({ 'turn-01/rebels.yaml': 'turn: 1\n' }).must(0, 'resolve');
  expect(folder.read('turn-01/report.md')).toMatch(/Pledge of Garrison/);
  expect(folder.read('turn-01/report.md')).not.toContain('a-long-word');
  folder.must(0, 'undo', '--reason', 'a slip');
  folder.must(0, 'resolve');
  expect(folder.read('turn-01/report.md')).not.toContain('a-long-word');
});

test('the Garrison alone is told its posts, which carry over', () => {
  expect(base.must(0, 'orders', '--side', 'garrison')).toMatch(/starport: \[awesome, po\]/);
  const folder = base.copy().write({ '../same.txt': 'Same deployment' });
  expect(folder.must(0, 'take', '--side', 'garrison', '../same.txt')).toContain('The Starport: Awesome and Po.');
  folder.must(0, 'post');
  const sent = Object.entries(folder.contents()).filter(([path]) => path.startsWith('outbox/garrison/'));
  expect(sent.join()).toMatch(/Awesome.*Starport/);
  expect(guardsOfStarport(base, 3)).toEqual(['Awesome', 'Po']);
});

test('the commit hook stops the posts, also under another name', () => {
  for (const name of ['turn-01/garrison.yaml', 'turn-03/hidden.yaml', 'README.md']) {
    const folder = base.copy().write({ 'README.md': base.read('turn-03/hidden.yaml') });
    folder.git('add', '-f', name);
    expect(folder.must(2, 'guard')).toContain(name);
  }
});

test('an adjustment cannot set a post, since umpire.yaml is public', () => {
  const folder = order(base.copy(), 3, '').write({
    'turn-03/umpire.yaml': 'adjustments: [{reason: A slip, set: {garrison.units.po.post: mines}}]\n',
  });
  expect(folder.must(2, 'resolve')).toMatch(/posts are secret/);
});

describe('a clone', () => {
  test('says which turns it cannot check, and tells the rest', () => {
    const clone = cloneOf(base);
    expect(clone.must(0, 'replay')).toMatch(/Turns 1 and 2 cannot be checked here yet/);
    expect(JSON.parse(clone.must(0, 'replay', '--json')).campaigns).toMatchObject([
      { status: 'unchecked', unchecked: [1, 2] },
    ]);
    expect(clone.must(2, 'resolve', '1')).toMatch(/Turn 1 cannot be checked here yet/);
    expect(clone.must(0, 'report', '1')).toContain('report.md');
    for (const command of ['status', 'log', 'show', 'publish']) clone.must(0, command);
    clone.remove('index.html');
    expect(clone.git('status', '--porcelain')).toBe('');
  });

  test('still finds an edited state or seed', () => {
    cloneOf(base).edit('turn-02/state.yaml', 'initiative: 3', 'initiative: 1').must(1, 'replay');
    cloneOf(base)
      .edit('turn-01/dice.yaml', /^seed: .*/m, 'seed: another')
      .must(1, 'replay');
  });

  test('takes the posts over in a handover, and can publish them all at the end', () => {
    const [giver, clone] = [base.copy(), cloneOf(base)];
    const file = new Folder().path('handover.yaml');
    giver.must(0, 'handover', '--out', file);
    clone.must(0, 'handover', '--from', file);
    expect(clone.must(0, 'replay')).toMatch(/same.*2 turns/);
    expect(guardsOfStarport(clone, 3)).toEqual(['Awesome', 'Po']);
    expect(clone.git('status', '--porcelain')).toBe('');
    commit(play(clone, 3, '', 'surrender: yes\n'));
    expect(cloneOf(clone).must(0, 'replay')).toMatch(/same.*3 turns/);
  });

  test('takes from an older backup the weeks that it holds', () => {
    const giver = base.copy();
    const file = new Folder().path('backup.yaml');
    giver.must(0, 'handover', '--out', file);
    commit(play(giver, 3, SOUTH));
    const clone = cloneOf(giver);
    clone.must(0, 'handover', '--from', file);
    expect(clone.must(0, 'replay')).toMatch(/2 turns checked.*Turn 3 cannot/);
  });

  test('with the dice secret alone, plays on only from a whole new deployment', () => {
    const clone = cloneOf(base);
    cpSync(base.path('.secret/dice'), clone.path('.secret/dice'));
    expect(order(clone, 3, 'same-deployment: yes\n').must(2, 'resolve')).toMatch(/handover --from/);
    play(clone, 3, 'deploy: {starport: [catapult]}\n').must(0, 'post');
    expect(guardsOfStarport(clone, 4)).toEqual(['Catapult']);
    expect(clone.must(0, 'replay')).toMatch(/1 turn checked.*Turns 1 and 2/);
  });
});

test.each([
  ['turn-01/garrison.yaml', 'hide: [catapult]', 'hide: [sniper]'],
  ['turn-03/hidden.yaml', 'po: starport', 'po: palace'],
])('a change to %s no longer fits the public hash', (file, from, to) => {
  expect(base.copy().edit(file, from, to).must(1, 'status')).toMatch(/not those that this hash was made from/);
});

test('undo goes back to the posts of the week before, under a new hash', () => {
  const folder = play(base.copy(), 3, SOUTH);
  const { hash } = folder.yaml('turn-03/commitment.yaml');
  folder.must(0, 'undo', '--reason', 'a slip');
  expect(guardsOfStarport(folder, 3)).toEqual(['Awesome', 'Po']);
  commit(play(folder, 3, SOUTH));
  expect(folder.yaml('turn-03/commitment.yaml').hash).not.toBe(hash);
  expect(folder.git('ls-files')).not.toMatch(/garrison\.yaml|hidden\.yaml|frozen\.yaml/);
});

test('amend carries a corrected post through the later weeks', () => {
  const folder = base.copy().edit('turn-01/garrison.yaml', 'awesome, po', 'sniper');
  folder.must(0, 'amend', '1', '--write', '--reason', 'a slip');
  expect(guardsOfStarport(folder, 3)).toEqual(['Sniper']);
  folder.must(0, 'replay');
  commit(folder);
  expect(folder.git('ls-files')).not.toMatch(/garrison\.yaml|hidden\.yaml|frozen\.yaml/);
});

describe('the end of the campaign', () => {
  const ended = () => play(base.copy(), 3, 'same-deployment: yes\n', 'surrender: yes\n');

  test('publishes every post, and lets a clone check every week', () => {
    const folder = ended();
    commit(folder);
    const clone = cloneOf(folder);
    expect(clone.must(0, 'replay')).toMatch(/same.*3 turns/);
    expect(clone.must(0, 'log')).toContain('The Starport: Awesome and Po.');
    clone.edit('turn-01/garrison.yaml', 'hide: [catapult]', 'hide: [sniper]').must(1, 'replay');
  });

  test('loses no post if git takes it back', () => {
    const folder = ended();
    commit(folder);
    folder.git('revert', '--no-edit', 'HEAD');
    expect(folder.must(0, 'status')).not.toContain('cannot be checked');
    folder.must(0, 'seal');
    expect(folder.must(0, 'replay')).toMatch(/same.*2 turns/);
    expect(guardsOfStarport(folder, 3)).toEqual(['Awesome', 'Po']);
    commit(folder);
    expect(folder.git('ls-files')).not.toMatch(/garrison\.yaml|hidden\.yaml|frozen\.yaml/);
  });

  test.each([
    ['undo', (folder) => folder.must(0, 'undo', '--reason', 'a slip')],
    ['amend', (folder) => folder.edit('turn-03/rebels.yaml', 'surrender', 'train').must(0, 'amend', '3', '--write')],
  ])('hides them again if %s takes it back before it is committed', (_, takeBack) => {
    const folder = ended();
    folder.must(0, 'post');
    folder.git('add', '-A');
    takeBack(folder);
    folder.git('add', '-A');
    expect(folder.git('ls-files')).not.toMatch(/garrison\.yaml|hidden\.yaml|frozen\.yaml/);
    const files = folder.git('ls-files').trim().split('\n');
    expect(files.filter((path) => unpacked(folder.read(path)).includes('Starport: Awesome'))).toEqual([]);
  });
});
