import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Folder, ROOT } from '../support/cli';
import { ATTACK, hamlet, orders, played, sealedHamlet } from '../support/hamlet';
import { Terminal } from '../support/terminal';

const NEXT = 'What next?';

/** One sitting in guided mode, which is ended with Ctrl+C at the main menu. */
function guided(folder, drive: (terminal: Terminal) => void) {
  const sitting = Terminal.run(folder, [], (terminal) => {
    drive(terminal);
    expect(terminal.next()).toContain(NEXT);
    terminal.stop();
  });
  expect(sitting.screen).not.toContain('fault in coin');
  expect(sitting.status).toBe(0);
  return sitting;
}

const umpire = (terminal, label) => terminal.choose(NEXT, 'Umpiring').choose('Umpiring', label);
const commandsIn = ({ screen }) => screen.match(/(?<=^> )(coin|git) .*/gm);

test('a campaign is started and run for three weeks, with coin as the only command', () => {
  const home = new Folder();
  const start = guided(home, (terminal) => {
    terminal.choose('Which campaign', 'Start a new').accept('balanced').type('which folder', '');
    terminal.accept('I paste them into Discord').accept('Some are').type('backup', '');
    terminal.type('orders due', '').choose('in git', 'Yes').accept('Write the posts');
  });
  const folder = home.in('balanced');
  expect(home.has('balanced.handover')).toBe(true);
  expect(folder.yaml('campaign.yaml')).toMatchObject({ 'post-format': 'discord', battles: 'ask' });
  folder.git('config', 'user.name', 'Umpire');
  folder.git('config', 'user.email', 'umpire@example.org');
  guided(folder, (terminal) => terminal.accept('Commit'));

  const chatty = guided(folder, (terminal) => {
    terminal.accept('Paste the orders of RED');
    terminal.paste('Hi Sam,\nMy gunner is still shaking from last time.\n1. Logistics\nActivate all');
    terminal.accept('Pass over all of it');
    terminal.accept('Paste the orders of ORANGE').paste('1. Tax Mirabad');
    terminal.accept('Proofread').accept('Play turn 1').accept('Commit');
  });
  expect(commandsIn(chatty)).toEqual([
    'coin take --side red',
    'coin take --side orange',
    'coin resolve --dry-run',
    'coin resolve turn-01',
    'coin post',
    'git add -A .',
    'git commit --quiet -m "Turn 1"',
  ]);
  expect(folder.git('status', '--porcelain')).toBe('');

  const late = guided(folder, (terminal) => {
    terminal.accept('Paste the orders of RED').paste('1. Logistics\n2. Airlift V1, V2 to Sangar\nActivate all');
    terminal.choose(NEXT, 'Default ORANGE').type('Why', '').accept('Default ORANGE');
    terminal.accept('Proofread').accept('Play turn 2').accept('Commit');
  });
  expect(folder.read('turn-02/report.md')).toContain('ORANGE defaulted');

  const briefing = guided(folder, (terminal) => {
    terminal.accept('Paste the orders of RED').paste('1. Logistics\n2. Sweep Sangar\nActivate all');
    terminal.accept('Paste the orders of ORANGE').paste('1. Offensive in Sangar, by hand');
    terminal.accept('Choose which battles');
    expect(terminal.next()).toMatch(/◼ orange-1 \(OFFENSIVE in Sangar: V1 and V2 against \d+ IFs; wished by ORANGE/);
    terminal.tick('fought by hand').accept('Proofread').accept('Play turn 3').accept('Give the time');
    terminal.type('When', 'Sat').type('hosts', 'Kilo').type('link', 'no').type('link', '').accept('Commit');
  });
  expect(folder.read('turn-03/briefing-orange-1.md')).toMatch(/Time:.* Sat\n.*Host:.* Kilo/);
  const battle = guided(folder, (terminal) => {
    terminal.accept('Enter the result of battle orange-1').accept('Enter the result').choose('outposts', 'held');
    terminal.tick('Who lost', 'V1').type('V1', '3 0').yesOrNo('RED', true);
    terminal.accept('Record them').accept('Finish turn 3').accept('Commit');
  });
  const lostBy = (turn) => folder.yaml(`turn-0${turn}/umpire.yaml`).battles['orange-1']['vehicles-lost'].V1['BMD-1'];
  expect(lostBy(3)).toBe(3);

  const { meter, red } = folder.yaml('turn-04/state.yaml');
  const umpiring = guided(folder, (terminal) => {
    umpire(terminal, 'Correct').accept('Turn 3').accept('A result');
    terminal.choose('entered wrongly', 'Battles, orange-1, vehicles lost, V1, BMD-1').type('V1 lost', '4');
    terminal.accept('Record it').type('Why', 'miscounted');
    umpire(terminal, 'Change a house rule').accept('Turn 4').search('Which rule', 'assault cos', 'ASSAULT');
    terminal.type('New value', '4').accept('Record it').type('Why', 'agreed');
    umpire(terminal, 'Adjust')
      .accept('The Propaganda Meter')
      .type('New value', meter - 1);
    terminal.accept('Record it').accept('Now').type('Why', 'leaflets');
    terminal.accept('Write the posts').accept('Commit').choose(NEXT, 'More').choose('More', 'Check that every turn');
  });
  expect(lostBy(3)).toBe(4);
  expect(folder.yaml('turn-04/state.yaml').red.units.V1.sp).toBeLessThan(red.units.V1.sp);
  expect(folder.read('turn-03/report.md')).toMatch(/corrected.*miscounted/);
  expect(folder.yaml('campaign.yaml').changes).toEqual([
    { 'from-turn': 4, reason: 'agreed', set: { 'rules.costs.assault': 4 } },
  ]);
  expect(folder.yaml('turn-04/umpire.yaml').adjustments).toEqual([
    { reason: 'leaflets', when: 'before', add: { meter: -1 } },
  ]);
  expect(folder.git('log', '-1', '--format=%s')).toContain('Changes before turn 4');
  expect(umpiring.screen).toMatch(/^same +\. \(3 turns\)/m);

  const keys = [start, chatty, late, briefing, battle, umpiring].map((sitting) => sitting.keys);
  // The start, a chatty week, a late side, a battle up to its briefing and after it, and the three acts of umpiring.
  expect(keys).toEqual([11, 13, 13, 29, 17, 101]);
}, 400_000);

test.each([
  ['yunnah', 'Initiative', 'Salvaged', 'garrison'],
  ['firefly', 'COIN', 'convoy die now costs', 'insurgents'],
  ['konrad', 'FP of', 'A DSU moves', 'soviet'],
  ['sangin', 'Suppression of', 'An activation has', 'red'],
])('%s is umpired, played and ended by menu', (scenario, value, rule, winner) => {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', scenario);
  const { screen } = guided(folder, (terminal) => {
    umpire(terminal, 'Adjust').search('What is to change', value, '').type('New value', '2');
    terminal.accept('Record it').accept('Now').type('Why', 'a gift');
    umpire(terminal, 'Change a house rule').accept('Turn 1').search('Which rule', rule, '').type('New value', '5');
    terminal.accept('Record it').type('Why', 'agreed').accept('Write the posts').accept('Paste the orders');
    if (scenario === 'konrad') terminal.choose('Whose', 'The whole side');
    terminal.paste('We surrender.').accept('Proofread').accept('Play turn 1');
  });
  expect(screen).toContain('is over');
  expect(folder.yaml('turn-02/state.yaml').result).toEqual({ winner, reason: 'surrender' });
  expect(Object.values(folder.yaml('campaign.yaml').changes.at(-1).set)).toEqual([5]);
  expect(folder.read('turn-01/report.md')).toMatch(/a gift.*→ 2/);
  folder.must(0, 'replay');
});

test('a value that is a number or a word is typed when it is corrected', () => {
  const folder = new Folder();
  cpSync(join(ROOT, 'campaigns/sangin-village'), folder.dir, { recursive: true });
  guided(folder, (terminal) => {
    umpire(terminal, 'Correct').choose('Which turn', 'Turn 1').accept('A result');
    terminal.search('entered wrongly', 'x-1 sees insurgent y', 'Moves, X-1').type('New value', '8.5');
    expect(terminal.waitFor('coin amend').screen).toMatch(/coin amend turn-01 --set \S+=8\.5/);
    terminal.choose(/Record this|cannot be recorded/, 'Leave');
  });
});

test('Esc takes answers back one by one, and what is given up or refused writes nothing', () => {
  const folder = played(hamlet(), ATTACK);
  folder.must(0, 'post');
  const before = folder.contents();
  guided(folder, (terminal) => {
    umpire(terminal, 'Adjust').search('What is to change', 'sp 1b', 'SP of MU 1B').type('New value', 'many');
    expect(terminal.next()).toContain('Give a whole number');
    terminal.type('New value', '11').accept('Give another answer').type('New value', '1').accept('Record it');
    terminal.accept('Now').back('Why').back('When').back('Record this').back('New value').back('What is to change');
    terminal
      .choose('Umpiring', 'Correct')
      .accept('Turn 1')
      .accept('An order of RED')
      .choose('Which order', '2. ASSAULT');
    terminal.type('What should it be', 'assault Nowhere').accept('Give another answer').type('What should it be', '');
    terminal.choose('Record this', 'Leave everything');
  });
  expect(folder.contents()).toEqual(before);
});

test('an order is corrected, a side penalised, the deadline moved and the turn reopened', () => {
  const folder = played(sealedHamlet(), '{march: {units: [1A], to: town}}');
  folder.git('init', '-q');
  folder.git('config', 'user.name', 'Umpire');
  folder.git('config', 'user.email', 'umpire@example.org');
  folder.git('add', '-A');
  folder.git('commit', '-qm', 'Turn 1');
  guided(folder, (terminal) => {
    umpire(terminal, 'Correct').accept('Turn 1').accept('An order of RED').accept('1. MARCH');
    terminal.type('What should it be', 'march 1B to Côte').accept('Record it').type('Why', 'misread');
    umpire(terminal, 'Penalise').choose('Which side', 'ORANGE').choose('What kind', 'A handicap');
    terminal.type('handicap', 'no smoke').type('Why', 'spawn camping').accept('Record it');
    umpire(terminal, 'Move the deadline').type('due', 'Tuesday, 20:00').type('Why', 'a holiday').accept('Move it');
    terminal.next();
    expect(folder.yaml('turn-02/state.yaml').red.units['1B'].at).toBe('hill');
    expect(folder.yaml('turn-02/umpire.yaml')).toMatchObject({
      penalties: { orange: ['no smoke (spawn camping)'] },
      deadline: 'Tuesday, 20:00',
    });
    expect(umpire(terminal, 'Reopen turn 1').next()).toContain('turn 2 are set aside too');
    terminal.accept('Reopen').type('Why', 'the wrong map').accept('Write the posts').accept('Commit');
  });
  expect(folder.git('status', '--porcelain')).toBe('');
  expect(folder.git('ls-files', 'turn-01')).not.toContain('red.yaml');
  expect(folder.has('turn-02/state.yaml')).toBe(false);
});

test('a paste chooses nothing in a menu, can be given up, and does not end at a full stop of its own', () => {
  const folder = hamlet();
  folder.must(0, 'post');
  const { screen } = guided(folder, (terminal) => {
    terminal.next();
    terminal.pasteAnywhere('Hi Jack, back again\n\n1. Pass\n');
    terminal.waitFor('Nothing was chosen').accept('Paste the orders of RED').giveUpPaste();
    terminal.choose(NEXT, 'Paste the orders of ORANGE').paste('1. Pass\n.\n2. Offensive in town');
  });
  expect(commandsIn({ screen })).toEqual(['coin take --side red', 'coin take --side orange']);
  expect(folder.has('turn-01/red.yaml')).toBe(false);
  expect(folder.yaml('turn-01/orange.yaml').operations).toEqual(['pass', { offensive: 'town' }]);
});

test('a message that is sent back holds the turn, until the earlier orders are said to stand', () => {
  const folder = hamlet().write(orders(1, 'logistics'));
  folder.must(0, 'post');
  guided(folder, (terminal) => {
    terminal.choose(NEXT, 'Paste new orders of RED').paste('1. Convoy\nActivate all\nOr maybe not.');
    terminal.choose('marked text', 'Send the message back');
    expect(terminal.next()).not.toContain('Play turn');
    terminal.choose(NEXT, 'Let the earlier orders of RED stand').accept('Proofread').accept('Play turn 1');
  });
  expect(folder.read('turn-01/report.md')).toContain('LOGISTICS');
});

test('a state that was edited by hand, and a secret that is missing, are put right from the menu', () => {
  const folder = played(sealedHamlet(), 'pass');
  const backup = new Folder().path('my backup');
  folder.must(0, 'handover', '--out', backup);
  folder.edit('turn-02/state.yaml', 'meter: 25', 'meter: 20').remove('.secret');
  guided(folder, (terminal) => {
    terminal.choose(NEXT, 'Keep the stored position').type('Why', 'agreed');
    terminal.accept('Take over').type('Where is', `"${backup}"`).accept('Write the posts');
  });
  expect(folder.yaml('turn-01/umpire.yaml').adjustments).toMatchObject([{ reason: 'agreed', set: { meter: 20 } }]);
  expect(folder.has('.secret/dice')).toBe(true);
});

test('the forces that the attacker asks for go into the briefing, and can be given up again', () => {
  const folder = hamlet().write(orders(1, ATTACK));
  folder.must(0, 'answer', '--set', 'battles.red-2=manual');
  folder.must(3, 'resolve');
  guided(folder, (terminal) => {
    terminal.choose(NEXT, 'Give the forces that RED').tick('holds back', '1B').next();
    expect(folder.read('turn-01/briefing-red-2.md')).toContain('1B is held back');
    terminal.choose(NEXT, 'Give the forces that RED').tick('holds back', '1B');
  });
  expect(folder.read('turn-01/briefing-red-2.md')).not.toContain('held back');
});

test('take of a reply to a waiting turn asks its question', () => {
  const folder = hamlet().write(orders(1, ATTACK)).edit('turn-01/orange.yaml', /$/, 'commit: {town: later}\n');
  folder.edit('turn-01/state.yaml', 'active: {L1: 4}', 'active: {L1: 4}\n    underground: {L1: 2}').must(3, 'resolve');
  const args = ['take', '--side', 'orange', 'reply.txt'];
  const { screen } = Terminal.run(folder.write({ 'reply.txt': 'One of them joins in.' }), args, (terminal) => {
    terminal.type('UNDERGROUND IFs that join', '1').choose('Every question', 'Go on');
  });
  expect(screen).toContain('One of them joins in.');
  expect(folder.yaml('turn-01/umpire.yaml').commit).toEqual({ town: 1 });
});

test('coin sends the posts to webhooks that were entered at a prompt', async () => {
  // The terminal is driven synchronously, so the server needs a process of its own.
  const serve = `require('./test/support/discord').startDiscord().then((discord) => {
    process.send(['1', '2', '3'].map(discord.webhook));
    process.on('message', () => process.send(discord.messages.map(({ channel, content }) => ({ channel, content }))));
  })`;
  const server = spawn(process.execPath, ['--import', 'tsx', '-e', serve], { cwd: ROOT, stdio: [0, 1, 2, 'ipc'] });
  try {
    const [addresses] = await once(server, 'message');
    const folder = hamlet();
    const { screen } = guided(folder, (terminal) => {
      terminal.choose(NEXT, 'More').choose('More', 'Choose how posts').choose('How do', 'coin sends');
      terminal.type('public', 'not an address').accept('Try again');
      for (const address of addresses) terminal.type('webhook', address);
      terminal.accept('Send').accept('Paste the orders of RED').paste('1. Logistics\nActivate all');
      terminal.accept('Send 1 message').choose(NEXT, 'Remind').accept('Paste the orders of ORANGE').paste('Pass');
      terminal.accept('Send 1 message').accept('Proofread').accept('Play turn 1').accept('Send');
      expect(terminal.next()).toContain('● Paste the orders of RED');
      terminal.choose(NEXT, 'More').choose('More', 'Choose how posts');
      expect(terminal.next()).toContain('● coin sends');
      terminal.choose('How do', 'I paste them into mail').choose('forgets the webhooks', 'Leave');
    });
    expect(screen).not.toContain('s3cret');
    server.send('messages');
    const [messages] = await once(server, 'message');
    const channelsOf = (pattern) =>
      messages.filter(({ content }) => pattern.test(content)).map(({ channel }) => channel);
    expect(channelsOf(/RED \(red-1\): LOGISTICS[\s\S]*No warnings/)).toEqual(['2']);
    expect(channelsOf(/^# Hamlet: turn 1$/m)).toEqual(['1']);
  } finally {
    server.kill();
  }
});

describe('outside a campaign', () => {
  test('those below the folder and those opened lately are offered', () => {
    const [home, far] = [new Folder(), hamlet()];
    home.must(0, 'new', join('games', 'near'));
    guided(far, () => undefined);
    guided(home, (terminal) => {
      expect(terminal.next()).toContain(`● Open ${far.dir}\n`);
      terminal.choose('Which campaign', `Open ${home.path('games/near')}`);
    });
  });

  test("nothing in coin's own installation is offered or accepted", () => {
    Terminal.run(new Folder(ROOT), [], (terminal) => {
      expect(terminal.next()).not.toContain(ROOT);
      terminal.choose('Which campaign', 'Start a new').accept('balanced');
      expect(terminal.next()).not.toContain(ROOT);
      terminal.type('which folder', join(ROOT, 'mine'));
      expect(terminal.next()).toContain('outside coin itself');
      terminal.stop();
    });
  });

  test('without a terminal, coin prints the help', () => {
    expect(new Folder().coin().all).toContain('Usage: coin');
  });
});
