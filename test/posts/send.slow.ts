import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN, Folder } from '../support/cli';
import { startDiscord } from '../support/discord';
import { hamlet, orders, played, sealedHamlet } from '../support/hamlet';

let discord: Awaited<ReturnType<typeof startDiscord>>;
beforeEach(async () => {
  discord = await startDiscord();
});
afterEach(() => discord.close());

/** Unlike `Folder.coin`, this leaves the test's server free to answer. No run may print a token. */
function start(folder, ...args) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder.dir, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, 'close')]).then(
    ([out, err, [status]]) => {
      const all = [...out, ...err].join('');
      expect(all).not.toContain('s3cret');
      return { status, all };
    },
  );
  return { child, ended };
}

async function post(folder, status, ...args) {
  const result = await start(folder, 'post', ...args).ended;
  expect(result).toMatchObject({ status });
  return result.all;
}

const CHANNELS = { public: '100', red: '200', orange: '300' };

/** Sets the three webhooks, and forgets their greetings. */
async function connect(folder) {
  const addresses = Object.fromEntries(Object.entries(CHANNELS).map(([reader, id]) => [reader, discord.webhook(id)]));
  await post(folder, 0, ...Object.entries(addresses).flatMap((entry) => ['--webhook', entry.join('=')]));
  discord.messages.length = 0;
  return addresses;
}

const titles = (reader) => discord.in(CHANNELS[reader]).map(({ content }) => content.split('\n')[0]);
const WEEK = {
  public: ['# Hamlet: turn 1', '# Hamlet: turn 2 is open'],
  red: ['# Hamlet: turn 2, for RED'],
  orange: ['# Hamlet: turn 2, for ORANGE'],
};
const allTitles = () => ({ public: titles('public'), red: titles('red'), orange: titles('orange') });

describe('setting a webhook', () => {
  test('says in the channel whose it is, and keeps the address from git and from every post', async () => {
    const folder = sealedHamlet();
    await post(folder, 0, '--webhook', `RED=${discord.webhook('200')}`);
    expect(titles('red')).toEqual(['# Hamlet: this is the RED channel']);
    const asked = discord.requests.length;
    await post(folder, 0);
    expect(discord.requests).toHaveLength(asked);
    const holders = Object.entries(folder.contents()).filter(([, text]) => text.includes('s3cret'));
    expect(holders.map(([name]) => name)).toEqual(['.secret/webhooks.json']);
    expect(folder.git('status', '--porcelain', '--untracked-files=all')).not.toContain('.secret');
  });

  test("refuses another reader's channel, also once it is given up, and posts nothing there", async () => {
    const folder = played(hamlet(), 'pass');
    await connect(folder);
    expect(await post(folder, 2, '--webhook', `orange=${discord.webhook('200')}`)).toContain('two readers');
    expect(discord.messages).toEqual([]);
    await post(folder, 0, '--send');
    await post(folder, 0, '--webhook', 'red=none');
    expect(await post(folder, 2, '--webhook', `orange=${discord.webhook('200')}`)).toContain('still holds its posts');
  });

  test('takes a thread, which a forum channel needs, and counts it as its channel', async () => {
    const [folder, address] = [played(hamlet(), 'pass'), discord.webhook('forum')];
    expect(await post(folder, 2, '--webhook', `red=${address}`)).toContain('add ?thread_id=');
    expect(await post(folder, 2, '--webhook', `red=${address}?thread_id=8`)).toContain('no such thread');
    await post(folder, 0, '--webhook', `red=${address}?thread_id=7`, '--send');
    expect(await post(folder, 2, '--webhook', `orange=${address}?thread_id=9`)).toContain('two readers');
    expect(discord.messages.map(({ thread }) => thread)).toEqual(['7', '7']);
  });

  test('refuses slips without quoting the address or calling it', async () => {
    const [folder, address] = [hamlet(), discord.webhook('200')];
    for (const args of [
      ['--webhook', `umpire=${address}`],
      ['--webhook', address],
      ['--webhook', 'red', address],
      [`--webhok=red=${address}`],
      ['--webhook', `red=${address}/slack`],
      ['--webhook', `red=${address.replace('http:', 'ftp:')}`],
    ]) {
      await post(folder, 2, ...args);
    }
    const before = folder.contents();
    for (const args of [
      ['take', '--side', 'red', address],
      ['edit', '--set', `page=${address}`],
      ['answer', '--set', `notes+=See ${address}`],
    ]) {
      expect(await start(folder, ...args).ended).toMatchObject({ status: 2 });
    }
    expect(folder.contents()).toEqual(before);
    expect(discord.requests).toEqual([]);
    expect(await post(folder, 2, '--send')).toContain('No webhook is set');
  });
});

