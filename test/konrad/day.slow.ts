import { Folder } from '../support/cli';
import { Terminal } from '../support/terminal';

const GERMAN = `Hi Sam,

3rd Panzer: attack Tata, keep PG394 in reserve, attach Stukas
6PZ attacks B2 at night
Everyone else holds

Thanks!`;
const SOVIET = '80GD: reserve 230R, attach at-guns, retreat to C2 if beaten\n41GD moves to C1\n';
const HEXES = 'castle, lake road, 27/9 crossroads, station, quarry, hill 240';

test('a day with two battles is played from messages and a terminal, tells each side only its own, and replays', () => {
  const desk = Folder.with({ 'german.txt': GERMAN, 'soviet.txt': SOVIET });
  desk.must(0, 'new', 'relief', '--scenario', 'konrad-relief');
  const folder = desk.in('relief');
  expect(folder.must(0, 'take', '--side', 'german', '../german.txt')).toContain('No warnings');
  folder.must(0, 'take', '--side', 'soviet', '../soviet.txt');

  let round = 0;
  /** Which of `words` each side's post, with the public one, gives away now. A receipt only repeats its own orders. */
  const posted = (...words) => {
    const out = `post-${++round}`;
    folder.must(0, 'post', '--out', `../${out}`);
    const files = Object.entries(desk.in(out).contents()).filter(([name]) => !/\.png$|receipt/.test(name));
    const seenBy = (side) => files.filter(([name]) => name.startsWith('public') || name.startsWith(side)).join();
    return ['german', 'soviet'].map((side) => words.filter((word) => seenBy(side).includes(word)));
  };
  const answer = (status, drive) => expect(Terminal.run(folder, ['answer'], drive).status).toBe(status);
  const SECRETS = ['PR6', 'Stukas', '217R', 'Anti-Tank', 'Thick fog', 'quarry', 'Night battle'];

  answer(3, (terminal) => terminal.choose('freezes', 'Begin the turn').stop());
  expect(posted(...SECRETS)).toEqual([[], []]);

  answer(3, (terminal) =>
    terminal.type('weather', 'Thick fog').type('hexes', HEXES).choose('Record these', 'Record them').stop(),
  );
  expect(posted(...SECRETS)).toEqual([
    ['PR6', 'Stukas', 'Thick fog'],
    ['217R', 'Anti-Tank', 'Thick fog'],
  ]);

  answer(3, (terminal) => terminal.yesOrNo('set-up', true).stop());
  expect(posted(...SECRETS)).toEqual([SECRETS.slice(0, -1), SECRETS.slice(0, -1)]);

  answer(3, (terminal) => {
    terminal.type('hexes that the attacker holds', 5).type('net points', 210).type('PR6', 14);
    terminal.type('that PG3', 55).type('217R', 9000);
    expect(terminal.next()).toContain('does not fit');
    terminal.type('217R', 210).tick('out of good order', '217R').choose('Record these', 'Record them').stop();
  });
  expect(posted('Germans take Tata', 'Night battle', 'PR11', '103R')).toEqual([
    ['Germans take Tata', 'Night battle'],
    ['Germans take Tata', 'Night battle'],
  ]);
  expect(folder.must(2, 'answer', '--set', 'battles.B1.disordered=PR6')).toContain('result in B1');

  answer(0, (terminal) => {
    terminal.type('weather', '').type('hexes', HEXES).choose('Record these', 'Record them').yesOrNo('set-up', true);
    terminal.type('hexes that the attacker holds', 2).type('net points', -40);
    while (terminal.next().includes('lost')) terminal.type('lost', '');
    terminal.tick('out of good order').choose('Record these', 'Add: whether the attacker gets');
    terminal.choose('armour replacements', 'no').choose('Record these', 'Record them');
  });
  folder.must(0, 'resolve');
  expect(folder.read('turn-01/report.md')).toContain('changed nothing');
  expect(folder.yaml('turn-02/state.yaml')).toMatchObject({
    owners: { B1: 'german', B2: 'soviet' },
    dsus: { '3PZ': { at: 'B1' }, '6PZ': { at: 'A2' }, '80GD': { at: 'C2' }, '41GD': { at: 'C1' } },
    rsus: { '217R': { infantry: 290, disordered: true } },
  });
  folder.must(0, 'replay');
}, 180_000);
