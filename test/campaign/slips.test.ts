import { BIN } from '../support/cli';
import { hamlet, played, sealedHamlet } from '../support/hamlet';

const committed = played(sealedHamlet(), '');
committed.git('add', '-A');
committed.git('commit', '-q', '-m', 'turn 1');

function staged(folder) {
  folder.git('add', '-A');
  return folder.git('diff', '--cached');
}

test('deleting the next turn does not let new orders play against a revealed seed', () => {
  const folder = committed.copy().remove('turn-02');
  folder.copy().must(0, 'resolve');
  expect(folder.edit('turn-01/red.yaml', /$/, 'word: lucky\n').must(2, 'resolve')).toContain('coin undo');
  folder.must(0, 'undo');
  folder.must(0, 'resolve');
  expect(folder.read('turn-01/report.md')).toContain('sealed anew');
});

test('undo says so when git cannot be run', () => {
  const { status, stdout } = committed.copy().run(process.execPath, [BIN, 'undo'], { PATH: '' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('it still tracks the orders')]);
});

test('orders and receipts in the top folder stay out of git', () => {
  const names = ['red.yaml', 'red.yaml~', 'Orange.yml', 'receipt.txt', 'orders.eml'];
  const folder = committed.copy().write(Object.fromEntries(names.map((name) => [name, 'damson'])));
  expect(staged(folder)).toBe('');
  expect(folder.git('ls-files', ':(glob)*.yaml')).toBe('campaign.yaml\nlatest.yaml\n');
});

test('seal does not offer a hash that nothing here opens', () => {
  expect(committed.copy().remove('.secret').must(2, 'seal')).toContain('coin seal --lost');
});

test('status does not take a faulty default for orders', () => {
  const folder = hamlet().write({ 'turn-01/umpire.yaml': 'defaulted: {red: {reason: away}}' });
  expect(folder.must(0, 'status')).toMatch(/RED: recorded as defaulted[\s\S]*must be mended/);
});

test('a usage error is JSON too', () => {
  const { status, stdout } = hamlet().coin('resolve', '--json', '--dryrun');
  expect([status, JSON.parse(stdout).problems[0].message]).toEqual([2, expect.stringContaining('--dryrun')]);
});

test('log takes a name of two words without quotes', () => {
  expect(committed.must(0, 'log', 'sud', 'camp')).toContain('the history of Sud Camp');
});
