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
    terminal.choose('How is it answered', 'Enter the result').type('1A', '130');
    expect(terminal.next()).toContain('"130" does not fit');
    terminal.type('1A', '85%').type('1B', '11/13').stop();
  });
  expect(first.status).toBe(3);
  expect(folder.read('turn-01/briefing-red-2.md')).toContain('ASSAULT');
  expect(folder.yaml('turn-01/umpire.yaml')).toEqual({
    defaulted: { orange: { reason: 'no orders by the deadline' } },
    battles: { 'red-2': 'manual' },
  });

  const second = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.type('L1', '0 0 0 0').type('multiplied', '').tick('Rules of engagement', 'mosque');
    terminal.type('Civilians', '').type('Civilian vehicles', '').type('link', '');
    terminal.choose('Record these', 'What is left of 1A').type('1A', '60').choose('Record these', 'Record them');
  });
  expect(second.status).toBe(0);
  expect(folder.yaml('turn-01/umpire.yaml').battles).toEqual({
    'red-2': { units: { '1A': 60, '1B': 84.62 }, ifs: { L1: [0, 0, 0, 0] }, roe: ['mosque'] },
  });
  expect(folder.has('turn-02')).toBe(false);
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml').red.units).toMatchObject({ '1A': { sp: 6 }, '1B': { sp: 8 } });
});

test('a result that the rules refuse is not recorded, and only the answer that is picked is asked again', () => {
  const folder = hamlet().write(orders(1, '{march: {units: [1A], to: town}}', 'pass, {offensive: town}'));
  folder.must(0, 'answer', '--set', 'battles.orange-2=manual');
  folder.must(3, 'resolve');
  const { status } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('How is it answered', 'Enter the result').choose('outposts', 'held').type('1A', '90');
    const count = Number(/\[(\d+) percentage/.exec(terminal.next())[1]);
    terminal.type('L1', '50 '.repeat(count)).yesOrNo('RED', true).yesOrNo('ORANGE', true);
    terminal.type('multiplied', '').tick('Rules of engagement').type('Civilians', '').type('Civilian vehicles', '');
    terminal.type('link', '').choose('Record these', 'Record them');
    expect(terminal.next()).toContain('Which answer needs changing?');
    expect(folder.yaml('turn-01/umpire.yaml').battles).toEqual({ 'orange-2': 'manual' });
    terminal.choose('Which answer', 'Whether ORANGE').yesOrNo('ORANGE', false).choose('Record these', 'Record them');
  });
  expect(status).toBe(0);
  expect(folder.yaml('turn-01/umpire.yaml').battles['orange-2']).toMatchObject({
    outposts: 'held',
    objectives: { red: true, orange: false },
  });
});
