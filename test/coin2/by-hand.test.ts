import fc from 'fast-check';
import { SeededDice } from '../../src/core/dice';
import { coin2 } from '../../src/systems/coin2';
import { fielded } from '../../src/systems/coin2/rules/vehicles';
import { after, eventsOf, plain, run, type Turn } from './valley';

const marked = (turn: Turn, battles: object, more: object = {}): Turn => ({ ...turn, umpire: { battles, ...more } });

const phaseFacts = (turn: Turn): unknown => run(turn).facts.filter(({ name }) => /AIRSTRIKE|phases/.test(name));

/** 32 SP against 12 in RED's Doshi: 3:1, which kills 7 IFs for 4 SP. */
const ASSAULT: Turn = {
  units: { A: 'doshi', B: 'doshi', T: 'doshi' },
  spaces: { doshi: { active: { L1: 1, L1R: 1 } } },
  red: [{ assault: 'doshi' }],
};
const ASSAULT_SEEN = { units: { A: 70, B: 100, T: 50 }, ifs: { L1: 41, L1R: 40 } };

/** 30 SP against 10 + 10/2 in ORANGE's Doshi: 2:1, which kills 2 IFs for 6 SP. The scenario has 1 L2R and 2 L1. */
const OFFENSIVE: Turn = {
  units: { A: 'doshi', B: 'doshi 10 inactive' },
  spaces: { doshi: { underground: { L1: 5, L2R: 1 } } },
  orange: [{ offensive: 'doshi' }],
};
const OFFENSIVE_SEEN = { units: { A: 80, B: 90 }, ifs: { L1: [100, 100], L2R: 0 }, outposts: 'held' };

/** 9 SP against 10: 1:1, which kills 1 IF, so the scenario has 2. */
const CONVOY: Turn = {
  rp: [15, 1],
  units: { A: 'doshi' },
  convoys: { C1: { at: 'doshi' } },
  spaces: { doshi: { underground: { L1: 3 } } },
  orange: [{ ambush: { in: 'doshi', target: 'convoy' } }],
};
const trucksLost = (lost: number): object => ({
  'orange-1': { units: { A: 100 }, ifs: { L1: [100, 100] }, trucks: 8, 'trucks-lost': lost },
});

