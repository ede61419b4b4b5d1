import type { Folder } from '../support/cli';
import { copyOf, twoProvinces } from './shipped';

const json = (folder: Folder, ...args: string[]) => JSON.parse(folder.coin(...args, '--json').stdout);

/** MU 1A in the west, with four ACTIVE IFs beside it. The dice are sealed, and there is no secret. */
function clone(keys = ''): Folder {
  return twoProvinces({ keys })
    .edit('campaign.yaml', 'seed: x\n', '')
    .edit('turn-01/state.yaml', /$/, 'spaces: {west: {active: {L1: 4}}}\n')
    .write({ 'strike.txt': 'Airstrike on West\nactivate all\n', 'assault.txt': 'ASSAULT West\nACTIVATE all\n' });
}

test('from the order files and with open dice, gives what resolve gives', () => {
  const folder = copyOf('altar-valley');
  const trial = json(folder, 'try', '--red-orders', 'turn-05/red.yaml', '5', '--orange-orders=turn-05/orange.yaml');
  const { state, events } = json(folder, 'resolve');
  expect(trial).toMatchObject({ trial: true, state, events });
});

test('takes a message and a roll, needs no secret, reads no orders of the turn and changes nothing', () => {
  const folder = clone().write({ 'turn-01/orange.yaml': 'turn: 1\nsurrender: true\n' });
  const before = folder.contents();
  const { state } = json(folder, 'try', '--red-orders', 'strike.txt', '--roll', 'red-1=3');
  expect([state.spaces.west.active, state.result]).toEqual([{ L1: 1 }, undefined]);
  expect(folder.must(0, 'try', '--red-orders', 'strike.txt')).toMatch(
    /^A trial, not the real turn.*ORANGE was given no orders/s,
  );
  expect(folder.contents()).toEqual(before);
});

test("starts from the umpire's adjustments before the turn, and takes nothing else of that file", () => {
  const folder = clone().write({
    'turn-01/umpire.yaml': `notes: for my eyes
rolls: {red-1: 4}
adjustments: [{when: before, reason: my reason, set: {meter: 20}}, {reason: later, set: {meter: 3}}]`,
  });
  const { state, rolls } = json(folder, 'try', '--red-orders', 'strike.txt');
  expect([state.meter, rolls[0].given]).toEqual([20, false]);
  expect(folder.must(0, 'try', '--full')).not.toMatch(/my eyes|my reason/);
});

test('simulates a battle that the campaign would have fought by hand', () => {
  const { events } = json(clone('battles: ask'), 'try', '--red-orders', 'assault.txt');
  expect(events.filter(({ type }) => type === 'battle')).toHaveLength(1);
});

test('says what it waits for, and goes on with the answer', () => {
  const folder = clone()
    .edit('turn-01/state.yaml', 'active: {L1', 'underground: {L1')
    .write({ 'later.txt': 'PASS\nCOMMIT later in West' });
  const args = ['try', '--red-orders', 'assault.txt', '--orange-orders', 'later.txt'];
  const [, path] = /--set (\S+)=/.exec(folder.must(3, ...args));
  expect(json(folder, ...args, '--set', `${path}=2`).events.find(({ type }) => type === 'battle').sides.orangeSp).toBe(
    6,
  );
});

test("prints a bot's orders", () => {
  expect(clone().must(0, 'try', '--orange-bot', 'doctrine')).toMatch(/From the bot doctrine:\s+ORANGE, turn 1\n1\. /);
});

test.each([
  [['--red-orders', 'slip.txt'], /^slip\.txt:2:\d+: .*west/i],
  [['--blue-orders', 'strike.txt'], /no side "blue"/],
  [['--red-orders'], /needs a value/],
  [['--red-orders', 'strike.txt', '--red-bot', 'pass'], /given twice/],
  [['--red-bot', 'clever'], /no bot "clever"/],
  [['--red', 'strike.txt'], /--SIDE-orders FILE/],
  [['--red-orders', 'strike.txt', '--roll', 'red-1=9'], /^This roll is 1d6/],
])('refuses %j', (args, message) => {
  expect(
    clone()
      .write({ 'slip.txt': 'LOGISTICS\nSWEEP Wesst\nACTIVATE all' })
      .must(2, 'try', ...args),
  ).toMatch(message);
});
