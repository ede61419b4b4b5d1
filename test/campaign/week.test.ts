import { Folder } from '../support/cli';
import { ATTACK, orders, RESULT, sealedHamlet } from '../support/hamlet';

test('a week with a hand-fought battle, in a git repository that both sides read', () => {
  const folder = sealedHamlet();
  const secret = folder.read('.secret/dice').trim();
  const commit = () => {
    folder.git('add', '-A');
    folder.git('commit', '-q', '--allow-empty', '-m', 'week');
    return folder.git('ls-files', 'turn-*').trim().split('\n');
  };
  const history = () => folder.git('log', '-p', '--all');

  // Monday: templates go out, and one side answers.
  expect(folder.must(0, 'status')).toMatch(/RED: orders are owed[\s\S]*ORANGE: orders are owed/);
  folder.write({ 'turn-01/orange.yaml': folder.must(0, 'orders', '--side', 'orange') });
  expect(folder.must(3, 'resolve')).toContain('not orders');
  folder.edit('turn-01/orange.yaml', /^# Template.*/m, '');
  folder.must(0, 'check', '--side', 'orange');
  expect(folder.must(3, 'resolve')).toContain('Owed by RED: orders');

  // Wednesday: the other's orders, with an editor's backup, and a receipt that needs nothing of the enemy's.
  const red = `turn: 1\noperations: [${ATTACK}]\nactivate: [V1]\nword: quince\n`;
  folder.write({
    'turn-01/RED.yaml': red,
    'turn-01/red.yaml~': red,
    'turn-01/umpire.yaml': 'battles: {red-2: manual}\n',
  });
  const receipt = folder.must(0, 'check', '--side', 'red');
  expect(
    folder.copy().write({ 'turn-01/orange.yaml': '{{{' }).remove('.secret').must(0, 'check', '--side', 'RED'),
  ).toBe(receipt);
  expect(commit()).toEqual(['turn-01/dice.yaml', 'turn-01/state.yaml']);

  // Thursday: the phases are published and frozen.
  expect(folder.must(3, 'resolve')).toContain('the result of battle red-2');
  expect(commit()).toEqual([
    'turn-01/briefing-red-2.md',
    'turn-01/dice.yaml',
    'turn-01/interim.md',
    'turn-01/state.yaml',
  ]);
  expect(folder.must(0, 'report', '--format', 'markdown')).toBe(folder.read('turn-01/interim.md'));
  expect(folder.must(0, 'status')).toContain('Owed by the umpire: the result of battle red-2');
  expect(history()).not.toMatch(/quince|activates/);
  expect(folder.copy().edit('turn-01/RED.yaml', '[V1]', 'all').must(2, 'resolve')).toContain('froze');
  folder.edit('turn-01/RED.yaml', '[V1]', 'v1  # as before').must(3, 'resolve');

  // Saturday: the result. The report is not to be had before the turn is resolved.
  folder.write({ 'turn-01/umpire.yaml': RESULT });
  folder.must(2, 'report');
  const weakened = `${RESULT}adjustments: {when: before, reason: x, set: {red.rp: 9}}`;
  expect(folder.copy().write({ 'turn-01/umpire.yaml': weakened }).must(2, 'resolve')).toContain('no longer fits');
  folder.must(0, 'resolve');
  expect(folder.yaml('latest.yaml').red.units['1A']).toEqual({ at: 'town', sp: 10, status: 'inactive' });
  expect(folder.yaml('latest.yaml').spaces.town).toBeUndefined();
  expect(commit()).toEqual(expect.arrayContaining(['turn-01/RED.yaml', 'turn-01/umpire.yaml', 'turn-01/report.md']));

  // The next week ORANGE sends nothing.
  folder.write(orders(2)).remove('turn-02/orange.yaml');
  folder.write({ 'turn-02/umpire.yaml': 'defaulted: {orange: {reason: on holiday}}' }).must(0, 'resolve');
  expect(folder.read('turn-02/report.md')).toContain('**ORANGE defaulted** (on holiday)');
  commit();

  // That turn is reopened: it is secret again, under a new seal, and so are orders filed for the next.
  const { hash } = folder.yaml('turn-02/dice.yaml');
  folder.write({ 'turn-03/red.yaml': 'word: medlar' }).must(0, 'undo');
  folder.remove('turn-02/umpire.yaml').write(orders(2)).edit('turn-02/red.yaml', /$/, 'word: damson\n');
  expect(commit().filter((name) => name.startsWith('turn-02'))).toEqual(['turn-02/dice.yaml', 'turn-02/state.yaml']);
  expect(history()).not.toMatch(/medlar|damson/);
  expect(folder.yaml('turn-02/dice.yaml')).toMatchObject({
    hash: expect.not.stringContaining(hash),
    replaced: [{ hash }],
  });
  expect(folder.read('superseded/01-undo/turn-03/red.yaml')).toBe('word: medlar');
  expect(folder.read('superseded/01-undo/turn-02/umpire.yaml')).toContain('on holiday');
  folder.must(0, 'resolve');
  commit();

  const clone = new Folder();
  clone.git('clone', '-q', folder.dir, '.');
  expect(clone.must(0, 'replay')).toContain('2 turns');
  expect(history()).not.toContain(secret);
});
