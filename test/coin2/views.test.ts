import { SeededDice } from '../../src/core/dice';
import { fieldName } from '../../src/core/field-names';
import type { TurnInput } from '../../src/core/turn';
import { coin2 } from '../../src/systems/coin2';
import type { Event } from '../../src/systems/coin2/events';
import type { Coin2 } from '../../src/systems/coin2/types';
import { eventsOf, plain, run, type Turn } from './valley';

const { views } = coin2;
const inputOf = (turn: Turn): TurnInput<Coin2> => run(turn).input as TurnInput<Coin2>;
const reportOf = (turn: Turn): string => plain(run(turn).report);

describe('the cause of a failure', () => {
  const cause = (turn: Turn): unknown[] => eventsOf(turn, 'skipped').map(({ reason, causedBy }) => [reason, causedBy]);
  const garrison = { units: { A: 'doshi' }, spaces: { doshi: { oppose: true }, khost: { active: { L2R: 1 } } } };
  const invasion = { march: { to: 'doshi', from: { khost: 'all' } } };

  test('is the enemy order that brought it about, not the latest one', () => {
    const turn = { ...garrison, orange: [invasion, { rally: 'frontier' }], red: ['pass', { suppress: 'doshi' }] };
    expect(cause(turn)).toEqual([['not-controlled', 'orange-1']]);
    expect(reportOf(turn)).toContain("The cause is ORANGE's MARCH in phase 1 (orange-1).");
  });

  test('is no enemy order if it would have failed anyway', () => {
    expect(cause({ ...garrison, rp: [0, 15], orange: [invasion], red: ['pass', { suppress: 'doshi' }] })).toEqual([
      ['not-controlled', undefined],
    ]);
  });

  test('is the ASSAULT that negates a RALLY', () => {
    const turn = {
      units: { A: 'doshi' },
      spaces: { doshi: { oppose: true, active: { L1: 1 } } },
      red: [{ assault: 'doshi' }],
      orange: ['pass', { rally: 'doshi' }],
    };
    expect(cause(turn)).toEqual([['under-assault', 'red-1']]);
  });

  test('is the MARCH that put IFs in the way of a column', () => {
    const turn = {
      units: { A: 'altar' },
      spaces: { nahrin: { active: { L1: 1 } } },
      orange: [{ march: { to: 'road', from: { nahrin: 1 } } }],
      red: [{ march: { units: 'A', to: 'nahrin' } }],
    };
    expect(reportOf(turn)).toContain("short of Nahrin (ruling G9). The cause is ORANGE's MARCH in phase 1");
  });

  test('of a lapsed battle is the MARCH away, or the battle before', () => {
    const turn = { units: { A: 'doshi' }, spaces: { doshi: { active: { L1: 1 } } }, red: [{ assault: 'doshi' }] };
    const fled = { ...turn, orange: ['pass', 'pass', { march: { to: 'khost', from: { doshi: 1 } } }] };
    expect(eventsOf(fled, 'lapsed')[0].causedBy).toBe('orange-3');
    expect(eventsOf({ ...turn, red: [...turn.red, ...turn.red] }, 'lapsed')[0].causedBy).toBe('red-1');
  });
});

describe('the cause of a lapse among the battles', () => {
  test('is the battle that destroyed the Convoy, not one fought in between', () => {
    const raid = (ambushers: object) => ({ ambush: { in: 'doshi', target: 'convoy', ...ambushers } });
    const turn = {
      units: { A: 'doshi', B: 'doshi' },
      convoys: { C1: { at: 'doshi' } },
      spaces: { doshi: { underground: { L2R: 9 } } },
      orange: [raid({ with: 8 }), 'pass', raid({})],
      red: ['pass', { assault: 'doshi' }],
    };
    expect(eventsOf(turn, 'lapsed')).toMatchObject([{ battle: 'orange-3', missing: 'convoy', causedBy: 'orange-1' }]);
  });

  test('is the battle that destroyed the last ACTIVE MU, not a later one against the INACTIVE', () => {
    const turn = {
      units: { A: 'doshi 2', B: 'doshi 2 inactive' },
      spaces: { doshi: { underground: { L2R: 6 } } },
      orange: [{ ambush: { in: 'doshi', target: 'mu' } }, { offensive: 'doshi' }],
      red: ['pass', { assault: 'doshi' }],
    };
    expect(eventsOf(turn, 'lapsed')).toMatchObject([{ battle: 'red-2', missing: 'mus', causedBy: 'orange-1' }]);
  });
});

