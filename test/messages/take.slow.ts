import { createHash } from 'node:crypto';
import { BIN, Folder } from '../support/cli';

const RED = 'Hi,\n1. March 1A, 1B to Baghlan (2 RP)\n2. Logistics\nActivate 1A, 1B\n';
const ORANGE = 'rally khost, andarab; tax khost';

function started() {
  const folder = new Folder();
  folder.must(0, 'new', '.');
  return folder.write({ 'mail/red.txt': RED, 'mail/orange.txt': ORANGE });
}

test('a message becomes an order file and a receipt, and a second one replaces it', () => {
  const folder = started();
  const receipt = folder.must(0, 'take', '--side', 'red', 'mail/red.txt');
  expect(receipt).toMatch(/MARCH 1A and 1B to Baghlan.*1C, 2A.* will go INACTIVE/s);
  const first = {
    turn: 1,
    operations: [{ march: { units: ['1A', '1B'], to: 'baghlan' } }, 'logistics'],
    activate: ['1A', '1B'],
  };
  expect(folder.yaml('turn-01/red.yaml')).toEqual(first);

  folder.write({ 'mail/again.txt': Buffer.from('\ufeffPass\r\nActivate all\r\n', 'utf16le') });
  const [, kept] = /kept as (\S+)\./.exec(folder.must(0, 'take', '1', '--side', 'RED', 'mail/again.txt'));
  expect(folder.yaml('turn-01/red.yaml')).toEqual({ turn: 1, operations: ['pass'], activate: 'all' });
  expect(folder.yaml(kept)).toEqual(first);
  expect(folder.read('.secret/kept/turn-01/red-message.1.txt')).toBe(RED);
});

test('a message in doubt writes no orders, and gives its line and a reply', () => {
  const folder = started().write({ 'mail/red.txt': RED.replace('Logistics', 'Logistics if we are short') });
  expect(folder.must(2, 'take', '--side', 'red', 'mail/red.txt')).toMatch(
    /^mail\/red.txt:3:4: .*To send back to RED:\s+Your orders for turn 1/s,
  );
  expect(Object.keys(folder.contents())).not.toContain('turn-01/red.yaml');
});

test.each([
  ['is headed with its side', 'RED, turn 1\nMarch 1A to Bagdad'],
  ['has its orders', RED],
])("the other side's message, which %s, gets no reply that would quote it", (_, text) => {
  const folder = started().write({ 'mail/red.txt': text });
  for (const options of [[], ['--json']]) {
    const said = folder.must(2, 'take', '--side', 'orange', 'mail/red.txt', ...options);
    expect(said).toMatch(/message from RED, so nothing was taken/);
    expect(said).not.toMatch(/send back|1A/);
  }
});

test("an empty file and last turn's message are told to the coordinator", () => {
  const folder = started().write({ 'mail/empty.txt': '\r\n' });
  expect(folder.must(2, 'take', '--side', 'red', 'mail/empty.txt')).toMatch(/^mail\/empty.txt: This is empty.[^:]*$/);
  for (const side of ['red', 'orange']) folder.must(0, 'take', '--side', side, `mail/${side}.txt`);
  folder.must(0, 'resolve');
  expect(folder.must(0, 'take', '--side', 'orange', 'mail/orange.txt')).toMatch(/message that was sent for turn 1/);
  expect(
    folder.write({ 'mail/orange.txt': 'pass' }).must(0, 'take', '--side', 'orange', 'mail/orange.txt'),
  ).not.toMatch(/was sent/);
});

test('a default that late orders took back is not offered as a lost file', () => {
  const folder = started();
  folder.must(0, 'answer', '--set', 'defaulted.orange.reason=late');
  for (const side of ['red', 'orange']) folder.must(0, 'take', '--side', side, `mail/${side}.txt`);
  expect(folder.must(0, 'status') + folder.must(0, 'resolve')).not.toMatch(/overwritten/);
});