describe('a battle marked manual', () => {
  test('makes the turn wait, with lines that become a result once filled in', () => {
    const { status, requests } = run(marked(OFFENSIVE, { 'orange-1': 'manual' }));
    expect([status, requests.length, requests[0].under]).toEqual(['waiting', 1, ['battles']]);
    const lines = requests[0].lines
      .replace(/^( +[AB]:)/gm, '$1 90')
      .replace('L1:', 'L1: [0, 0]')
      .replace('L2R:', 'L2R: [75]')
      .replace('outposts:', 'outposts: taken')
      .replace('red:', 'red: no')
      .replace('orange:', 'orange: yes');
    const state = after({ ...OFFENSIVE, umpire: `battles:\n${lines.replace(/^/gm, '  ')}` });
    expect([state.red['sp-lost'], state.spaces.doshi]).toEqual([4, { active: { L1: 3, L2R: 1 } }]);
  });

  test('has a scaled list where the forces are too large, whose losses count as those of the whole', () => {
    const toe = { 'BMP-2': 20, 'BRDM-2': 4 };
    const large = { ...ASSAULT, campaign: { units: { A: { toe }, B: { toe }, T: { strength: 12 } } } };
    const waiting = run(marked(large, { 'red-1': 'manual' }));
    const [, scaled] = plain(waiting.papers[0].document.blocks).split('Scaled list, with a multiplier of 2');
    expect(scaled).toMatch(/A fields 10 BMP-2 and 2 BRDM-2[\s\S]*T fields 1 in 2[\s\S]*ORANGE fields 1 L1 IF/);
    expect(waiting.requests[0].fields.find(({ path }) => path[1] === 'multiplier').suggested).toBe(2);
    // 5 vehicles stand for 10 of A's 24, and ORANGE's one IF for both.
    const result = {
      'vehicles-lost': { A: { 'BMP-2': 5 } },
      units: { B: 100, T: 100 },
      ifs: { L1: 'destroyed', L1R: 'survived' },
      multiplier: 2,
    };
    const state = after(marked(large, { 'red-1': result }));
    expect([state.red.units.A.sp, state.spaces.doshi?.active]).toEqual([6, undefined]);
    expect(plain(run(marked(ASSAULT, { 'red-1': 'manual' })).papers[0].document.blocks)).not.toContain('Scaled');
  });

  test('gives away neither activate, redeploy nor a roll to come', () => {
    const secretive = (activate: string, to: string, roll: number): string => {
      const turn = marked({ ...CONVOY, turn: 3 }, { 'orange-1': 'manual' }, { rolls: { 'depletion-C1': roll } });
      const { report, events, requests, papers, facts } = run({
        ...turn,
        redFile: { activate, redeploy: { A: to } },
        orangeFile: { redeploy: { doshi: to }, commit: { [to]: 'all' } },
      });
      return JSON.stringify([report, events, requests, papers, facts]);
    };
    expect(secretive('all', 'altar', 1)).toBe(secretive('none', 'khost', 6));
  });

  test('has a briefing with forces, equipment, penalties and the simulated result', () => {
    const turn = marked(OFFENSIVE, { 'orange-1': 'manual' }, { penalties: { red: 'No ARVs, for scouting with them' } });
    const text = plain(run(turn).papers[0].document.blocks);
    for (const part of [
      '20% fuel',
      '3 IFs (2 L1 and 1 L2R)',
      '4 LMG teams',
      '3 DShK HMG teams',
      'T-62s',
      '120mm',
      'No ARVs, for scouting',
      'mosque',
      'no medics',
      'scout with support vehicles',
      'block a bridge',
      'ORANGE 2 IFs and RED 6 SP',
    ]) {
      expect(text).toContain(part);
    }
    expect(text).not.toMatch(/IED|81mm/);
  });

  test('is ignored, with a remark, if no such battle takes place', () => {
    const foiled = marked({ ...ASSAULT, spaces: {} }, { 'red-1': 'manual' });
    expect(run(foiled).report).toContain('no such battle takes place');
  });

  test('is refused if its order is no attack, lest the real battle be simulated', () => {
    const slip = /red-2 is PASS, which starts no battle. This turn has red-1/;
    expect(() => run(marked(ASSAULT, { 'red-2': 'manual' }))).toThrow(slip);
    expect(() => run(marked(ASSAULT, { 'red-1': 'manual' }, { forces: { 'red-2': { 'hold-back': 'A' } } }))).toThrow(
      slip,
    );
  });

  test('is briefed that the 1:1 row destroys a Convoy that is depleted already (F2)', () => {
    const turn = marked({ ...CONVOY, convoys: { C1: { at: 'doshi', depleted: true } } }, { 'orange-1': 'manual' });
    expect(plain(run(turn).papers[0].document.blocks)).toMatch(/depleted Convoy C1.*The Convoy would be destroyed/s);
  });
});

describe('the scenario', () => {
  test('has one IF more than the row kills before mountains, in proportion when defending', () => {
    // 32 SP against 40 in ORANGE's hands is 1:1: 4 IFs, halved in the mountains.
    const turn = {
      units: { A: 'khost', B: 'khost', T: 'khost' },
      spaces: { khost: { active: { L1: 5, L2: 2, L2R: 1 } } },
      red: [{ assault: 'khost' }],
    };
    expect(eventsOf(marked(turn, { 'red-1': 'manual' }), 'scenario')[0].ifs).toEqual({ L1: 3, L2: 1, L2R: 1 });
  });

  test("takes ORANGE's mix, and leaves out what RED holds back", () => {
    const mixed = marked(OFFENSIVE, { 'orange-1': 'manual' }, { forces: { 'orange-1': { mix: { L1: 3 } } } });
    expect(eventsOf(mixed, 'scenario')[0].ifs).toEqual({ L1: 3 });
    const seen = { units: { A: 50 }, ifs: { L1: 0, L1R: 0 }, multiplier: 3 };
    const { units } = after(
      marked(ASSAULT, { 'red-1': seen }, { forces: { 'red-1': { 'hold-back': ['B', 'T'] } } }),
    ).red;
    expect([units.A, units.B.sp, units.T.sp]).toEqual([undefined, 10, 12]);
  });
});