describe('the report', () => {
  test('says under its own heading that a battle was not played in time', () => {
    const report = reportOf({
      units: { A: 'doshi', B: 'nahrin' },
      spaces: { doshi: { active: { L1: 7 } }, nahrin: { active: { L1: 1 } } },
      red: [{ assault: 'nahrin' }, { airstrike: 'doshi' }, { assault: 'doshi' }],
      umpire: { battles: { 'red-3': 'late' } },
    });
    expect(report).toMatch(/### red-3: ASSAULT in Doshi\n\n- Battle red-3 was not played in time.*\n- AIRSTRIKE red-2/);
  });

  test('works a battle through, and cites the rulings that decided it', () => {
    const report = reportOf({
      units: { A: 'khost', T: 'khost' },
      spaces: { khost: { active: { L1: 4 }, underground: { L2R: 1 } } },
      red: [{ assault: 'khost' }],
    });
    for (const part of [
      'RED: A (10) and T (12). 22 SP.',
      '22 to 12 is 2:1, rounded to the nearest (ruling E1)',
      '(ruling E3)',
      'ORANGE loses 6 IFs, the greater of 6 and 1/4 of 4 rounded up',
      'rounded up: 3 IFs (ruling E11)',
      'RED loses 4 SP: A 1 (9 left) and T 3 (9 left)',
    ]) {
      expect(report).toContain(part);
    }
  });

  test('lists what the end of the campaign cut off', () => {
    const turn = {
      meter: 1,
      units: { A: 'doshi 9' },
      convoys: { C1: { at: 'doshi' } },
      spaces: { doshi: { active: { L1: 1 } } },
      red: [{ assault: 'doshi' }, { replenish: 'doshi' }, 'logistics'],
    };
    expect(reportOf(turn)).toContain('are played:\n\n- RED (red-3): LOGISTICS.\n- Battle red-1: ASSAULT in Doshi.');
  });

  test('shows how a rearguard was reckoned', () => {
    const turn = { units: { A: 'khost', B: 'khost' }, spaces: { khost: { active: { L2: 1 } } } };
    expect(reportOf({ ...turn, red: [{ march: { units: ['A', 'B'], to: 'doshi' } }] })).toContain(
      'B had to stay in Khost: the rearguard needs 5 SP (5 ACTIVE enemy SP × 1, for mountains) and would have had 0 (rulings G3 and G5)',
    );
    const attacked = {
      units: { A: 'doshi' },
      spaces: { doshi: { active: { L1: 1 } } },
      orange: [{ offensive: 'doshi' }],
    };
    expect(reportOf({ ...attacked, red: [{ march: { units: 'A', to: 'altar' } }] })).toContain(
      '(rulings G3, G4 and G5)',
    );
  });
});

describe('a receipt', () => {
  const receipt = (turn: Turn, side: 'red' | 'orange' = 'red'): { text: string; warnings: string[] } => {
    const input = inputOf(turn);
    const { blocks, warnings } = views.receipt(input, side, input.orders[side]);
    return { text: plain(blocks), warnings };
  };

  test('gives the orders in words with RP phase by phase, and no warning for sound ones', () => {
    const { text, warnings } = receipt({ units: { A: 'altar' }, red: [{ march: { units: 'a', to: 'NAHRIN' } }] });
    expect(text).toMatch(/MARCH A to Nahrin.*-2 RP; now 13.*via Ring Road.*PASS.*now 15/s);
    expect(warnings).toEqual([]);
  });

  test('warns of a failing order, unpaid upkeep and MUs that stand down anyway', () => {
    const turn: Turn = {
      turn: 3,
      rp: [1, 0],
      units: { A: 'altar', B: 'altar', C: 'altar' },
      red: [{ assault: 'altar' }, ...['doshi', 'khost'].map((to) => ({ march: { units: 'A', to } })), 'pass'],
      campaign: { rules: { costs: { activate: 2 } } },
    };
    expect(receipt(turn).warnings).toEqual([
      expect.stringMatching(/red-1.*would fail.*no IF in Altar/),
      expect.stringMatching(/red-3.*would fail.*costs 2 RP, and RED has 1/),
      expect.stringMatching(/only 2 MUs, so C would be INACTIVE/),
      expect.stringMatching(/A and B would be paid for and still stand down/),
    ]);
  });

  test('tells no roll, and warns of what a roll may stop', () => {
    const turn = {
      units: { A: 'doshi' },
      spaces: { doshi: { active: { L1: 3 } } },
      red: [{ airstrike: 'doshi' }, { assault: 'doshi' }],
    };
    const { text, warnings } = receipt(turn);
    expect(text).not.toMatch(/rolls \d/);
    expect(warnings).toEqual([expect.stringMatching(/^If an AIRSTRIKE rolls 3, 4, 5 or 6: .*red-2.*would fail/)]);
  });

  test('says which rolls are too low for an order to run', () => {
    // 10 SP take control from 6 L1 IFs once 3 of them are dead.
    const turn = { units: { A: 'doshi' }, spaces: { doshi: { active: { L1: 6 } } } };
    expect(receipt({ ...turn, red: [{ airstrike: 'doshi' }, { suppress: 'doshi' }] }).warnings).toEqual([
      expect.stringMatching(/^If an AIRSTRIKE rolls 1 or 2: .*red-2.*would fail/),
    ]);
  });

  test('weighs every combination of several rolls', () => {
    const struck = (ifs: number, third: object): string[] =>
      receipt({
        units: { A: 'doshi' },
        spaces: { doshi: { active: { L1: ifs } } },
        red: [{ airstrike: 'doshi' }, { airstrike: 'doshi' }, third],
      }).warnings;
    // 7 IFs are all dead exactly when the dice add up to 7 or more; 6 are dead after a first roll of 6.
    expect(struck(7, { assault: 'doshi' })).toEqual([
      expect.stringMatching(/^If the AIRSTRIKEs roll 7 to 12 in all: .*red-3/),
    ]);
    expect(struck(6, { airstrike: 'nahrin' })).toEqual([
      expect.stringMatching(/^RED's AIRSTRIKE in phase 3/),
      expect.stringMatching(/^If AIRSTRIKE red-1 rolls 6: .*red-2/),
    ]);
  });

  test('names the MUs that will go INACTIVE, and those that stay so', () => {
    const units = { A: 'altar', B: 'altar', C: 'altar 10 inactive', T: 'doshi' };
    const { text } = receipt({ units, redFile: { activate: ['A'] } });
    expect(text).toContain('- B and T will go INACTIVE.\n- C will stay INACTIVE.');
    expect(receipt({ units, redFile: { activate: 'all' } }).text).toContain('No MU will be INACTIVE');
    const season = { turn: 3, units, convoys: { C1: { at: 'khost' } }, redFile: { activate: 'all' } };
    expect(receipt(season).text).toContain('- A and B will go INACTIVE.');
  });

  test('does not seem to know what ORANGE commits', () => {
    const turn = { units: { A: 'doshi' }, spaces: { doshi: { underground: { L1: 1 } } }, red: [{ assault: 'doshi' }] };
    expect(receipt(turn).warnings).toEqual([expect.stringContaining('Unless ORANGE commits some')]);
  });

  test("does not take a passing enemy's surrender or upkeep for granted", () => {
    const { text } = receipt(
      { units: { A: 'altar' }, orange: [{ rally: 'frontier' }], redFile: { surrender: true } },
      'orange',
    );
    expect(text).toContain('Frontier recruits 1 L1 IF');
    expect(text).not.toMatch(/surrender|activates/);
  });
});

describe('history', () => {
  const turn: Turn = {
    units: { A: 'altar' },
    spaces: { doshi: { active: { L1: 1 } } },
    red: [{ march: { units: 'A', to: 'doshi' } }, { assault: 'doshi' }, { sweep: 'khost' }],
  };

  test('the chronicle follows an MU, and marks what failed', () => {
    const entries = views.chronicle(inputOf(turn).setup, run(turn).events as Event[]);
    expect(entries.filter(({ about }) => about.includes('doshi')).map(({ text }) => text)).toEqual([
      "RED's MARCH (red-1): A moves from Altar to Doshi.",
      'Doshi is now RED-controlled: RED 10 SP, ORANGE 3.',
      "RED's ASSAULT (red-2): The ASSAULT in Doshi is fought after the last phase.",
      'ASSAULT in Doshi (red-2), at 3:1: ORANGE loses 1 IF and RED 4 SP. SP left: A 6.',
    ]);
    expect(entries.filter(({ failed }) => failed).map(({ about }) => about)).toEqual([['khost']]);
  });

  test('steps hold the position after each part of the turn', () => {
    const steps = views.steps?.(inputOf(turn), new SeededDice('any')) ?? [];
    expect(steps.map(({ label, state }) => [label, state.rp.red, state.units[0].sp])).toEqual([
      ['Phase 1', 13, 10],
      ['Phase 2', 8, 10],
      ['Phase 3', 10, 10],
      ['Phase 4', 12, 10],
      ['Battles', 12, 6],
      ['End of the turn', 11, 6],
    ]);
  });

  test.each([
    [['red', 'units', 'A', 'sp'], 'SP of MU A'],
    [['red', 'convoys', 'C1'], 'Convoy C1'],
    [['spaces', 'road', 'active', 'L2R'], 'ACTIVE L2R IFs in road'],
    [['orange', 'rp'], "ORANGE's RP"],
  ])('%j is called "%s"', (path, name) => expect(fieldName(views.fieldNames, path, String)).toBe(name));
});

test("a side's forces are listed under the names that the map shows", () => {
  const turn = { turn: 3, units: { A: 'doshi', B: 'road' }, convoys: { C1: { at: 'altar' } } };
  expect(views.forces(inputOf(turn), 'red')).toEqual(
    expect.arrayContaining(['Ring Road: B 10/10', 'Unless you choose otherwise, these would redeploy: A to Altar.']),
  );
});
