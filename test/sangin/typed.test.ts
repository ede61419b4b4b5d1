import { readAnswer } from '../../src/engine/answers';
import { BARE, fight, SKILLS, type Skirmish } from './support';

/** What a line at the first prompt of a live round puts into umpire.yaml. */
function typed(line: string, skirmish: Skirmish = {}) {
  const start = { sight: {}, state: { unmeasured: 'all' }, ...skirmish };
  const { outcome } = fight({ ...start, live: true });
  const entries = outcome.requests[0].line.read(line);
  return Object.fromEntries(entries.map(({ keys, value }) => [keys.join('.'), value]));
}

const SHOT = 'SPOT Z, SHOOT at Z';
const shelter = (cover: number, concealment: number) => ({
  'table.A-1.range': 'seen',
  'table.A-1.cover': cover,
  'table.A-1.concealment': concealment,
});

test.each([
  ['', { 'actions.A-1': 'done' }],
  ['s Z', { 'actions.A-1': 'SPOT Z' }],
  ['a, f Z.', { 'actions.A-1': 'SPOT Z, AIM, SHOOT at Z', 'table.A-1.ends': true }],
  ['spot Z and shoot Z', { 'actions.A-1': SHOT }],
  ['m 2', { 'actions.A-1': 'MOVE to "a new position" (2 AP)' }],
  ['move to house 2', { 'actions.A-1': expect.stringMatching(/^MOVE to "?house 2"?$/) }],
  ['fire into house 2', { 'actions.A-1': expect.stringMatching(/house 2"?$/) }],
  ['fire into the yard, 12"', { 'actions.A-1': expect.stringMatching(/the yard"?$/), 'table.A-1.range': 12 }],
  ['f Z 18.5', { 'actions.A-1': SHOT, 'table.A-1.range': 18.5 }],
  ['f Z c20', { 'actions.A-1': SHOT, ...shelter(20, 0) }],
  ['s Z, f Z, cover 20, concealment 10', { 'actions.A-1': SHOT, ...shelter(20, 10) }],
  ['s Z h10', { 'actions.A-1': 'SPOT Z', 'table.A-1.range': 'seen', 'table.A-1.concealment': 10 }],
  ['f Z roll 37 00', { 'actions.A-1': SHOT, 'rolls.spot-A-1': 37, 'rolls.shot-A-2': 100 }],
  [
    'f Z -10 thick smoke c20',
    { 'actions.A-1': SHOT, ...shelter(20, 0), 'modifiers.A-2': { amount: -10, reason: 'thick smoke' } },
  ],
])('"%s" is recorded in full', (line, entries) => {
  expect(typed(line)).toEqual(entries);
});

test.each([
  ['f Q', 'Q'],
  ['f Z 18 20', 'Write cover as c20'],
  ['s Z roll 1 2', 'more dice than there are checks'],
  ['f Z near Q', 'does not fit'],
  ['dance', 'no operation'],
])('"%s" is refused', (line, message) => {
  expect(() => typed(line)).toThrow(message);
});

test.each([...'CDEFGHIJKLMNOPQRSTUVWX'])('the id %s names a figure, whatever else the letter stands for', (id) => {
  const cards = { [id]: { side: 'red', initiative: 1, skills: SKILLS } };
  const actions = typed(`f ${id}`, { cards })['actions.A-1'];
  expect(actions).toBe(`SPOT ${id}, SHOOT at ${id}`);
  expect(fight({ cards, sight: { A: { [id]: 10 } }, blue: { A: `spot ${id}` } }).of('spot')).toHaveLength(1);
});

test('the question of whether an enemy sees the figure is answered on the line of its actions', () => {
  const known = { figures: { A: { spotted: 'confirmed' } } };
  expect(typed('s Z', known)).toEqual({ 'table.A.watcher': 'any', 'actions.A-1': 'SPOT Z' });
  expect(typed('unseen, s Z', known)).toEqual({ 'table.A.watcher': 'none', 'actions.A-1': 'SPOT Z' });
});

test('all that a spot check and its shot need is asked on one line, in a fixed order', () => {
  const skirmish = { cards: { A: { weapons: 'pistol' } }, umpire: { actions: { 'A-1': 'spot Z, shoot Z' } } };
  expect(typed('12 20 near B, Y', skirmish)).toEqual({
    ...shelter(20, 0),
    'table.A-1.range': 12,
    'table.A-1.near': ['B', 'Y'],
  });
  expect(typed('unseen', skirmish)).toEqual({ 'table.A-1.range': 'unseen' });
  expect(() => typed('c20', skirmish)).toThrow('range in inches');
});

test('the question of witnesses names those who are known, and blames the one id that does not fit', () => {
  const umpire = { table: { 'A-1': { cover: 0, concealment: 0 } } };
  const rolls = { 'shot-A-1': 10, 'injury-Z': 3 };
  const skirmish = { rules: BARE, state: { unmeasured: 'all' }, blue: { A: 'shoot Z' }, umpire, rolls };
  const [field] = fight(skirmish).requests[0].fields;
  expect(field.label).toBe('the witnesses who have Z in sight, besides A');
  expect(() => readAnswer(field, 'B A')).toThrow('"A" does not fit');
});

test('a full stop ends the activation after a failed spot check, but not after the table rules the action out', () => {
  const next = (table: object) => {
    const umpire = { actions: { 'A-1': 'spot Z, shoot Z' }, table: { 'A-1': { ends: true, ...table } } };
    const skirmish = { sight: {}, state: { unmeasured: 'all' }, rolls: { 'spot-A-1': 99 }, umpire, live: true };
    return fight(skirmish).requests[0].what;
  };
  expect(next({ range: 'seen', concealment: 0 })).toContain('(B-1)');
  expect(next({ range: 'unseen' })).toContain('(A-3)');
});
