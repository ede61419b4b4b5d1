import { Folder } from '../support/cli';

const [ANN, BOB, CAT] = [1, 2, 3].map((number) => `German player ${number}`);
let start: Folder;

beforeAll(() => {
  start = new Folder();
  start.must(0, 'new', '.', '--scenario', 'konrad-relief');
  start.write({ 'turn-01/soviet.yaml': 'turn: 1\n' });
});

function take(folder, status, text, ...options) {
  return folder.write({ 'sent.txt': text }).must(status, 'take', '--side', 'german', 'sent.txt', ...options);
}

/** A campaign in which Ann has ordered an attack, and nobody else anything. */
function afterAnn() {
  const folder = start.copy();
  take(folder, 0, '3PZ attacks Tata, attach Stukas\nWord: ash', '--player', ANN);
  return folder;
}

const ordersIn = (folder) => folder.yaml('turn-01/german.yaml').orders;
const statusOf = (folder) => JSON.parse(folder.must(0, 'status', '--json'));
const ATTACK = { '3PZ': { move: ['B1'], attach: ['stukas'] } };

test("a player's message replaces only that player's orders, which keep their place, and every word counts", () => {
  const folder = afterAnn();
  const receipt = take(
    folder,
    0,
    '6PZ attacks B2, attach Stukas\nEveryone else holds\nWord: birch',
    '--player',
    'german PLAYER 2',
  );
  expect(receipt).toContain('6PZ does not get Stukas');
  expect(receipt).toContain(`Orders have yet to come from ${CAT}.`);
  take(folder, 0, 'Attach Stukas to 3PZ', '--player', ANN);
  expect(Object.entries(ordersIn(folder))).toEqual([
    ['3PZ', { attach: ['stukas'] }],
    ['6PZ', { move: ['B2'], attach: ['stukas'] }],
  ]);
  expect(folder.yaml('turn-01/german.yaml').word).toMatch(/ash.*birch/);
});

test('the day waits for each player, who is named, until a default lets it go on', () => {
  const folder = start.copy();
  expect(folder.must(3, 'resolve')).toContain(`Owed by ${ANN}, ${BOB} and ${CAT}`);
  take(folder, 0, '96ID moves to A2', '--player', CAT);
  take(folder, 0, 'Everyone holds', '--player', ANN);
  expect(folder.must(0, 'status')).toContain(`German HQ: orders are owed by ${BOB}.`);
  expect(statusOf(folder).next).toContain(`--player "${BOB}"`);
  expect(folder.must(3, 'resolve')).toContain(`Owed by ${BOB}`);
  folder.must(0, 'answer', '--set', 'defaulted.german.reason=on holiday');
  expect(folder.must(0, 'resolve')).toContain(`${BOB} defaulted (on holiday)`);
  expect(folder.yaml('turn-02/state.yaml').dsus['96ID'].at).toBe('A2');
  folder.must(0, 'replay');
});

test.each([
  ['3PZ holds', BOB, `3PZ takes its orders from ${ANN}. ${BOB} commands 6PZ.`],
  ['BUD reserve PEST', BOB, 'BUD takes its orders from German HQ'],
  ['Surrender', BOB, 'Only German HQ'],
  ['6PZ holds', 'Soviet player 1', 'There is no player of German HQ'],
])('%j from %s is refused, and changes nothing', (text, player, why) => {
  const folder = afterAnn();
  expect(take(folder, 2, text, '--player', player)).toContain(why);
  expect(ordersIn(folder)).toEqual(ATTACK);
  expect(statusOf(folder).orders.german).toBe('missing');
});

test('HQ orders the DSUs that have no player, and its surrender needs no other orders', () => {
  const folder = afterAnn();
  take(folder, 0, 'BUD reserve PEST', '--player', 'HQ');
  expect(ordersIn(folder)).toEqual({ ...ATTACK, BUD: { reserve: ['PEST'] } });
  take(folder, 0, 'Surrender', '--player', 'HQ');
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml').result).toEqual({ winner: 'soviet', reason: 'surrender' });
});

