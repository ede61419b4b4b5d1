import { Folder } from '../support/cli';
import { Terminal } from '../support/terminal';

const ORDERS = '1. March 1A, 1B to Baghlan\n2. Sweep Baghlan\n3. Assault Baghlan\nActivate all\n';
const OPERATIONS = [{ march: { units: ['1A', '1B'], to: 'baghlan' } }, { sweep: ['baghlan'] }, { assault: 'baghlan' }];
const TAKE = ['take', '--side', 'red', 'mail/red.txt'];

function sent(message: string) {
  const folder = new Folder();
  folder.must(0, 'new', '.');
  return folder.write({ 'mail/red.txt': message });
}

const operationsIn = (folder) => folder.yaml('turn-01/red.yaml').operations;

test('a script gets the unread text and no orders, until it passes over that text', () => {
  const folder = sent(`${ORDERS}\nMy gunner is still shaking.`);
  const { status, stdout } = folder.coin(...TAKE, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    2,
    { status: 'unread', orders: { length: 4 }, unread: [{ line: 6, text: 'My gunner is still shaking.' }] },
  ]);
  folder.must(3, 'resolve');
  expect(folder.must(0, ...TAKE, '--pass-over')).toMatch(/Passed over.*- My gunner is still shaking\./s);
  expect(operationsIn(folder)).toEqual(OPERATIONS);
  folder.write({ 'mail/red.txt': `${ORDERS}3. Pass` }).must(2, ...TAKE, '--pass-over');
});

test('one key passes over all the chat', () => {
  const folder = sent(`What a week.\n${ORDERS}Pat`);
  const { status, screen } = Terminal.run(folder, TAKE, (terminal) => {
    expect(terminal.next()).toContain('● Pass over all of it');
    terminal.choose('not read as orders', 'Pass over all');
  });
  expect(screen).toMatch(/»What a week\.«.*»Pat«.*Passed over by the coordinator.*- What a week\.\n- Pat/s);
  expect([status, operationsIn(folder)]).toEqual([0, OPERATIONS]);
});

test('pieces are passed over, reworded, built from choices and cut off, and the receipt quotes each', () => {
  const slips = ORDERS.replace('Sweep Baghlan', 'Flush them out').replace('Assault Baghlan', 'Assault Bagdad');
  const folder = sent(`What a week.\n${slips}\nLast week:\nSurrender`.replace('Surrender', 'Redeploy 1A to Doshi'));
  const { status, screen } = Terminal.run(folder, TAKE, (terminal) => {
    terminal.choose('not read as orders', 'Go through').choose('What a week', 'Pass over it');
    terminal.choose('Flush them out', 'Put an order').choose('Which order?', 'SWEEP');
    terminal.choose('Bagdad', 'Reword this line').type('What should it say?', '3. Assault Baghlan');
    terminal.choose('Last week', 'Pass over everything').choose('Is that what', 'Take these');
  });
  expect(screen).toMatch(
    /- Redeploy 1A to Doshi.*"Flush them out" was read as "SWEEP Baghlan.*"3. Assault Bagdad" was/s,
  );
  expect([status, folder.yaml('turn-01/red.yaml')]).toEqual([0, { turn: 1, operations: OPERATIONS, activate: 'all' }]);
  expect(folder.read('.secret/kept/turn-01/red-message.1.txt')).toContain('Flush them out');
});

test.each([
  ['sent back', (terminal) => terminal.choose('not read as orders', 'Send the message back'), /To send back to RED/],
  ['left with Ctrl+C', (terminal) => terminal.stop(), /Nothing was taken/],
])('a second message that is %s puts the first on hold', (_, drive, said) => {
  const folder = sent(ORDERS).write({ 'mail/orange.txt': 'Pass' });
  for (const side of ['red', 'orange']) folder.must(0, 'take', '--side', side, `mail/${side}.txt`);
  const { status, screen } = Terminal.run(folder.write({ 'mail/red.txt': `${ORDERS}I revoke these.` }), TAKE, drive);
  expect([status, screen]).toEqual([2, expect.stringMatching(said)]);
  folder.must(3, 'resolve');
});

test('a message of any earlier turn is a question', () => {
  const folder = sent('Pass\nActivate all').write({
    'mail/orange.txt': 'Pass',
    'mail/later.txt': 'Pass\nActivate none',
  });
  for (const red of ['red', 'later']) {
    folder.must(0, 'take', '--side', 'red', `mail/${red}.txt`);
    folder.must(0, 'take', '--side', 'orange', 'mail/orange.txt');
    folder.must(0, 'resolve');
  }
  expect(Terminal.run(folder, TAKE, (terminal) => terminal.choose('sent for turn 1', 'No')).status).toBe(2);
  expect(Terminal.run(folder, TAKE, (terminal) => terminal.choose('sent for turn 1', 'Yes')).status).toBe(0);
});

test('a wish to fight by hand marks the battle, until a later message changes that operation', () => {
  const folder = sent(ORDERS.replace('Assault Baghlan', '$& (manual please)'));
  expect(folder.must(0, ...TAKE)).toMatch(/ASSAULT in Baghlan Municiple leads to a battle, that is fought by hand/);
  expect(folder.yaml('turn-01/umpire.yaml')).toEqual({ battles: { 'red-3': 'manual' } });
  folder.write({ 'mail/red.txt': ORDERS.replace('Assault Baghlan', 'Assault Doshi') }).must(0, ...TAKE);
  expect(folder.read('turn-01/umpire.yaml')).not.toContain('manual');
});

test('sentences in an order file are stored as keys when the turn is played', () => {
  const folder = sent('').write({
    'turn-01/red.yaml': 'turn: 1\noperations:\n  - MARCH 1A and 1B to Baghlan\nactivate: all\nword: samovar\n',
    'turn-01/orange.yaml': 'turn: 1\noperations: [pass]\nsentences: [Commit all in Khost]\n',
  });
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-01/red.yaml')).toEqual({
    turn: 1,
    operations: [OPERATIONS[0]],
    activate: 'all',
    word: 'samovar',
  });
  expect(folder.yaml('turn-01/orange.yaml')).toEqual({ turn: 1, operations: ['pass'], commit: { khost: 'all' } });
  folder.must(0, 'replay');
});