describe('from what was seen', () => {
  test('MUs keep SP by percentage, and an IF dies at 60% lost', () => {
    const { red, spaces, meter } = after(marked(ASSAULT, { 'red-1': ASSAULT_SEEN }));
    expect([red.units.A.sp, red.units.B.sp, red.units.T.sp, red['sp-lost']]).toEqual([7, 10, 6, 9]);
    expect([spaces.doshi, meter]).toEqual([{ active: { L1: 1 } }, 25]);
  });

  test('a damaged MU that comes out as it went in loses nothing', () => {
    const turn = { ...ASSAULT, units: { T: 'doshi 7' } };
    expect(after(marked(turn, { 'red-1': { ...ASSAULT_SEEN, units: { T: 58 } } })).red.units.T.sp).toBe(7);
  });

  test('a multiplier rounds up, and spare IF losses take a Base', () => {
    const turn = { ...ASSAULT, spaces: { doshi: { bases: 2, active: { L1: 1, L1R: 1 } } } };
    const seen = { ...ASSAULT_SEEN, ifs: { L1: 0, L1R: 0 }, multiplier: 1.5 };
    expect(after(marked(turn, { 'red-1': seen })).red['sp-lost']).toBe(14);
    expect(eventsOf(marked(turn, { 'red-1': seen }), 'bases-lost')[0]).toMatchObject({ by: 'battle', count: 1 });
  });

  test('ROE breaches count once a kind, civilians by fives, vehicles singly', () => {
    const seen = { ...ASSAULT_SEEN, roe: ['mosque', 'mosque', 'buildings'], civilians: 14, 'civilian-vehicles': 3 };
    expect(after(marked(ASSAULT, { 'red-1': seen })).meter).toBe(25 - 2 - 2 - 3);
    expect(after(marked({ ...ASSAULT, meter: 4 }, { 'red-1': seen })).result).toEqual({
      winner: 'orange',
      reason: 'meter',
    });
  });

  test.each([
    ['a failure costs the lowest IF', { objectives: { red: true, orange: false } }, 3, { L1: 4 }, 25],
    ['failure for both moves no meter', { objectives: { red: false, orange: false } }, 3, { L1: 4 }, 25],
    [
      'taken outposts double the loss',
      { outposts: 'taken', objectives: { red: false, orange: true } },
      6,
      { L1: 5 },
      24,
    ],
    ['abandoned ones double the matrix', { outposts: 'abandoned' }, 12, { L1: 5, L2R: 1 }, 24],
  ])('in an OFFENSIVE %s', (_, more, lost, active, meter) => {
    const state = after(marked(OFFENSIVE, { 'orange-1': { ...OFFENSIVE_SEEN, ...more } }));
    expect([state.red['sp-lost'], state.spaces.doshi, state.meter]).toEqual([lost, { active }, meter]);
  });

  test.each([
    [3, { at: 'doshi', depleted: false }, 0, 2, 25],
    [4, { at: 'doshi', depleted: true }, 3, 3, 24],
    [6, undefined, 6, 3, 24],
  ])('%i of 8 trucks lost decide the Convoy', (lost, convoy, loot, ifs, meter) => {
    const { red, orange, spaces, ...state } = after(marked(CONVOY, trucksLost(lost)));
    expect([red.convoys.C1, orange.rp, spaces.doshi.active, state.meter]).toEqual([
      convoy,
      3 + loot,
      { L1: ifs },
      meter,
    ]);
  });

  test('half the trucks of a depleted Convoy destroy it for 3 RP', () => {
    const { red, orange } = after(
      marked({ ...CONVOY, convoys: { C1: { at: 'doshi', depleted: true } } }, trucksLost(4)),
    );
    expect([red.convoys, orange.rp]).toEqual([{}, 3 + 3]);
  });
});

