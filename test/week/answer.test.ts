import { readAnswer } from '../../src/engine/answers';
import { ATTACK, CAMPAIGN, hamlet, orders } from '../support/hamlet';

describe('what is typed', () => {
  const strength = { type: 'strength', path: [], label: '', most: 90 };
  const ifs = { ...strength, most: 100, count: 3, words: [{ value: 'destroyed' }, { value: 'survived' }] };
  const choices = [{ value: 'town', label: 'Бáзар' }, { value: 'hill' }];

  test.each([
    [strength, '85%', 85],
    [strength, ' 85 % ', 85],
    [strength, '11/13', 84.62],
    [strength, '0/4', 0],
    [{ ...strength, count: 3 }, '0 55%, 1/2', [0, 55, 50]],
    [{ ...strength, count: 2 }, '[0, 1/4]', [0, 25]],
    [{ type: 'choice', choices }, 'бáзар', 'town'],
    [{ type: 'choices', choices }, 'Hill, town', ['hill', 'town']],
    [{ type: 'choices', choices, none: 'nobody' }, 'none', 'nobody'],
    [{ type: 'number', least: 0, words: [{ value: 'all' }] }, 'ALL', 'all'],
    [{ type: 'text', count: 2 }, '12,7 crossroads, 3,4', ['12,7 crossroads', '3,4']],
    [{ type: 'text', count: 2 }, 'mill, east; ford', ['mill, east', 'ford']],
    [ifs, '2 destroyed', ['destroyed', 'destroyed', 'survived']],
    [ifs, 'all Destroyed', ['destroyed', 'destroyed', 'destroyed']],
    [ifs, 'destroyed 70% survived', ['destroyed', 70, 'survived']],
    [ifs, '30, the rest survived', [30, 'survived', 'survived']],
    [{ type: 'choices', choices }, 'hill town', ['hill', 'town']],
    [{ type: 'choices', choices }, 'all but hill', ['town']],
    [{ type: 'number', least: 1, most: 10, count: 2 }, '3 10', [3, 10]],
    [{ type: 'yes-no' }, 'No', false],
    [{ type: 'text' }, 'a: b # c', 'a: b # c'],
  ])('%#: is read', (field, typed, answer) => {
    expect(readAnswer(field, typed)).toEqual(answer);
  });

  test.each([
    [ifs, 'destroyed'],
    [ifs, '1 survived'],
    [ifs, '2 destroyed, 2 survived'],
    [strength, '95'],
    [strength, '13/11'],
    [strength, '1/0'],
    [strength, '85,5'],
    [strength, ''],
    [{ ...strength, count: 2 }, '5'],
    [{ type: 'choice', choices }, 'camp'],
    [{ type: 'number', least: 0, most: 3 }, '4'],
    [{ type: 'number', least: 0 }, '1.5'],
    [{ type: 'yes-no' }, 'perhaps'],
  ])('%#: is refused with what to give', (field, typed) => {
    expect(() => readAnswer(field, typed)).toThrow('Give');
  });
});