test('a backup of an earlier turn restores a lost secret, and none of its orders', () => {
  const [folder, elsewhere] = [started(), new Folder()];
  const backup = `${elsewhere.dir}/first.handover`;
  for (const side of ['red', 'orange']) folder.must(0, 'take', '--side', side, `mail/${side}.txt`);
  folder.must(0, 'handover', '--out', backup);
  folder.must(0, 'resolve');
  const secret = folder.read('.secret/dice');
  folder.remove('.secret');
  expect(folder.must(0, 'handover', '--from', backup)).not.toMatch(/red.yaml/);
  expect(folder.read('.secret/dice')).toBe(secret);
  const other = started();
  for (const side of ['red', 'orange']) other.must(0, 'take', '--side', side, `mail/${side}.txt`);
  other.must(0, 'resolve');
  expect(other.remove('.secret').must(2, 'handover', '--from', backup)).toMatch(/is of turn 1, but turn 2 is open/);
});

test('late orders take the place of a default, and a resolved turn takes none', () => {
  const folder = started().write({
    'turn-01/umpire.yaml': '# Mine\ndefaulted:\n  orange: {reason: late}\nnotes: Rain\n',
  });
  expect(folder.run('sh', ['-c', `"${process.execPath}" "${BIN}" take --side orange < mail/orange.txt`]).status).toBe(
    0,
  );
  expect(folder.read('turn-01/umpire.yaml')).toBe('# Mine\nnotes: Rain\n');
  folder.must(0, 'take', '--side', 'red', 'mail/red.txt');
  folder.must(0, 'resolve');
  expect(folder.must(2, 'take', 'turn-01', '--side', 'red', 'mail/red.txt')).toMatch(/Turn 1 is resolved/);
});

test('pledged orders are held to their pledge by take, resolve and replay', () => {
  const folder = started();
  const [, pledge, kept] = /recorded: (\w{40}).*take --side red (\S+)/s.exec(
    folder.must(0, 'pledge', '--side', 'red', 'mail/red.txt'),
  );
  // The recipe of docs/messages.md.
  const word = 'a-long-word-that-nobody-guesses-7';
  const recipe = ['coin2', 'orange', 1, 'operations=[{"rally":["khost","andarab"]},{"tax":["khost"]}]', word];
  const theirs = createHash('sha256').update(recipe.join('\n')).digest('hex').slice(0, 40);
  folder.must(0, 'pledge', '--side', 'orange', '--record', theirs.toUpperCase());

  expect(folder.must(2, 'take', '--side', 'orange', 'mail/orange.txt')).toMatch(/do not match this pledge/);
  folder.write({ 'mail/orange.txt': `1. RALLY in Khost and Andarab\n2. Tax Khost\n3. Pass\nWord: ${word}` });
  expect(folder.must(0, 'take', '--side', 'orange', 'mail/orange.txt')).toMatch(/match the pledge/);
  expect(folder.must(2, 'pledge', '--side', 'red', '--record', theirs)).toMatch(/would prove nothing/);
  folder.must(0, 'take', '--side', 'red', kept);

  expect(folder.copy().edit('turn-01/red.yaml', 'baghlan', 'doshi').must(2, 'resolve')).toMatch(
    /do not match this pledge/,
  );
  folder.must(0, 'resolve');
  expect(folder.read('turn-01/report.md')).toMatch(new RegExp(`${pledge}.*${theirs}`, 's'));
  folder.must(0, 'replay');
  expect(folder.edit('turn-01/umpire.yaml', theirs, pledge).coin('replay').status).not.toBe(0);
});

test("a template is not orders until it is changed, and a bot's draft cannot be repeated without the secret", () => {
  const folder = started();
  folder.must(0, 'take', '--side', 'orange', 'mail/orange.txt');
  folder.must(0, 'orders', '--side', 'red', '--out', 'turn-01/red.yaml');
  expect(folder.must(0, 'check', '--side', 'red')).toMatch(/template as coin printed it/);
  folder.must(3, 'resolve');
  folder
    .copy()
    .edit('turn-01/red.yaml', /# Template.*\n/, '')
    .must(0, 'resolve');

  const draft = (where) => where.must(0, 'orders', '--side', 'red', '--bot', 'random');
  expect(draft(folder)).toBe(draft(folder));
  expect(draft(folder.copy().remove('.secret'))).not.toBe(draft(folder));
  folder.write({ 'turn-01/red.yaml': draft(folder) }).must(0, 'resolve');
});