describe('sending', () => {
  let folder: Folder;
  let addresses: Record<string, string>;
  beforeEach(async () => {
    folder = played(hamlet().edit('campaign.yaml', 'seed:', 'deadline: 2027-01-10 20:00 UTC\nseed:'), 'pass');
    addresses = await connect(folder);
  });

  test('gives each reader its posts once, with their files, and pings nobody', async () => {
    await Promise.all([post(folder, 0, '--send'), post(folder, 0, '--send')]);
    expect(allTitles()).toEqual(WEEK);
    expect(discord.in('100').map(({ files }) => files.map(({ name }) => name))).toEqual([
      ['turn-01-map.png', 'turn-01-report.txt'],
      ['turn-02-page.html'],
    ]);
    expect(discord.messages.map((message) => message.allowed_mentions)).toEqual(Array(4).fill({ parse: [] }));
    expect(discord.in('200')[0].content).toContain(`<t:${Date.UTC(2027, 0, 10, 20) / 1000}:F>`);
    const asked = discord.requests.length;
    expect(await post(folder, 0, '--send')).toContain('Nothing new');
    expect(discord.requests).toHaveLength(asked);
  });

  test('sends again, as an update, only what a new deadline has changed', async () => {
    await post(folder, 0, '--send');
    folder.must(0, 'answer', '--set', 'deadline=Tuesday');
    await post(folder, 0, '--send');
    await post(folder, 0, '--send');
    expect(titles('public')).toEqual([...WEEK.public, '# Hamlet: turn 2 is open (updated)']);
    expect(titles('red')).toEqual([...WEEK.red, '# Hamlet: turn 2, for RED (updated)']);
  });

  test('sends the page again when a correction has changed the position on it', async () => {
    await post(folder, 0, '--send');
    folder.write(orders(1, '{march: {units: [1A], to: hill}}'));
    folder.must(0, 'amend', 'turn-01', '--write', '--reason', 'a slip');
    await post(folder, 0, '--send');
    expect(discord.in('100').at(-1).files).toMatchObject([{ name: 'turn-02-page.html' }]);
    expect(titles('public').at(-1)).toBe('# Hamlet: turn 2 is open (updated)');
  });

  test('waits out a rate limit, and stops at a long one', async () => {
    discord.faults.push(undefined, 429, 429);
    await post(folder, 0, '--send');
    expect(allTitles()).toEqual(WEEK);
    discord.retryAfter = 3600;
    discord.faults.push(429);
    expect(await post(folder, 2, '--remind', '--send')).toContain('a pause of');
    await post(folder, 0, '--remind', '--send');
    expect(titles('red')).toEqual([...WEEK.red, '# Hamlet: a reminder for RED']);
    expect(titles('orange')).toEqual([...WEEK.orange, '# Hamlet: a reminder for ORANGE']);
  });

  test('after a 500 sends nothing out of order, and later what is missing, also of the week before', async () => {
    await post(folder, 0, '--send');
    folder.write(orders(2)).must(0, 'resolve');
    discord.faults.push(500);
    expect(await post(folder, 2, '--send')).toContain('error 500');
    expect(titles('public')).toEqual(WEEK.public);
    folder.write(orders(3)).must(0, 'resolve');
    await post(folder, 0, '--send');
    expect(titles('public').slice(2)).toEqual(['# Hamlet: turn 2', '# Hamlet: turn 3', '# Hamlet: turn 4 is open']);
  });

  test('never uses a webhook again after a 404', async () => {
    discord.remove(addresses.red);
    expect(await post(folder, 2, '--send')).toContain('coin post --webhook red');
    const asked = discord.requests.length;
    expect(await post(folder, 0, '--send')).toContain('RED channel has no webhook');
    expect(discord.requests).toHaveLength(asked);
    await post(folder, 0, '--webhook', `red=${discord.webhook('200')}`, '--send');
    expect(allTitles()).toEqual({ ...WEEK, red: ['# Hamlet: this is the RED channel', ...WEEK.red] });
  });

  test('sends nothing through a webhook that was moved to another channel', async () => {
    discord.move(addresses.red, '100');
    expect(await post(folder, 2, '--send')).toContain('another channel');
    expect(allTitles()).toEqual({ ...WEEK, red: [] });
  });

  test.each([
    ['drop', 'no'],
    ['drop-saved', 'yes'],
    [502, 'no'],
  ])('asks after %s, and sends nothing until it is told %s', async (fault, answer) => {
    discord.faults.push(undefined, fault);
    expect(await post(folder, 3, '--send')).toContain('"Hamlet: turn 2 is open"');
    const asked = discord.requests.length;
    await post(folder, 3, '--send');
    expect(discord.requests).toHaveLength(asked);
    await post(folder, 0, '--send', '--arrived', answer);
    expect(allTitles()).toEqual(WEEK);
  });

  test('asks about the message that was on its way when it was killed', async () => {
    discord.faults.push(undefined, undefined, () => run.child.kill('SIGKILL'));
    const run = start(folder, 'post', '--send');
    await run.ended;
    expect(await post(folder, 3, '--send')).toContain('"Hamlet: turn 2, for RED"');
    await post(folder, 0, '--send', '--arrived', 'yes');
    expect(allTitles()).toEqual(WEEK);
  });

  test('sends receipts that a resolve has overtaken, and tells a reopened turn again although it ends the same', async () => {
    await post(folder, 0, '--send');
    discord.messages.length = 0;
    folder.write({ ...orders(2), 'red.txt': 'Pass\nActivate all\n' }).must(0, 'take', '--side', 'red', 'red.txt');
    folder.must(0, 'resolve');
    await post(folder, 0, '--send');
    expect(titles('red')).toEqual(['# Hamlet: RED, orders for turn 2', '# Hamlet: turn 3, for RED']);
    folder.must(0, 'undo', '--reason', 'a slip');
    await post(folder, 0, '--send');
    folder.must(0, 'resolve');
    await post(folder, 0, '--send');
    const week = ['turn 2', 'turn 3 is open'];
    expect(titles('public')).toEqual(
      [...week, 'turn 2 is reopened', 'turn 2 is open', ...week].map((end) => `# Hamlet: ${end}`),
    );
  });

  test('goes on where it stopped after a handover', async () => {
    const away = folder.copy().remove('.secret');
    discord.faults.push(undefined, 500);
    await post(folder, 2, '--send');
    const file = new Folder().path('handover');
    folder.must(0, 'handover', '--out', file);
    away.must(0, 'handover', '--from', file);
    await post(away, 0, '--send');
    expect(allTitles()).toEqual(WEEK);
  });

  test('says that nothing was sent when the server is down', async () => {
    await discord.close();
    expect(await post(folder, 2, '--send')).toContain('cannot be reached');
  });
});

test("a side's papers reach it alone, and the umpire's nobody", async () => {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', 'konrad-relief');
  folder.write({ 'german.txt': '3PZ attacks Tata', 'soviet.txt': 'Hold 80GD' });
  for (const side of ['german', 'soviet']) folder.must(0, 'take', '--side', side, `${side}.txt`);
  folder.must(3, 'resolve');
  const webhooks = ['public', 'german', 'soviet'].flatMap((reader) => [
    '--webhook',
    `${reader}=${discord.webhook(reader)}`,
  ]);
  expect(await post(folder, 0, ...webhooks, '--send')).toContain('For the umpire alone');
  const textIn = (channel) =>
    discord
      .in(channel)
      .flatMap(({ content, files }) => [content, ...files.map(({ bytes }) => bytes)])
      .join();
  // Only the umpire's paper gives the points that the attacker needs.
  expect(Object.values(folder.in('outbox/umpire').contents()).join()).toContain('The attacker needs');
  expect(['public', 'german', 'soviet'].map(textIn).join()).not.toContain('The attacker needs');
  expect(['public', 'german', 'soviet'].map((channel) => textIn(channel).includes('German HQ, orders'))).toEqual([
    false,
    true,
    false,
  ]);
});