describe('an impossible result is refused', () => {
  const assault = (more: object): Turn => marked(ASSAULT, { 'red-1': { ...ASSAULT_SEEN, ...more } });
  const offensive = (more: object): Turn => marked(OFFENSIVE, { 'orange-1': { ...OFFENSIVE_SEEN, ...more } });
  const chosen = (turn: Turn, name: string, forces: object): Turn =>
    marked(turn, { [name]: 'manual' }, { forces: { [name]: forces } });
  test.each<[string, Turn, RegExp]>([
    ['an MU that was not there', assault({ units: { ...ASSAULT_SEEN.units, C: 10 } }), /C is not in the scenario/],
    ['an MU left out', assault({ units: { A: 10 } }), /what is left of B and T/],
    ['an MU that grew', { ...assault({}), units: { ...ASSAULT.units, A: 'doshi 6' } }, /went in at 60%/],
    ['an IF too many', assault({ ifs: { L1: [0, 0], L1R: 0 } }), /has 1 L1 IF, but the result lists 2/],
    ['objectives in an ASSAULT', assault({ objectives: { red: true } }), /no win or loss/],
    ['outposts in an ASSAULT', assault({ outposts: 'held' }), /Only an OFFENSIVE/],
    ['trucks without a Convoy', assault({ trucks: 4 }), /No Convoy/],
    ['no objectives in an OFFENSIVE', offensive({}), /who accomplished/],
    [
      'RED succeeding without its outposts',
      offensive({ outposts: 'taken', objectives: { red: true, orange: true } }),
      /were taken/,
    ],
    ['more trucks lost than set out', marked(CONVOY, trucksLost(9)), /Only 8 trucks/],
    ['a battle that was not declared', marked(ASSAULT, { 'red-2': ASSAULT_SEEN }), /no battle red-2.*has red-1/],
    ['a mix of the wrong size', chosen(OFFENSIVE, 'orange-1', { mix: { L1: 4 } }), /exactly 3/],
    ['a mix of IFs that are not there', chosen(OFFENSIVE, 'orange-1', { mix: { L2: 3 } }), /has 0 L2 IFs/],
    ['a mix in a defence', chosen(ASSAULT, 'red-1', { mix: { L1: 1, L1R: 1 } }), /only when it attacks/],
    ['holding back a defender', chosen(OFFENSIVE, 'orange-1', { 'hold-back': 'A' }), /only from an ASSAULT/],
    ['holding back everyone', chosen(ASSAULT, 'red-1', { 'hold-back': ['A', 'B', 'T'] }), /nobody to attack with/],
  ])('%s', (_, turn, message) => expect(() => run(turn)).toThrow(message));
});

