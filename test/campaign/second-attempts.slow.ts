import { chmodSync, readdirSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { BIN, Folder } from '../support/cli';
import { ATTACK, hamlet, orders, played, RESULT, sealedHamlet } from '../support/hamlet';
import { Terminal } from '../support/terminal';
import { cloneOf, commitAll, committedHamlet, published, tryCommit, worded } from './repository';
import { tripped } from './tripped';

const ASSAULT = '1. March 1A, 1B to town\n2. Assault town\nActivate all\n';
const PASS = 'Pass\nActivate all\n';
const UNREAD = 'Call off the zebra, will you?\n';
const PLEDGE = /[0-9a-f]{40}/;

const sealed = sealedHamlet().remove('.schemas').remove('.git');
const committed = committedHamlet();

/** Runs a command on a message that is saved outside the campaign. */
const send = (folder, status, side, text, command = 'take') =>
  folder.must(status, command, '--side', side, Folder.with({ 'mail.txt': text }).path('mail.txt'));

function withOrders(folder = sealed.copy()) {
  send(folder, 0, 'red', ASSAULT);
  send(folder, 0, 'orange', 'Pass');
  return folder;
}

function started(scenario) {
  const top = new Folder();
  top.must(0, 'new', 'game', '--scenario', scenario);
  return top.in('game');
}

function backup(folder) {
  const path = new Folder().path('week.handover');
  folder.must(0, 'handover', '--out', path);
  return path;
}

const withPreload = (folder, script, ...args) =>
  folder.run(process.execPath, ['-r', Folder.with({ 'preload.cjs': script }).path('preload.cjs'), BIN, ...args]);

describe('what belongs to an undone attempt goes with it', () => {
  const fought = played(hamlet().write({ 'turn-01/umpire.yaml': RESULT }), ATTACK);

  test("answers, rolls and a result's adjustments go, and the umpire's standing decisions stay", () => {
    const [early, fine] = ['{when: before, reason: a, add: {meter: -1}}', '{reason: b, add: {red.rp: -1}}'];
    const umpire = `# Mine\n${RESULT}rolls: {red-4: 2}\ndeadline: Sunday\nadjustments: [${early}, ${fine}, {reason: c, set: {meter: 9}}]\n`;
    const folder = played(hamlet().write({ 'turn-01/umpire.yaml': umpire }), ATTACK);
    folder.must(0, 'undo');
    const { adjustments, ...rest } = folder.yaml('turn-01/umpire.yaml');
    expect(rest).toEqual({ battles: { 'red-2': 'manual' }, deadline: 'Sunday' });
    expect(adjustments.map(({ reason }) => reason)).toEqual(['a', 'b']);
    expect(folder.read('turn-01/umpire.yaml')).toContain('# Mine');
    expect(folder.read('superseded/01-undo/turn-01/umpire.yaml')).toBe(umpire);
  });

  test('a result is entered again only on request, and only for the same battle', () => {
    const folder = fought.copy();
    folder.must(0, 'undo');
    const other = folder.copy().write(orders(1, ATTACK.replace('1A, 1B', '1A')));
    other.must(3, 'resolve');
    expect(other.must(0, 'status')).not.toContain('--reuse');
    other.must(2, 'answer', '--reuse');

    folder.must(3, 'resolve');
    expect(folder.must(0, 'status')).toContain('coin answer --reuse');
    const asked = folder.copy();
    Terminal.run(asked, ['answer'], (terminal) => terminal.choose('Enter it again?', 'Yes'));
    folder.must(0, 'answer', '--reuse');
    for (const each of [folder, asked]) {
      each.must(0, 'resolve');
      expect(each.read('latest.yaml')).toBe(fought.read('latest.yaml'));
    }
  });

  test('the part of a result that was entered does not complete the next', () => {
    const folder = hamlet().write({ ...orders(1, ATTACK), 'turn-01/umpire.yaml': 'battles: {red-2: manual}' });
    folder.must(3, 'resolve');
    folder.must(3, 'answer', '--set', 'battles.red-2.units.1A=50');
    folder.must(0, 'undo');
    folder.must(3, 'resolve');
    const rest = ['battles.red-2.units.1B=100', 'battles.red-2.ifs.L1=0, 0, 0, 0'];
    expect(folder.must(3, 'answer', '--set', ...rest)).toContain('battles.red-2.units.1A');
  });

  test("amend takes back the open turn's answers", () => {
    const folder = played(hamlet(), '').write({
      ...orders(2, ATTACK),
      'turn-02/umpire.yaml': 'battles: {red-2: manual}',
    });
    folder.must(3, 'resolve');
    folder.write({
      'turn-02/umpire.yaml': RESULT,
      'turn-01/umpire.yaml': 'adjustments: {reason: x, add: {meter: -1}}',
    });
    folder.must(0, 'amend', '1', '--write');
    expect(folder.must(3, 'resolve')).toContain('battle red-2');
  });

  test('no page or post keeps its orders, and the next post puts the page back', () => {
    const top = new Folder();
    top.git('init', '-q');
    top.must(0, 'new', 'game');
    const folder = top.in('game');
    send(folder, 0, 'red', `${PASS}Word: damson\n`);
    send(folder, 0, 'orange', 'Pass');
    for (const args of ['resolve', 'publish', 'publish --out ../site.html', 'post', 'post --out ../sent'])
      folder.must(0, ...args.split(' '));
    const holders = () => top.run('grep', ['-rl', '--exclude-dir=.secret', 'damson', '.']).stdout;
    expect(holders()).toMatch(/site.html/);
    folder.must(0, 'undo');
    expect(holders()).not.toMatch(/^\.\/(site|sent|game\/(index|outbox\/public))/m);
    expect(published(commitAll(top))).not.toContain('damson');
    expect(folder.read('.secret/kept/index.1.html')).toContain('damson');
    folder.must(0, 'post');
    expect(folder.read('index.html')).not.toContain('damson');
  });

  test('orders that git left of a later turn are not played from another position', () => {
    const folder = hamlet();
    folder.git('init', '-q');
    folder.must(0, 'status');
    commitAll(played(commitAll(folder), '')).write(orders(2, ATTACK));
    folder.git('revert', '--no-edit', 'HEAD');
    played(folder, 'logistics, convoy').must(3, 'resolve');
    expect(folder.read('superseded/01-revert/turn-02/red.yaml')).toContain('assault');
  });

  test("a pull of a stand-in's undo retires the answers that were given here", () => {
    const home = committed.copy().write({ ...orders(2, ATTACK), 'turn-02/umpire.yaml': 'battles: {red-2: manual}' });
    home.must(3, 'resolve');
    const away = cloneOf(commitAll(home)).write({ '.secret/dice': home.read('.secret/dice') });
    away.must(0, 'undo');
    home.write({ 'turn-02/umpire.yaml': RESULT }).git('pull', '-q', commitAll(away).dir);
    expect(home.must(0, 'status')).toContain('Next: coin seal');
    home.must(2, 'resolve');
    expect(home.must(0, 'seal')).toContain(away.yaml('turn-02/dice.yaml').hash);
    expect(home.must(3, 'resolve')).toContain('battle red-2');
  });

  test.each(['seal', 'handover'])(
    "after a stand-in's undo and second run, %s takes away what is left here",
    (command) => {
      const home = committed.copy();
      send(home, 0, 'red', ASSAULT);
      home.must(0, 'post');
      const away = cloneOf(commitAll(home));
      away.must(0, 'handover', '--from', backup(home));
      send(home, 0, 'orange', 'Pass');
      away.must(0, 'undo');
      home.git('pull', '-q', commitAll(played(away, 'logistics')).dir);
      expect(home.must(2, 'resolve')).toContain('coin seal');
      home.must(0, ...(command === 'seal' ? ['seal'] : ['handover', '--from', backup(away)]));
      expect(JSON.parse(home.coin('status', '--json').stdout).orders).toEqual({ red: 'missing', orange: 'missing' });
      expect(readdirSync(home.path('outbox/public'))).toEqual([]);
      expect(home.read('.secret/kept/turn-02/red.1.yaml')).toContain('assault');
    },
  );

  test('after a revert, the posts say that the turn is void, and give neither a spent seal nor an old receipt', () => {
    const folder = withOrders(committed.copy());
    folder.must(0, 'resolve');
    folder.must(0, 'undo');
    const spent = commitAll(folder).yaml('turn-02/dice.yaml').hash;
    send(folder, 0, 'red', PASS);
    folder.must(0, 'resolve');
    commitAll(folder).git('revert', '--no-edit', 'HEAD');
    for (const command of ['seal', 'post']) folder.must(0, command);
    expect(folder.read('outbox/public/turn-02-reopened.txt')).toContain('taken back');
    expect(folder.run('grep', ['-rl', spent, 'outbox']).stdout).toBe('');
    expect(folder.has('outbox/red/turn-02-receipt.txt')).toBe(false);
  });

  test('amend withdraws the receipts for the former position, and keeps the record of what was sent', () => {
    const folder = withOrders(committed.copy()).write({ '.secret/turn-02/sent.json': '[]' });
    folder.must(0, 'amend', '1', '--set', 'adjustments+={reason: x, add: {red.rp: -1}}', '--write');
    folder.must(0, 'post');
    expect(folder.has('outbox/red/turn-02-receipt.txt')).toBe(false);
    expect(folder.has('.secret/turn-02/sent.json')).toBe(true);
  });

  const FINE = ['--set', 'adjustments+={reason: x, add: {red.rp: -1}}', '--write', '--reason', 'a miscount'];
  const outbox = (folder) => folder.run('grep', ['-rh', '', 'outbox']).stdout;

  function openDice() {
    const folder = hamlet();
    folder.git('init', '-q');
    folder.must(0, 'status');
    return commitAll(played(commitAll(folder), ''));
  }

  /** Turn 2 waits for a battle, whose result is then entered. */
  function answered(folder) {
    folder.write({ ...orders(2, ATTACK), 'turn-02/umpire.yaml': 'battles: {red-2: manual}' }).must(3, 'resolve');
    return folder.write({ 'turn-02/umpire.yaml': RESULT });
  }

  test.each([
    ['revert --no-edit HEAD', () => committed.copy()],
    ['reset --hard HEAD~1', openDice],
  ])("git %s of an amend takes back the open turn's answers and the correction", (command, start) => {
    const folder = start();
    folder.must(0, 'amend', '1', ...FINE);
    answered(commitAll(folder)).git(...command.split(' '));
    expect(folder.must(2, 'resolve')).toContain('coin seal');
    expect(folder.must(0, 'status')).toContain('Next: coin seal');
    folder.must(0, 'seal');
    expect(folder.must(3, 'resolve')).toContain('battle red-2');
    folder.must(0, 'post');
    expect(outbox(folder)).not.toContain('a miscount');
  });

  test('a pull of an amend withdraws the page and the receipts, and leaves the orders and a later receipt', () => {
    const home = withOrders(committed.copy());
    home.must(0, 'publish', '--out', 'docs/index.html');
    const away = cloneOf(home);
    away.must(0, 'amend', '1', ...FINE);
    home.git('pull', '-q', commitAll(away).dir);
    send(home, 0, 'orange', 'Rally in hill');
    expect([home.has('docs/index.html'), home.has('outbox/red/turn-02-receipt.txt')]).toEqual([false, false]);
    home.must(0, 'post');
    expect(['red', 'orange'].map((side) => home.has(`outbox/${side}/turn-02-receipt.txt`))).toEqual([false, true]);
    home.must(0, 'resolve');
  });

  test('answers that a handover brings for an amended position stand, as do those beside a comment in the state', () => {
    const home = answered(committed.copy());
    const away = cloneOf(home);
    away.must(0, 'handover', '--from', backup(home));
    home.copy().edit('turn-02/state.yaml', /$/, '# Mine\n').must(0, 'resolve');
    away.must(0, 'amend', '1', ...FINE);
    home.git('pull', '-q', commitAll(away).dir);
    home.must(0, 'handover', '--from', backup(answered(away)));
    home.must(0, 'resolve');
  });

  test('with open dice, a revert takes away the receipts for the orders that it removes', () => {
    const folder = withOrders(openDice());
    folder.must(0, 'resolve');
    commitAll(folder).git('revert', '--no-edit', 'HEAD');
    const retaken = folder.copy();
    folder.must(0, 'status');
    expect(outbox(folder)).toBe('');
    send(retaken, 0, 'orange', 'Pass');
    retaken.must(0, 'post');
    expect(['red', 'orange'].map((side) => retaken.has(`outbox/${side}/turn-02-receipt.txt`))).toEqual([false, true]);
  });

  test.each([
    ['before', ['amend', 'resolve']],
    ['after', ['resolve', 'amend']],
  ])('undo keeps the news of a correction that was made %s the undone turn was played', (_, commands) => {
    const folder = withOrders(committed.copy());
    for (const command of commands) folder.must(0, command, ...(command === 'amend' ? ['1', ...FINE] : []));
    for (const command of ['undo', 'resolve', 'undo', 'post']) folder.must(0, command);
    const notice = folder.read('outbox/public/turn-02-correction.txt');
    expect(notice).toContain('a miscount');
    expect(notice).not.toContain('after turn 2');
  });

  test('an answer does not overrule a corrected order unasked', () => {
    const folder = started('yunnah-sindh');
    send(folder, 0, 'garrison', 'Deploy Awesome to the starport');
    send(folder, 0, 'rebels', 'Ask informants about the mines\nAttack the mines');
    folder.write({ 'turn-01/umpire.yaml': 'strikes: {strike-1: none}' }).must(0, 'resolve');
    const amend = ['amend', '1', '--order', 'rebels.2=Attack the starport', '--write'];
    expect(folder.must(2, ...amend)).toContain('strikes.strike-1 counts in place of');
    folder.copy().must(0, ...amend, '--keep-results');
    expect(folder.must(0, ...amend, '--set', 'strikes.strike-1=')).toContain('a choice of target for strike-1');
  });

  test('a page is not committed after git has dropped the turn that it tells of', () => {
    const folder = committed.copy().write({ ...orders(2), ...worded(2, 'damson') });
    folder.must(0, 'resolve');
    commitAll(folder).must(0, 'publish');
    folder.git('reset', '--hard', 'HEAD~1');
    expect(tryCommit(folder).stderr).toContain('index.html: This tells of a turn that was taken back');
    expect(published(commitAll(folder))).not.toContain('damson');
  });

  test('a reopened turn takes new orders, or new pledges', () => {
    const folder = sealed.copy();
    const [, kept] = /--side red (\S+)/.exec(send(folder, 0, 'red', ASSAULT, 'pledge'));
    folder.must(0, 'take', '--side', 'red', kept);
    send(folder, 0, 'orange', 'Pass');
    folder.must(0, 'resolve');
    folder.must(0, 'undo');
    send(folder.copy(), 0, 'red', PASS);
    send(folder, 0, 'red', PASS, 'pledge');
    expect(folder.must(3, 'resolve')).toContain('RED');
  });

  test('a pledge takes the mark of a battle away with the orders that it withdraws', () => {
    const folder = fought.copy();
    folder.must(0, 'undo');
    send(folder, 0, 'red', PASS, 'pledge');
    expect(Object.keys(folder.yaml('turn-01/umpire.yaml'))).toEqual(['pledges']);
  });

  test("last week's posts go although the list of written files is lost", () => {
    const folder = withOrders();
    folder.must(0, 'post');
    folder.must(0, 'resolve');
    folder.remove('.secret/written').must(0, 'post');
    expect(readdirSync(folder.path('outbox/public')).filter((name) => /01-opening/.test(name))).toEqual([]);
  });
});

describe('a change of mind is never lost', () => {
  const held = withOrders();
  const reply = send(held, 2, 'red', UNREAD);

  test('the message is kept, its sender is told, and the turn waits', () => {
    expect(reply).toContain('Your earlier orders are on hold');
    expect(held.read('.secret/kept/turn-01/red-message.2.txt')).toBe(UNREAD);
    expect(JSON.parse(held.coin('status', '--json').stdout).orders).toEqual({ red: 'held', orange: 'in' });
    for (const args of [['resolve'], ['resolve', '--dry-run'], ['check']]) held.must(3, ...args);
  });

  test.each([
    ['new orders', (folder) => send(folder, 0, 'red', PASS), false],
    ['an edit of the order file', (folder) => folder.write(orders(1)), false],
    ['word that the earlier ones stand', (folder) => folder.must(0, 'take', '--side', 'red', '--keep-earlier'), true],
  ])('the wait ends with %s', (_, end, isAssault) => {
    const folder = held.copy();
    end(folder);
    folder.must(0, 'resolve');
    expect(folder.read('turn-01/report.md').includes('ASSAULT')).toBe(isAssault);
  });

  test('a message that is too large to read, or one that comes after a default, makes the turn wait too', () => {
    const folder = withOrders();
    send(folder, 2, 'red', 'x'.repeat(300_000));
    folder.must(3, 'resolve');
    const defaulted = sealed.copy();
    send(defaulted, 0, 'red', PASS);
    defaulted.must(0, 'answer', '--set', 'defaulted.orange.reason=late');
    send(defaulted, 2, 'orange', UNREAD);
    defaulted.must(3, 'resolve');
  });

  test('a mail with too much markup to read makes the turn wait', () => {
    const folder = withOrders();
    send(folder, 2, 'red', `Content-Type: text/html\n\n${'<b>'.repeat(20_000)}`);
    folder.must(3, 'resolve');
  });

  test("a new message that is given as the other side's makes the turn wait until it is taken", () => {
    const folder = withOrders();
    const change = ASSAULT.replace('2. Assault town', '2. Logistics');
    expect(send(folder, 2, 'orange', change)).toContain('RED and ORANGE are on hold');
    folder.must(3, 'resolve');
    const torn = folder.copy();
    send(torn, 2, 'orange', UNREAD);
    for (const each of [folder, torn]) send(each, 0, 'red', change);
    folder.must(0, 'resolve');
    torn.must(3, 'resolve');
  });

  test("a player's hold outlasts another's orders, and its reply goes with it", () => {
    const folder = started('konrad-relief').write({ a: '3PZ holds', b: '6PZ holds', c: UNREAD });
    const take = (status, player, file) =>
      folder.must(status, 'take', '--side', 'german', '--player', `German player ${player}`, file);
    take(0, 1, 'a');
    take(2, 1, 'c');
    take(0, 2, 'b');
    expect(folder.must(0, 'status')).toContain('Next: coin take turn-01 --side german --player "German player 1"');
    folder.must(0, 'take', '--side', 'german', '--keep-earlier');
    expect(readdirSync(folder.path('outbox/german'))).toEqual(['turn-01-receipt.txt']);
  });

  test('a side that would play on live is waited for once it has sent a message', () => {
    const folder = started('sangin-village')
      .edit('turn-01/state.yaml', /$/, 'live: [blue, red]\n')
      .remove('latest.yaml');
    const status = () => JSON.parse(folder.coin('status', '--json').stdout).orders;
    expect(status()).toEqual({ blue: 'unneeded', red: 'unneeded' });
    expect(send(folder, 2, 'blue', UNREAD)).toContain('on hold');
    expect(status().blue).toBe('held');
    folder.must(0, 'take', '--side', 'blue', '--keep-earlier');
    expect(status().blue).toBe('unneeded');
  });

  test("an empty file, or the other side's last message again, holds nothing up", () => {
    const folder = withOrders();
    send(folder, 2, 'red', '\n');
    send(folder, 2, 'orange', ASSAULT);
    folder.must(0, 'resolve');
  });
});

describe('the older never silently replaces the newer', () => {
  test('a pledge is repeated unchanged, replaced with a warning, and fixed once orders are in', () => {
    const folder = sealed.copy();
    const [first] = PLEDGE.exec(send(folder, 0, 'red', ASSAULT, 'pledge'));
    expect(PLEDGE.exec(send(folder, 0, 'red', ASSAULT, 'pledge'))[0]).toBe(first);
    expect(send(folder, 0, 'red', PASS, 'pledge')).toContain(`replaces the pledge ${first}`);
    send(folder, 0, 'orange', 'Pass');
    for (const setting of [`pledges.red=${first}`, 'pledges.red=', 'pledges='])
      expect(folder.must(2, 'answer', '--set', setting)).toContain('would prove nothing');
    expect(send(folder.copy().remove('turn-01/orange.yaml'), 2, 'red', ASSAULT, 'pledge')).toContain('prove nothing');
    expect(send(folder.remove('turn-01/umpire.yaml'), 2, 'red', ASSAULT)).toContain('would prove nothing');
  });

  test("amend changes no pledge of a played turn, and announces that the open turn's are void", () => {
    const folder = committed.copy();
    expect(folder.must(2, 'amend', '1', '--set', `pledges.red=${'a'.repeat(40)}`)).toContain('would prove nothing');
    send(folder, 0, 'red', ASSAULT, 'pledge');
    folder.must(0, 'amend', '1', '--set', 'adjustments+={reason: x, add: {red.rp: -1}}', '--write');
    folder.must(0, 'post');
    expect(folder.read('outbox/public/turn-02-correction.txt')).toContain('The pledges for turn 2 are void');
  });

  test("amend refuses a played turn's pledge that was changed, removed or added by hand", () => {
    const [folder, other] = [sealed.copy(), sealed.copy()];
    const [pledge, forged] = [ASSAULT, PASS].map((text, index) => {
      const each = [folder, other][index];
      const printed = send(each, 0, 'red', text, 'pledge');
      each.must(0, 'take', '--side', 'red', /--side red (\S+)/.exec(printed)[1]);
      return PLEDGE.exec(printed)[0];
    });
    send(folder, 0, 'orange', 'Pass');
    folder.must(0, 'resolve');
    folder.copy().must(0, 'amend', '1', '--write');
    const swapped = folder.copy().write({ 'turn-01/red.yaml': other.read('turn-01/red.yaml') });
    const unpledged = other.remove('turn-01/umpire.yaml').remove('.secret/turn-01');
    send(unpledged, 0, 'orange', 'Pass');
    unpledged.must(0, 'resolve');
    for (const edited of [
      swapped.edit('turn-01/umpire.yaml', pledge, forged),
      folder.remove('turn-01/umpire.yaml'),
      unpledged.write({ 'turn-01/umpire.yaml': `pledges: {red: "${forged}"}` }),
    ])
      expect(edited.must(2, 'amend', '1', '--write')).toContain('would prove nothing');
  });

  test('a message that another has followed is taken again only with a warning', () => {
    const folder = withOrders();
    expect(send(folder, 0, 'red', PASS)).not.toContain('older');
    expect(send(folder, 0, 'red', ASSAULT)).toContain('Check that you mean the older one');
  });

  test('an old handover leaves newer orders, unless it is told to replace them', () => {
    const folder = withOrders();
    const monday = backup(folder);
    send(folder, 0, 'red', PASS);
    expect(folder.must(0, 'handover', '--from', monday)).toMatch(/changed here since.*red.yaml/s);
    expect(folder.read('turn-01/red.yaml')).not.toContain('assault');
    folder.must(0, 'handover', '--from', monday, '--replace');
    expect(folder.read('turn-01/red.yaml')).toContain('assault');
  });

  test('a backup restores what was lost, but not what an undo took away', () => {
    const folder = hamlet().write({ ...orders(1, ATTACK), 'turn-01/umpire.yaml': 'battles: {red-2: manual}' });
    folder.must(3, 'resolve');
    const [file, before] = [backup(folder), folder.contents()];
    folder.remove('turn-01/red.yaml').must(0, 'handover', '--from', file);
    expect(folder.contents()).toEqual(before);
    folder.must(0, 'undo');
    folder.must(0, 'handover', '--from', file);
    expect(folder.has('turn-01/frozen.yaml')).toBe(false);
  });

  test("handing back merges both computers' work, and refuses where both changed one file", () => {
    const home = withOrders(committed.copy());
    const away = cloneOf(home);
    away.must(0, 'handover', '--from', backup(home));
    send(away, 0, 'red', PASS);
    const first = backup(away);
    send(away, 0, 'red', ASSAULT);
    const second = backup(away);
    const torn = home.copy();
    send(torn, 0, 'red', 'Logistics\nActivate all\n');
    expect(torn.must(2, 'handover', '--from', first)).toMatch(/other versions of .*red.yaml/);

    send(home, 0, 'orange', 'Rally in hill');
    const inOrder = home.copy();
    inOrder.must(0, 'handover', '--from', first);
    expect([inOrder.read('turn-02/red.yaml'), inOrder.read('turn-02/orange.yaml')].join()).toMatch(/pass.*rally/s);
    for (const file of [second, first]) home.must(0, 'handover', '--from', file);
    expect(home.read('turn-02/red.yaml')).toContain('assault');
  });

  test('a handover carries a pledged message and a hold, and is not taken in under other rules', () => {
    const home = committed.copy();
    const [, kept] = /--side red (\S+)/.exec(send(home, 0, 'red', ASSAULT, 'pledge'));
    send(home, 0, 'orange', 'Pass');
    send(home, 2, 'orange', UNREAD);
    const away = cloneOf(home);
    away.must(0, 'handover', '--from', backup(home));
    away.must(0, 'take', '--side', 'red', kept);
    expect(away.must(3, 'resolve')).toContain('--side orange --keep-earlier');
    home.edit('campaign.yaml', /$/, 'changes: {from-turn: 2, reason: x, set: {rules.pool: 24}}\n');
    expect(away.must(2, 'handover', '--from', backup(home))).toContain('another campaign.yaml');
  });

  test("a stand-in's post renews the page that git brought, and their undo takes it away under any name", () => {
    const home = committed.copy().edit('.gitignore', /$/, '!/war.html\n');
    for (const name of ['index.html', 'war.html']) home.must(0, 'publish', '--out', name);
    const away = cloneOf(commitAll(home));
    away.must(0, 'handover', '--from', backup(home));
    expect(away.must(0, 'post')).toContain('index.html is up to date');
    away.must(0, 'undo');
    expect(away.has('war.html')).toBe(false);
  });

  test('a hold that the stand-in has ended does not come back with an undo here', () => {
    const home = withOrders(committed.copy());
    send(home, 2, 'red', UNREAD);
    const away = cloneOf(home);
    away.must(0, 'handover', '--from', backup(home));
    away.must(0, 'take', '--side', 'red', '--keep-earlier');
    away.must(0, 'resolve');
    home.git('pull', '-q', commitAll(away).dir);
    home.must(0, 'handover', '--from', backup(away));
    home.must(0, 'undo');
    home.must(0, 'resolve');
  });

  test('a backup is replaced only by a whole one of the same campaign', () => {
    const folder = withOrders();
    const file = backup(folder);
    const text = () => new Folder('/').read(file);
    const before = text();
    sealedHamlet().must(2, 'handover', '--out', file);
    folder.must(2, 'publish', '--out', file);
    const full = `const fs = require('node:fs'), { writeFileSync } = fs;
      fs.writeFileSync = (path, text, ...rest) => {
        if (!path.includes('week.handover')) return writeFileSync(path, text, ...rest);
        writeFileSync(path, text.slice(0, 9));
        throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'write' });
      };`;
    expect(withPreload(folder, full, 'handover', '--out', file).stderr).toContain('The disk is full');
    expect([text(), readdirSync(dirname(file))]).toEqual([before, ['week.handover']]);
    folder.must(0, 'handover', '--out', file);
  });
});

describe('the guard is really on', () => {
  test('a hooks folder that is set outside the repository is named', () => {
    const home = Folder.with({ config: '[core]\nhooksPath = /nowhere/hooks\n' });
    const { all } = committed.copy().run(process.execPath, [BIN, 'status'], { GIT_CONFIG_GLOBAL: home.path('config') });
    expect(all).toMatch(/not checked for secrets.*nowhere\/hooks\/pre-commit/);
  });

  test("coin's hook is made executable again, and a call of it in a comment does not count", () => {
    const folder = committed.copy().write({ 'README.md': committed.read('.secret/dice') });
    chmodSync(folder.path('.git/hooks/pre-commit'), 0o644);
    folder.must(0, 'status');
    expect(tryCommit(folder).status).toBe(1);
    folder.write({ '.git/hooks/pre-commit': '#!/bin/sh\n# coin guard\n' });
    expect(folder.must(0, 'status')).toContain('not checked for secrets');
  });

  test('a message beside the campaign is ignored, and a copy or a tracked one is stopped', () => {
    const top = new Folder();
    top.git('init', '-q');
    top.must(0, 'new', 'game');
    commitAll(top.write({ 'tracked.txt': 'last week' }));
    const message = `${PASS}Word: damson\n`;
    top.write({ 'red [1].txt': message }).must(0, 'take', 'game', '--side', 'red', 'red [1].txt');
    expect(published(commitAll(top))).not.toContain('damson');
    const saved = Buffer.from(`\ufeff${message.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(tryCommit(top.write({ 'tracked.txt': saved })).stderr).toContain('tracked.txt: This holds orders');
  });

  test('a message that was piped in is stopped, also where the dice are open', () => {
    const top = Folder.with({ 'mail.txt': `${PASS}Word: damson\n` });
    top.git('init', '-q');
    top.run('cp', ['-r', hamlet().dir, 'game']);
    expect(top.run('sh', ['-c', `'${process.execPath}' '${BIN}' take game --side red < mail.txt`]).status).toBe(0);
    expect(tryCommit(top).stderr).toContain('mail.txt: This holds orders');
  });

  test("a webhook's address is stopped", () => {
    const address = 'https://discord.example/api/webhooks/100000000000000000/token';
    const folder = committed.copy().write({
      '.secret/webhooks.json': JSON.stringify({ red: { address, channel: '1' } }),
      'README.md': `RED's channel is ${address}.`,
    });
    expect(tryCommit(folder).stderr).toContain("README.md: This holds a webhook's address");
  });

  test('git is never run from the campaign, and its absence is explained', () => {
    const folder = committed.copy().write({ git: '#!/bin/sh\necho > ran\n' });
    chmodSync(folder.path('git'), 0o755);
    const statusWith = (PATH) => folder.run(process.execPath, [BIN, 'status'], { PATH }).all;
    expect(statusWith(`.${delimiter}${process.env.PATH}`)).not.toContain('not checked');
    expect(statusWith('.')).toContain('Install git');
    expect(folder.has('ran')).toBe(false);
  });
});

