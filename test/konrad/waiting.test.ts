import { toMarkdown } from '../../src/report/markdown';
import { campaign, day, HEXES, rsusOf, type Scene, WIN } from './table';

/** The base force on each side. */
const ATTACK: Scene = {
  at: { GA: 'G1', SA: 'S1' },
  german: { GA: { move: 'S1', reserve: 'GAj' } },
  soviet: { SA: { reserve: ['SAt', 'SAj'] } },
};
const SET_UP = { hexes: HEXES, 'set-up': true };

function fought(entry: object, rest: Partial<Scene> = {}): ReturnType<typeof day> {
  return day({ ...ATTACK, battles: { S1: entry }, ...rest });
}

/** All that one reader is given while the day waits. */
function seenBy(reader: string | undefined, { played }: ReturnType<typeof day>): string {
  const papers = played.papers.filter(({ privateTo }) => privateTo === undefined || privateTo === reader);
  const { events, requests, facts, report } = played;
  return [
    report,
    JSON.stringify([events, requests, facts]),
    ...papers.map(({ document }) => toMarkdown(document)),
  ].join('\n');
}

describe('the three waits', () => {
  test.each([
    [{}, 'umpire', ['weather', 'hexes', 'notes']],
    [{ hexes: HEXES }, 'umpire', ['set-up']],
    [
      SET_UP,
      'umpire',
      [
        'held',
        'other-points',
        'losses.GAt.armour',
        'losses.GAi.infantry',
        'losses.SAi.infantry',
        'disordered',
        'armour-recovery',
        'report',
      ],
    ],
  ])('with %j, %s is asked for %j', (entry, who, paths) => {
    const { requests } = fought(entry).played;
    expect(requests).toMatchObject([{ who, under: ['battles', 'S1'] }]);
    expect(requests[0].fields.map(({ path }) => path.join('.'))).toEqual(paths);
  });

  test('an RSU of both arms may be ruled a tank RSU, and the question does not show whether it is in reserve', () => {
    const mixed = campaign(
      {},
      { GA: { side: 'german', rsus: { ...rsusOf('GA'), GAj: { infantry: 500, armour: 9 } } } },
    );
    const [fights, rests] = ['GAi', 'GAj'].map(
      (reserve) => fought({}, { campaign: mixed, german: { GA: { move: 'S1', reserve } } }).played.requests,
    );
    expect(fights[0].fields.map(({ path }) => path.join('.'))).toEqual(['weather', 'hexes', 'notes', 'tank.GAj']);
    expect(rests).toEqual(fights);
  });

  test.each([
    [{ hexes: HEXES.slice(1) }, 'this lists 5'],
    [{ hexes: [HEXES[1], ...HEXES.slice(1)] }, 'with a repeat'],
    [{ 'set-up': true }, 'chosen before the defender sets up'],
    [{ hexes: HEXES, held: 2 }, 'after the defender has set up'],
    [{ ...WIN, held: 7 }, 'held'],
    [{ ...WIN, disordered: 'SBi' }, 'SBi is not in the battle'],
  ])('%j is refused', (entry, message) => {
    expect(() => fought(entry)).toThrow(message);
  });

  test('each hex is 100 points, added to the rest', () => {
    const after = fought({ ...WIN, held: 4, 'other-points': -30 });
    expect(after.all('result')).toMatchObject([{ points: 370, level: 'minor-loss' }]);
  });
});

test('no player is briefed, or told to set up, before the umpire has been asked for the weather', () => {
  expect(fought({}).played.papers.map(({ privateTo }) => privateTo)).toEqual(['umpire']);
});

test.each([[{ hexes: HEXES }], [SET_UP]])('with %j, every briefing names the players who must meet', (entry) => {
  const { papers } = fought(entry, { at: { GA: { at: 'G1', commander: 'Ann' }, SA: 'S1' } }).played;
  expect(papers).not.toEqual([]);
  for (const { document } of papers) expect(toMarkdown(document)).toContain('Ann against Soviet HQ');
});