describe('an AIRSTRIKE before the battle (H9)', () => {
  // 10 SP against 12. A roll of 2 in phase 1 gives RED control for its SUPPRESS and the 2:1 row, which costs 4 SP.
  // Rolled late, ORANGE keeps control: the same ratio, but the SUPPRESS has failed.
  const struck = (mark: unknown): Turn =>
    marked(
      {
        units: { A: 'doshi' },
        spaces: { doshi: { active: { L1: 4 } } },
        red: [{ airstrike: 'doshi' }, { suppress: 'doshi' }, { assault: 'doshi' }],
      },
      { 'red-3': mark },
      { rolls: { 'red-1': 2 } },
    );

  test('kills nothing and gives 12 airstrikes if the battle is fought by hand', () => {
    expect(eventsOf(struck('manual'), 'airstrike')).toEqual([]);
    expect(eventsOf(struck('manual'), 'scenario')[0]).toMatchObject({ airstrikes: 12, ifs: { L1: 4 } });
    const state = after(struck({ units: { A: 100 }, ifs: { L1: [100, 100, 100, 0] } }));
    expect(state.spaces.doshi).toEqual({ oppose: true, active: { L1: 3 } });
  });

  test('is rolled just before a late battle, and the phases stand', () => {
    const phases = (mark: string): unknown => phaseFacts(struck(mark));
    expect(phases('late')).toEqual(phases('manual'));
    expect(phases('simulated')).not.toEqual(phases('manual'));
    expect(eventsOf(struck('late'), 'battle')[0]).toMatchObject({ control: 'orange', sides: { orangeSp: 6 } });
    expect(eventsOf(struck('simulated'), 'battle')[0]).toMatchObject({ control: 'red', sides: { orangeSp: 6 } });
    expect([after(struck('late')).red.rp, after(struck('simulated')).red.rp]).toEqual([
      15 - 2 + 2 - 5 + 2 - 1,
      15 - 2 - 4 - 5 + 2 - 1,
    ]);
  });

  test('falls in its phase if the marked battle lapses', () => {
    const fled = {
      ...struck('manual'),
      orange: ['pass', 'pass', 'pass', { march: { to: 'khost', from: { doshi: 'all' } } }],
    };
    expect(after(fled).spaces.khost.active).toEqual({ L1: 2 });
  });

  test('is held on a LoC too, which takes no OPPOSE', () => {
    const red = [{ 'route-clearance': { loc: 'road', unit: 'A' } }, { airstrike: 'road' }];
    const turn = marked(
      { units: { A: 'altar' }, spaces: { road: { underground: { L1: 2 } } }, red },
      { 'red-1': 'manual' },
    );
    expect(eventsOf(turn, 'scenario')).toMatchObject([{ airstrikes: 12, ifs: { L1: 2 } }]);
    expect(plain(run(turn).papers[0].document.blocks)).not.toContain('OPPOSE');
    const fought = marked(turn, { 'red-1': { units: { A: 100 }, ifs: { L1: [0, 100] } } });
    expect(after(fought).spaces.road).toEqual({ active: { L1: 1 } });
  });

  test.each([{ battles: { 'red-2': 'manual' } }, { picks: { red: 'red-2', orange: 'none' } }])(
    'stays held, as published, when ORANGE then commits nobody: %j',
    (umpire) => {
      const monday: Turn = {
        units: { A: 'doshi' },
        spaces: { doshi: { active: { L1: 2 }, underground: { L2: 1 } } },
        red: [{ airstrike: 'doshi' }, { assault: 'doshi' }],
        orange: ['pass', { march: { to: 'khost', from: { doshi: { active: { L1: 2 } } } } }],
        orangeFile: { commit: { doshi: 'later' } },
        umpire,
      };
      const tuesday = { ...monday, umpire: { ...umpire, commit: { doshi: 'none' } } };
      expect(phaseFacts(tuesday)).toEqual(phaseFacts(monday));
      expect(after(tuesday).spaces).toEqual({
        doshi: { oppose: true, underground: { L2: 1 } },
        khost: { active: { L1: 2 } },
      });
    },
  );

  test('makes the briefing of a battle elsewhere provisional while it may yet fall', () => {
    // If the strike falls, the IF that marches to Nahrin dies first.
    const turn: Turn = {
      units: { A: 'doshi', B: 'nahrin' },
      spaces: { doshi: { active: { L1: 1, L2: 6 } }, nahrin: { active: { L2: 1 } } },
      red: [{ airstrike: 'doshi' }, { assault: 'doshi' }, { assault: 'nahrin' }],
      orange: ['pass', { march: { to: 'nahrin', from: { doshi: { active: { L1: 1 } } } } }],
      campaign: { battles: 'ask' },
    };
    const briefing = (marks: object): string => plain(run(marked(turn, marks)).papers[0].document.blocks);
    expect(briefing({ 'red-3': 'manual' })).toContain('Provisional: AIRSTRIKE red-1');
    expect(briefing({ 'red-2': 'simulated', 'red-3': 'manual' })).not.toContain('Provisional');
  });

  test('leaves the phases unfrozen and the roll unseen until the umpire decides', () => {
    const asked = { ...struck('manual'), campaign: { battles: 'ask' }, umpire: {} };
    expect([phaseFacts(asked), eventsOf(asked, 'airstrike')]).toEqual([[], []]);
    expect(run(asked).report).toContain('The phases are provisional');
  });
});

