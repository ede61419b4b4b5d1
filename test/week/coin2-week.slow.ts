import { readdirSync } from 'node:fs';
import { Folder } from '../support/cli';
import { Terminal } from '../support/terminal';

const RED = `Hi all,

1. March 1A, 1B and 1C to Baghlan
2. Sweep Baghlan
3. Assault Baghlan
4. Logistics
Activate all
Word: amber fox`;

const ORANGE = `Rally in Baghlan and Andarab
Tax Nahrin
Word: @quince_9`;

const REPORT = 'https://example.org/threads/aar_1?page=2';

test('a week with a battle fought by hand takes four commands, and no file is edited', () => {
  const folder = new Folder();
  folder.must(0, 'new', '.');
  folder.git('init', '-q');
  const post = (reader) => {
    folder.must(0, 'post', '--format', 'discord');
    return readdirSync(folder.path(`outbox/${reader}`));
  };
  const sent = (pattern) =>
    post('public').flatMap((name) => (pattern.test(name) ? folder.read(`outbox/public/${name}`) : []));
  const { hash } = folder.yaml('turn-01/dice.yaml');
  expect(sent(/opening/).join()).toContain(hash);

  for (const [side, message] of Object.entries({ red: RED, orange: ORANGE })) {
    expect(folder.must(0, 'status')).toContain(`Next: coin take turn-01 --side ${side}`);
    const { status, screen } = Terminal.run(folder, ['take', '--side', side], (terminal) => terminal.paste(message));
    expect([status, screen]).toEqual([0, expect.stringContaining(`${side.toUpperCase()}, orders for turn 1`)]);
  }
  folder.must(0, 'answer', '--set', 'battles.red-3=manual');
  folder.must(3, 'resolve');
  const whileWaiting = sent(/\.txt$/).join();
  expect(whileWaiting).toMatch(/Briefing for battle red-3[\s\S]*BMP-2/);
  expect(whileWaiting).not.toMatch(/amber|quince|umpire\.yaml/);
  expect(folder.must(0, 'status')).toContain('Next: coin answer');

  const { status } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('How is it answered', 'Enter the result').tick('Who lost', '1A', '1C', 'L1');
    terminal.type('that 1A lost', 3).type('that 1C lost', 1).type('3 L1 IFs', 'destroyed, 1/4, 85%');
    terminal.choose('Record these', 'Add: rules of').tick('Rules of engagement', 'mosque');
    terminal.choose('Record these', 'Add: a link').type('link', REPORT).choose('Record these', 'Record them');
  });
  expect(status).toBe(0);
  folder.must(0, 'resolve');

  // Each company has 10 vehicles and 10 SP. An IF with 40% or less left is eliminated.
  const { red, spaces } = folder.yaml('turn-02/state.yaml');
  expect(red.units).toMatchObject({ '1A': { sp: 7 }, '1B': { sp: 10 }, '1C': { sp: 9 } });
  expect(spaces.baghlan.active).toEqual({ L1: 1 });
  expect(post('public')).toEqual([
    'turn-01-map.png',
    'turn-01-report.txt',
    'turn-01-summary.txt',
    'turn-02-opening.txt',
    'turn-02-page.html',
  ]);
  const report = folder.read('outbox/public/turn-01-report.txt');
  for (const part of [hash, REPORT, '"amber fox"', '\n@quince_9\n', 'Rulings cited']) expect(report).toContain(part);

  folder.git('add', '-A');
  folder.git('commit', '-qm', 'Turn 1');
  const clone = new Folder();
  clone.git('clone', '-q', folder.dir, '.');
  expect(clone.has('outbox')).toBe(false);
  clone.must(0, 'replay');
});