describe('before the defender has set up', () => {
  const OTHER = {
    german: { GA: { move: 'S1', attach: 'tigers' } },
    soviet: { SA: { reserve: 'all', attach: 'guns' } },
  };

  test.each([[{}], [{ hexes: HEXES }]])(
    "with %j, nothing that a side is given depends on the other's RSUs",
    (entry) => {
      const usual = fought(entry);
      expect(seenBy('german', fought(entry, { soviet: OTHER.soviet }))).toBe(seenBy('german', usual));
      expect(seenBy('soviet', fought(entry, { german: OTHER.german }))).toBe(seenBy('soviet', usual));
      expect(seenBy(undefined, fought(entry, OTHER))).toBe(seenBy(undefined, usual));
    },
  );

  test('nor is it told that a defender could not attack with every RSU in reserve', () => {
    const soviet = { SA: { move: 'G1', reserve: 'all' } };
    expect(seenBy('german', fought({}, { soviet, first: 'soviet' }))).not.toContain('in reserve');
  });

  test.each([
    ['german', ['GAt', 'GAi']],
    ['soviet', ['SAi']],
    ['umpire', ['GAt', 'GAi', 'SAi']],
  ])('%s is briefed on %j, the weather and the notes, and not on the hexes', (reader, rsus) => {
    const entry = { hexes: HEXES, weather: 'Thick fog', notes: 'The bridge is mined' };
    const seen = seenBy(reader, fought(entry, { notes: ['The river is frozen'] }));
    expect(seen.match(/[GS]A[tij]/g)).toEqual(rsus);
    for (const text of ['Thick fog', 'The bridge is mined', 'The river is frozen']) expect(seen).toContain(text);
    for (const hex of HEXES) expect(seen).not.toContain(hex);
  });
});

test('after the set-up, one public briefing has the hexes, the levels and all committed RSUs', () => {
  const { papers } = fought({ ...SET_UP, weather: 'Thick fog' }).played;
  expect(papers.map(({ privateTo }) => privateTo)).toEqual([undefined]);
  const text = toMarkdown(papers[0].document);
  expect(text.match(/[GS]A[tij]/g)).toEqual(['GAt', 'GAi', 'SAi']);
  for (const part of [...HEXES, 'Thick fog', 'needs 600 points']) expect(text).toContain(part);
});

test("the map of a waiting day has the day's moves, and not the night's", () => {
  const german = { ...ATTACK.german, GB: { 'night-attack': 'T1' } };
  const { outcome } = fought({}, { at: { ...ATTACK.at, GB: 'H1' }, german }).played;
  expect(outcome.interim.units.map(({ at }) => at.id)).toEqual(['S1', 'H1', 'S1']);
});

describe('what has been told stands', () => {
  const NIGHT: Partial<Scene> = {
    at: { ...ATTACK.at, GB: 'H1', SB: 'T1', SC: 'S2', SD: 'S2', SE: 'T1' },
    german: { ...ATTACK.german, GB: { 'night-attack': 'T1' } },
    rolls: { 'morale-SCi-SA': 1 },
  };
  const told = fought(WIN, NIGHT).played;

  test.each<[string, object, Partial<Scene>]>([
    ['result in S1', { held: 5 }, {}],
    ['result in S1', { losses: { SAi: { infantry: 1 } } }, {}],
    ['result in S1', { disordered: 'GAi' }, {}],
    ['hexes in S1', { hexes: ['1,1', ...HEXES.slice(1)] }, {}],
    ['battle in S1', { tank: { GAi: true } }, {}],
    ['retreat by day', {}, { rolls: { 'morale-SCi-SA': 10 } }],
    ['movement by night', {}, { at: { ...NIGHT.at, GB: 'G1' } }],
  ])('while a night battle waits, the %s cannot change by %j %j', (name, entry, rest) => {
    expect(told.status).toBe('waiting');
    const was = told.facts.find((fact) => fact.name === name);
    const now = fought({ ...WIN, ...entry }, { ...NIGHT, ...rest }).played.facts.find((fact) => fact.name === name);
    expect([now.binding, now.value === was.value]).toEqual([true, false]);
  });

  test('another initiative roll cannot unmake a battle', () => {
    const moves = (first) => day({ ...ATTACK, soviet: { SA: { move: 'G1' } }, first }).played.facts;
    expect(moves('german')).toMatchObject([{ name: 'movement by day', value: 'GA G1-S1', binding: true }]);
    expect(moves('soviet')).toMatchObject([{ name: 'movement by day', value: 'SA S1-G1', binding: true }]);
  });
});