describe('several battles', () => {
  const three: Turn = {
    units: { A: 'doshi', B: 'nahrin', C: 'khost' },
    spaces: { doshi: { active: { L1: 1 } }, nahrin: { active: { L1: 1 } }, khost: { active: { L1: 1 } } },
    red: [{ assault: 'doshi' }, { assault: 'nahrin' }, { assault: 'khost' }],
    campaign: { battles: 'ask' },
  };
  const owed = (turn: Turn): string[] =>
    run(turn).requests.map(({ who, under, lines }) => `${who} ${under} ${lines.split(':')[0]}`);

  test('are asked about one by one while there are two', () => {
    expect(owed({ ...three, red: three.red?.slice(0, 2) })).toEqual(['umpire battles red-1', 'umpire battles red-2']);
  });

  test('go to picks when there are more; the same pick gives one, and the umpire may overrule', () => {
    expect(owed(three)).toEqual(['red picks red', 'orange picks orange']);
    expect(owed({ ...three, umpire: { picks: { red: 'red-2', orange: 'red-2' } } })).toEqual(['umpire battles red-2']);
    const picks = { red: 'red-2', orange: 'none' };
    expect(owed(marked(three, { 'red-2': 'simulated', 'red-3': 'manual' }, { picks }))).toEqual([
      'umpire battles red-3',
    ]);
    expect(() => run({ ...three, umpire: { picks: { red: 'orange-1' } } })).toThrow(/no battle orange-1 to pick/);
  });

  test('are provisional after an unfinished one in their space, and their forces then change', () => {
    const both = { ...OFFENSIVE, red: [{ assault: 'doshi' }] };
    const monday = marked(both, { 'orange-1': 'manual', 'red-1': 'manual' });
    expect(eventsOf(monday, 'awaited').map(({ after }) => after)).toEqual([[], ['orange-1']]);
    expect(plain(run(monday).papers[1].document.blocks)).toContain('Provisional');
    const forces = (turn: Turn): unknown => run(turn).facts.find(({ name }) => name === 'battle red-1')?.value;
    expect(forces(monday)).toBe('assault in doshi, A 10 SP against 5 L1, 1 L2R');
    expect(forces(marked(both, { 'orange-1': 'late', 'red-1': 'manual' }))).toBe(
      'assault in doshi, A 7 SP against 3 L1, 1 L2R',
    );
    expect(eventsOf(marked(both, { 'orange-1': 'manual' }), 'losses')).toEqual([]);
  });

  test('bind their forces only once a result rests on them', () => {
    const binding = (mark: unknown): unknown =>
      run(marked(ASSAULT, { 'red-1': mark })).facts.find(({ name }) => name === 'battle red-1')?.binding;
    expect([binding('manual'), binding(ASSAULT_SEEN)]).toEqual([false, true]);
  });
});

describe('what a waiting turn has published', () => {
  /** The facts that a later run would break, as `resolve` judges them. */
  const broken = (first: Turn, then: Turn): string[] => {
    const frozen = new Map(run(first).facts.map(({ name, value }) => [name, value]));
    return run(then).facts.flatMap(({ name, value, binding }) =>
      binding && (frozen.get(name) ?? value) !== value ? name : [],
    );
  };
  const two: Turn = {
    units: { A: 'doshi', B: 'nahrin' },
    spaces: { doshi: { active: { L1: 1 } }, nahrin: { active: { L1: 1 }, underground: { L2: 1 } } },
    red: [{ assault: 'doshi' }, { assault: 'nahrin' }],
  };
  const seen = { units: { A: 80 }, ifs: { L1: 0 } };
  const monday = marked(two, { 'red-1': 'manual' });

  test('stands when the result comes in', () => {
    expect(broken(monday, marked(two, { 'red-1': seen }))).toEqual([]);
  });

  test('keeps a simulated battle from being fought by hand, or with other IFs', () => {
    expect(broken(monday, marked(two, { 'red-1': 'manual', 'red-2': 'manual' }))).toEqual(['the progress of red-2']);
    expect(broken(monday, marked(two, { 'red-1': 'manual' }, { commit: { nahrin: 'all' } }))).toEqual([
      'the outcome of red-2',
    ]);
  });

  test('keeps a result from being changed', () => {
    const wednesday = (result: object): Turn => marked(two, { 'red-1': result, 'red-2': 'manual' });
    expect(broken(wednesday(seen), wednesday({ ...seen, units: { A: 90 } }))).toEqual(['the outcome of red-1']);
    expect(broken(wednesday(seen), wednesday({ ...seen, roe: 'mosque' }))).toEqual(['the outcome of red-1']);
  });

  test('takes a result only for the scenario that was briefed', () => {
    const forces = { forces: { 'red-1': { 'hold-back': 'T' } } };
    const fought = marked(ASSAULT, { 'red-1': { ...ASSAULT_SEEN, units: { A: 70, B: 90 } } }, forces);
    expect(broken(marked(ASSAULT, { 'red-1': 'manual' }), fought)).toEqual(['the scenario of red-1']);
    expect(broken(marked(ASSAULT, { 'red-1': 'manual' }, forces), fought)).toEqual([]);
  });

  test('is a position with the settled battles, and without the effects of the others', () => {
    const turn = marked({ ...two, orangeFile: { commit: { nahrin: 'all' } } }, { 'red-2': 'manual' });
    const { input } = run(turn);
    const { interim } = coin2.resolve(input, new SeededDice(''));
    expect(coin2.files.writeState(input.setup, interim).spaces).toEqual({ nahrin: two.spaces.nahrin });
  });
});