describe('a message that names no player', () => {
  test.each([[['--player', ANN]], [[]]])(
    'never drops the orders taken with %j, until its sender is named',
    (options) => {
      const folder = start.copy();
      take(folder, 0, '3PZ attacks Tata, attach Stukas', ...options);
      expect(take(folder, 2, '6PZ attacks B2')).toContain(`would drop the orders of ${ANN}`);
      expect([ordersIn(folder), statusOf(folder).orders.german]).toEqual([ATTACK, 'held']);
      take(folder, 0, '6PZ attacks B2', '--player', BOB);
      expect(ordersIn(folder)).toEqual({ ...ATTACK, '6PZ': { move: ['B2'] } });
      expect(statusOf(folder)).toMatchObject({ orders: { german: 'missing' }, playersOwing: { german: [CAT] } });
    },
  );

  test("does not drop HQ's orders either", () => {
    const folder = start.copy();
    take(folder, 0, 'BUD reserve PEST');
    expect(take(folder, 2, '6PZ attacks B2')).toContain('would drop the orders of German HQ');
  });

  test("counts for every player if it is said to be the whole side's, so a change from one leaves the day ready", () => {
    const folder = start.copy();
    take(folder, 0, '3PZ attacks Tata', '--whole-side');
    take(folder, 0, '3PZ moves to A2', '--player', ANN);
    expect([ordersIn(folder), statusOf(folder).status]).toEqual([{ '3PZ': { move: ['A2'] } }, 'ready']);
  });

  test('is all that the side owes, and replaces earlier orders for the same players, or for all if that is said', () => {
    const folder = start.copy();
    take(folder, 0, '3PZ attacks Tata');
    take(folder, 0, '3PZ moves to A2');
    take(folder, 0, '6PZ attacks B2', '--whole-side');
    expect([ordersIn(folder), statusOf(folder).status]).toEqual([{ '6PZ': { move: ['B2'] } }, 'ready']);
  });
});

test("a message may be headed and signed with its sender's name, but not with another player's", () => {
  const folder = start.copy();
  const signed = (name) => `${name}, turn 1\nEveryone holds\n\nThanks, ${name}`;
  expect(take(folder, 2, signed(BOB), '--player', ANN)).toContain(`To send back to ${ANN}`);
  take(folder, 0, signed(ANN), '--player', ANN);
});

test("one player's orders do not end the hold on another's, whose change of mind was not taken", () => {
  const folder = afterAnn();
  take(folder, 2, 'Call it off, I think', '--player', ANN);
  take(folder, 0, '6PZ holds', '--player', BOB);
  take(folder, 0, '96ID holds', '--player', CAT);
  expect(folder.must(3, 'resolve')).toContain(`new orders from ${ANN}`);
  folder.must(0, 'take', '--side', 'german', '--player', ANN, '--keep-earlier');
  expect(statusOf(folder).status).toBe('ready');
});

test('a game with one commander a side has no players', () => {
  const folder = Folder.with({ 'sent.txt': 'All hold' });
  folder.must(0, 'new', 'c', '--scenario', 'firefly');
  expect(folder.in('c').must(2, 'take', '--side', 'coalition', '../sent.txt', '--player', 'Ann')).toContain(
    'Leave --player out',
  );
});

test("the example in a side's message is one that a single player could send", () => {
  const folder = start.copy();
  folder.must(0, 'post', '--format', 'text');
  const example = folder.read('outbox/german/turn-01-how-to-order.txt').split('German HQ, turn 1')[1];
  expect(new Set(example.match(/\b(?:3PZ|6PZ|96ID|BUD)\b/g)).size).toBe(1);
});

test('while a night battle waits, a mistyped loss of the day is corrected in the open, under the same seal', () => {
  const folder = start.copy();
  take(folder, 0, '3PZ attacks Tata\n6PZ attacks B2 at night');
  folder.must(3, 'resolve');
  const set = (...settings) => folder.must(0, 'answer', '--set', ...settings.map((each) => `battles.B1.${each}`));
  set('hexes=1;2;3;4;5;6', 'set-up=yes', 'held=6');
  // Nobody has been told the result yet, so this corrects nothing.
  set('losses.PR6.armour=80');
  folder.must(3, 'resolve');
  const seal = folder.read('turn-01/dice.yaml');
  set('losses.PR6.armour=8');
  expect(folder.must(3, 'resolve')).toContain('The Germans lose 8 armour');
  expect(folder.yaml('turn-01/umpire.yaml').notes).toEqual([
    expect.stringContaining('the armour that PR6 lost in Tata, first given as 80'),
  ]);
  expect(folder.read('turn-01/dice.yaml')).toBe(seal);
});