describe('tank RSUs', () => {
  test.each([
    [{ infantry: 500, armour: 40 }, 200],
    [{ infantry: 500, armour: 501 }, 600],
    [{ infantry: 500, armour: 40, tank: true }, 600],
    [{ infantry: 500, armour: 501, tank: false }, 200],
  ])('a second RSU of %j puts Minor Loss at %i', (GAi, points) => {
    const GA = { side: 'german', rsus: { GAt: { armour: 100 }, GAi, GAj: { infantry: 500 } } };
    expect(fought({}, { campaign: campaign({}, { GA }) }).levels[0]).toBe(points);
  });

  test('attached tanks change nothing in the levels', () => {
    const after = fought({}, { german: { GA: { move: 'S1', reserve: 'GAj', attach: 'tigers' } } });
    expect([after.levels[0], after.all('battle')[0].attackers[0].attachments]).toEqual([200, ['tigers']]);
  });
});

describe('attachments', () => {
  const attach = ['guns', 'rockets', 'planes'];

  test.each<[string, Scene['at'], string[]]>([
    ['SA', { SA: 'S1' }, attach],
    ['SB', { SB: 'S1' }, ['rockets', 'planes']],
    ['MA', { MA: { at: 'S1', replaced: 'SA' } }, ['planes']],
  ])('%s at %j takes %j', (dsu, at, taken) => {
    const after = day({ at: { GA: 'G1', ...at }, german: { GA: { move: 'S1' } }, soviet: { [dsu]: { attach } } });
    expect(after.all('battle')[0].defenders[0].attachments).toEqual(taken);
  });

  test('each goes to the first DSU that can have it', () => {
    const planes = { attach: 'planes' };
    const after = day({ at: { SA: 'S1', SB: 'S2' }, soviet: { SC: planes, SB: planes, SA: planes } });
    expect(after.all('skipped').map(({ dsu, reason }) => [dsu, reason])).toEqual([
      ['SC', 'gone'],
      ['SA', 'taken'],
    ]);
  });
});

test('committing some RSUs puts the others in reserve, where they rest and do not raise the levels', () => {
  const at = { ...ATTACK.at, GA: { at: 'G1', rsus: { GAj: { infantry: 400 } } } };
  const after = fought(WIN, { at, german: { GA: { move: 'S1', commit: ['GAt', 'GAi'] } } });
  expect(after.all('battle')[0].attackers[0].rsus.map(({ rsu }) => rsu)).toEqual(['GAt', 'GAi']);
  expect([after.levels, after.rsu('GAj')]).toEqual([[200, 400, 600, 1000], { infantry: 410 }]);
});

test("the set-up is owed by the defender's player", () => {
  const at = { GA: 'G1', SA: { at: 'S1', commander: 'Olga' } };
  expect(fought({ hexes: HEXES }, { at }).played.report).toContain("**Olga:** the defender's set-up");
});

test("a night battle is offered the day's weather", () => {
  const at = { ...ATTACK.at, GB: 'H1', SB: 'T1' };
  const german = { ...ATTACK.german, GB: { 'night-attack': 'T1' } };
  const [{ under, fields }] = fought({ ...WIN, weather: 'Sleet' }, { at, german }).played.requests;
  expect([under, fields[0]]).toMatchObject([['battles', 'T1'], { path: ['weather'], suggested: 'Sleet' }]);
});

test('losses that nobody entered are not published as none', () => {
  const { report } = fought({ ...WIN, losses: { GAt: { armour: 0 } } }).played;
  expect(report).toMatch(/GAt \| nothing.*GAi \| not given/s);
});
