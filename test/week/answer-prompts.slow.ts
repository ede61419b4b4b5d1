import { ATTACK, CAMPAIGN, hamlet, orders } from '../support/hamlet';
import { Terminal } from '../support/terminal';

test('one session goes from missing orders to a result, and a stop in the middle loses nothing', () => {
  const folder = hamlet().write({ 'campaign.yaml': `${CAMPAIGN}battles: ask\n`, ...orders(1, ATTACK) });
  folder.remove('turn-01/orange.yaml');

  const first = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('Orders are missing', 'Default ORANGE').type('Why the turn goes on', '');
    terminal.next();
    expect(folder.has('turn-01/frozen.yaml')).toBe(false);
    terminal.choose('freezes', 'Begin the turn').choose('How battle red-2', 'manual');
    terminal
      .choose('How is it answered', 'Give the time')
      .type('When', 'Saturday')
      .type('hosts', 'Kilo')
      .type('link', '');
    terminal.choose('How is it answered', 'Enter the result').tick('Who lost', '1A', '1B', 'L1').type('1A', '130');
    expect(terminal.next()).toContain('"130" does not fit');
    terminal.type('1A', '85%').type('1B', '11/13').stop();
  });
  expect(first.status).toBe(3);
  expect(folder.read('turn-01/briefing-red-2.md')).toMatch(/ASSAULT[\s\S]*Time:.* Saturday\n.*Host:.* Kilo/);
  expect(folder.yaml('turn-01/umpire.yaml')).toEqual({
    defaulted: { orange: { reason: 'no orders by the deadline' } },
    battles: { 'red-2': 'manual' },
    schedule: { 'red-2': { time: 'Saturday', host: 'Kilo' } },
  });

  const second = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.type('L1', '3 destroyed').choose('Record these', 'Add: rules of engagement').tick('Rules of', 'mosque');
    terminal.choose('Record these', 'What is left of 1A').type('1A', '60').choose('Record these', 'Record them');
  });
  expect(second.status).toBe(0);
  expect(folder.yaml('turn-01/umpire.yaml').battles).toEqual({
    'red-2': {
      units: { '1A': 60, '1B': 84.62 },
      ifs: { L1: ['destroyed', 'destroyed', 'destroyed', 'survived'] },
      roe: ['mosque'],
    },
  });
  expect(folder.has('turn-02')).toBe(false);
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml').red.units).toMatchObject({ '1A': { sp: 6 }, '1B': { sp: 8 } });
});

function offensive() {
  const folder = hamlet().write(orders(1, '{march: {units: [1A], to: town}}', 'pass, {offensive: town}'));
  folder.must(0, 'answer', '--set', 'battles.orange-2=manual');
  folder.must(3, 'resolve');
  return folder;
}

test('only those who lost anything are asked about, and Esc goes back from every prompt', () => {
  const folder = offensive();
  expect(Terminal.run(folder, ['answer'], (terminal) => terminal.back('How is it answered')).status).toBe(3);
  const { status } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('How is it answered', 'Enter the result').back('outposts');
    terminal.choose('How is it answered', 'Enter the result').choose('outposts', 'taken').back('Who lost');
    terminal.choose('outposts', 'held').tick('Who lost', '1A').type('1A', '9').yesOrNo('RED', true);
    terminal.back('Record these').back('RED');
    expect(terminal.next()).toMatch(/1A.*\n.*9/);
    terminal.type('1A', '90').yesOrNo('RED', true).choose('Record these', 'Record them');
  });
  expect(status).toBe(0);
  const { ifs, ...rest } = folder.yaml('turn-01/umpire.yaml').battles['orange-2'];
  expect(rest).toEqual({ outposts: 'held', units: { '1A': 90 }, objectives: { red: true } });
  expect(new Set(ifs.L1)).toEqual(new Set(['survived']));

  // In a later run, Esc alone does not take it back.
  Terminal.run(folder, ['answer'], (terminal) => terminal.back('Every question').accept('Keep it'));
  expect(folder.yaml('turn-01/umpire.yaml').battles['orange-2']).toMatchObject(rest);

  // Once it is taken back, its answers outlast a stop, and the report says so.
  Terminal.run(folder, ['answer'], (terminal) => terminal.choose('Every question', 'Take back').stop());
  expect(folder.yaml('turn-01/umpire.yaml').battles).toEqual({ 'orange-2': 'manual' });
  Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('Record these', 'What is left of 1A').type('1A', '50').choose('Record these', 'Record them');
  });
  expect(folder.must(0, 'resolve')).toContain('took back an answer: the result of battle orange-2');
  expect(folder.yaml('turn-02/state.yaml').red.units['1A'].sp).toBe(5);
});

test('a link that the rules refuse is not recorded, and only that answer is asked again', () => {
  const folder = offensive();
  const { status } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('How is it answered', 'Enter the result').choose('outposts', 'abandoned');
    terminal.choose('Record these', 'Add: a link').type('link', 'the forum').choose('Record these', 'Record them');
    expect(terminal.next()).toContain('● A link');
    expect(folder.yaml('turn-01/umpire.yaml').battles).toEqual({ 'orange-2': 'manual' });
    terminal
      .choose('Which answer', 'A link')
      .type('link', 'https://example.org/1')
      .choose('Record these', 'Record them');
  });
  expect(status).toBe(0);
  expect(folder.yaml('turn-01/umpire.yaml').battles['orange-2']).toEqual({
    outposts: 'abandoned',
    report: 'https://example.org/1',
  });
});