describe('an MU with a TOE', () => {
  const units = { T: { strength: 12, type: 'tank', toe: { 'T-62': 10, 'BTR-70': 2 } } };
  const turn = marked({ ...ASSAULT, units: { T: 'doshi 8' }, campaign: { units } }, { 'red-1': 'manual' });

  test('is briefed with what it fields, and asked about by its vehicles', () => {
    const { papers, requests } = run(turn);
    expect(plain(papers[0].document.blocks)).toContain('T fields 7 T-62 and 1 BTR-70.');
    expect(requests[0].fields.filter(({ type }) => type === 'number').slice(0, 2)).toMatchObject([
      { path: ['red-1', 'vehicles-lost', 'T', 'T-62'], most: 7 },
      { path: ['red-1', 'vehicles-lost', 'T', 'BTR-70'], most: 1 },
    ]);
  });

  test("is drawn by its type, with both sides' SP where they meet", () => {
    const { spaces } = coin2.views.board(run(turn).input);
    expect(spaces.filter(({ strengths }) => strengths)).toMatchObject([
      { id: 'doshi', strengths: ['8 SP', '12 SP'], counters: [{ symbol: 'armour' }, {}, {}] },
    ]);
  });

  test('never regains a vehicle as it loses SP, and has one while it has any SP', () => {
    const toes = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(toes, fc.integer({ min: 1, max: 40 }), (counts, strength) => {
      const unit = { strength, toe: counts.map((count) => ({ vehicle: '', count })) };
      let before = counts;
      for (let sp = strength; sp >= 1; sp--) {
        const now = fielded(unit, { sp });
        expect(now.every((count, kind) => count >= 0 && count <= before[kind]) && now.some(Boolean)).toBe(true);
        before = now;
      }
    });
    fc.assert(property, { seed: 62, numRuns: 60 });
  });
});

describe('choices in mid-turn', () => {
  const hidden: Turn = { ...ASSAULT, spaces: { doshi: { underground: { L1: 2 } } } };

  test('a commit in umpire.yaml replaces the sealed one, and later waits for it', () => {
    expect(
      after({ ...hidden, orangeFile: { commit: { doshi: 'all' } }, umpire: { commit: { Doshi: 1 } } }).spaces.doshi,
    ).toEqual({
      underground: { L1: 1 },
    });
    const later = { ...hidden, orangeFile: { commit: { doshi: 'later' } } };
    expect(run(later).requests).toMatchObject([{ who: 'orange', under: ['commit'] }]);
    expect(after({ ...later, umpire: { commit: { doshi: 'none' } } }).spaces.doshi).toEqual({ underground: { L1: 2 } });
  });

  test('so does a redeploy', () => {
    const later = {
      turn: 3,
      units: { A: 'doshi' },
      convoys: { C1: { at: 'altar' }, C2: { at: 'nahrin' } },
      redFile: { redeploy: 'later' },
    };
    const choices = [{ value: 'altar' }, { value: 'nahrin' }];
    expect(run(later).requests).toMatchObject([
      { who: 'red', under: ['redeploy'], fields: [{ path: ['red', 'A'], choices, suggested: 'altar' }] },
    ]);
    expect(after({ ...later, umpire: { redeploy: { red: { A: 'nahrin' } } } }).red.units.A.at).toBe('nahrin');
    expect(after({ ...later, umpire: { redeploy: { red: 'default' } } }).red.units.A.at).toBe('altar');
  });

  test('no commit can follow once ORANGE has seen ACTIVATE', () => {
    const waiting = { ...hidden, turn: 3, orangeFile: { redeploy: 'later' } };
    const fact = (turn: Turn): unknown => run(turn).facts.find(({ name }) => name.includes("ORANGE's redeployment"));
    expect(fact(waiting)).toMatchObject({ binding: true });
    expect(fact({ ...waiting, umpire: { redeploy: { orange: 'default' } } })).toEqual(fact(waiting));
    expect(fact({ ...waiting, umpire: { commit: { doshi: 'all' } } })).not.toEqual(fact(waiting));
  });

  test('a penalty passes into the state', () => {
    const turn = { state: { orange: { penalties: ['No mortars'] } }, umpire: { penalties: { orange: 'No IEDs' } } };
    expect(after(turn).orange.penalties).toEqual(['No mortars', 'No IEDs']);
  });
});