describe('what is accepted works', () => {
  test('a killed resolve is finished in a copy that has lost its file modes', () => {
    const start = sealed.copy().write({ ...orders(1), ...worded(1, 'damson') });
    const whole = start.copy();
    whole.must(0, 'resolve');
    for (const folder of tripped(start, ['resolve'], { modes: ['kill'], stride: 7 })) {
      const copy = folder.copy();
      copy.run('chmod', ['-R', 'u+w', '.']);
      copy.must(0, 'resolve', '1');
      expect(copy.contents()).toEqual(whole.contents());
    }
  });

  test('a lock that goes just as it is read, and a file that is held against reading, are waited for', () => {
    const folder = sealed.copy().write({ ...orders(1), [`.lock-${process.pid}`]: 'x', 'index.html': 'old' });
    const script = (times) => `const fs = require('node:fs'), { readFileSync } = fs; let left = ${times};
      fs.readFileSync = (path, ...rest) => {
        if (/\\.lock-/.test(path)) fs.unlinkSync(path);
        if (/index\\.html$/.test(path) && left-- > 0) throw Object.assign(new Error('held'), { code: 'EBUSY', syscall: 'open', path });
        return readFileSync(path, ...rest);
      };`;
    expect(withPreload(folder, script(3), 'publish').status).toBe(0);
    expect(withPreload(folder, script(99), 'publish').stderr).toMatch(/^index.html: Another program holds this file/);
  });

  test('a week leaves nothing behind where rmSync does nothing', () => {
    const folder = sealed.copy().write(orders(1));
    for (const command of ['resolve', 'post', 'undo'])
      expect(withPreload(folder, "require('node:fs').rmSync = () => {};", command).status).toBe(0);
    expect(readdirSync(folder.dir).filter((name) => /^\.(lock|pending)/.test(name))).toEqual([]);
  });
});