describe('answer --set', () => {
  const MINE = '# my own remark\nnotes:   The server was down.   # Saturday\n';
  const waiting = hamlet().write({ ...orders(1, ATTACK), 'turn-01/umpire.yaml': MINE });
  beforeAll(() => {
    waiting.must(0, 'answer', '--set', 'battles.red-2=manual');
    expect(waiting.has('turn-01/frozen.yaml')).toBe(false);
    waiting.must(3, 'resolve');
  });

  test('takes a result piece by piece, and the turn waits until it is whole', () => {
    const folder = waiting.copy();
    const said = folder.must(3, 'answer', '--set', 'battles.red-2.units.1a=85%', 'battles.red-2.units.1B=1/2');
    expect(said).toContain('battles.red-2.ifs.L1');
    expect(folder.read('turn-01/umpire.yaml')).toBe(`${MINE}battles:\n  red-2: manual\n`);

    folder.must(0, 'answer', '--set', 'battles.red-2.ifs.L1=0,0,0,0', '--set', 'notes+=Replayed, #2');
    folder.must(0, 'answer', '--set', 'battles.red-2.units.1A=9/13');
    expect(folder.yaml('turn-01/umpire.yaml')).toEqual({
      notes: ['The server was down.', 'Replayed, #2'],
      battles: { 'red-2': { units: { '1A': 69.24, '1B': 50 }, ifs: { L1: [0, 0, 0, 0] } } },
    });
    expect(folder.has('turn-01/unfinished-answers.txt')).toBe(false);
    folder.must(0, 'resolve');
    expect(folder.yaml('turn-02/state.yaml').red.units).toMatchObject({ '1A': { sp: 7 }, '1B': { sp: 5 } });
    expect(folder.must(2, 'answer', '1', '--set', 'rolls.red-2=4')).toContain('Turn 1 is resolved');
  });

  test.each([
    ['battles.red-2.units.1A=120%', 'battles.red-2.units.1A: "120%" does not fit'],
    ['batles.red-2=late', 'Did you mean "battles"?'],
    ['rolls.red-2=9', 'rolls.red-2: This roll is 1d6'],
    ['battles.red-2', 'is not PATH=VALUE'],
  ])('refuses %s and writes nothing', (setting, message) => {
    const before = waiting.contents();
    expect(waiting.must(2, 'answer', '--set', 'notes=Changed', setting)).toContain(message);
    expect(waiting.contents()).toEqual(before);
  });

  test('asks for no zeroes, and a group of values joins what was kept', () => {
    const folder = hamlet().write(orders(1, '{march: {units: [1A, 1B], to: town}}', 'pass, {offensive: town}'));
    folder.write({ 'campaign.yaml': CAMPAIGN.replace(/1A: .*/, '1A: {toe: {BMP-2: 8, BRDM-2: 2}}') });
    folder.must(0, 'answer', '--set', 'battles.orange-2=manual');
    folder.must(3, 'resolve');
    const set = (status, ...settings) =>
      folder.must(status, 'answer', '--set', ...settings.map((each) => `battles.orange-2.${each}`));
    set(3, 'outposts=held');
    const lacking = set(3, 'vehicles-lost.1A={BMP-2: 3}');
    expect(lacking).toContain('units.1B');
    expect(lacking).not.toMatch(/outposts|BRDM|1A|objectives.orange/);
    set(0, 'losses=1A', 'objectives.red=yes');
    folder.must(0, 'resolve');
    expect(folder.yaml('turn-02/state.yaml').red.units).toMatchObject({ '1A': { sp: 7 }, '1B': { sp: 10 } });
  });

  test('defaults a side, and takes the default out again', () => {
    const folder = hamlet();
    expect(folder.must(3, 'answer')).toContain('defaulted.red.activate');
    folder.must(0, 'answer', '--set', 'defaulted.orange.reason=ill: back on the 5th', 'rolls.red-2=4');
    expect(folder.yaml('turn-01/umpire.yaml').defaulted).toEqual({ orange: { reason: 'ill: back on the 5th' } });
    folder.must(0, 'answer', '--set', 'defaulted.orange=');
    expect(folder.read('turn-01/umpire.yaml')).toBe('rolls:\n  red-2: 4\n');
  });
});

test("only a campaign's first briefing has the rules of engagement", () => {
  const folder = hamlet().write(orders(1, ATTACK));
  const brief = (turn, battle) => {
    folder.must(0, 'answer', '--set', `battles.${battle}=manual`);
    folder.must(3, 'resolve');
    return folder.read(`turn-0${turn}/briefing-${battle}.md`);
  };
  expect(brief(1, 'red-2')).toContain('Entering a mosque');
  folder.must(0, 'answer', '--set', 'battles.red-2.losses=none');
  folder.must(0, 'resolve');
  folder.write(orders(2, '{assault: town}'));
  expect(brief(2, 'red-1')).not.toContain('mosque');
});
