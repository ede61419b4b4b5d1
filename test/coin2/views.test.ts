import { SeededDice } from '../../src/core/dice';
import type { TurnInput } from '../../src/core/turn';
import { coin2 } from '../../src/systems/coin2';
import type { Event } from '../../src/systems/coin2/events';
import type { Coin2 } from '../../src/systems/coin2/types';
import { play } from '../support/play';
import { eventsOf, filesOf, plain, run, type Turn } from './valley';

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

describe('the report', () => {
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

describe('a template', () => {
  const turn: Turn = {
    turn: 3,
    units: { A: 'doshi', B: 'road', V: 'altar' },
    convoys: { C1: { at: 'altar' } },
    spaces: { doshi: { oppose: true, underground: { L1: 2 } } },
  };

  test.each(['red', 'orange'] as const)('for %s is valid as it stands, and with its choices uncommented', (side) => {
    const text = views.template(inputOf(turn), side);
    const chosen = text.replace(/^# (redeploy:\n)# /m, '$1').replace(/^# (commit:\n)# /m, '$1');
    expect(chosen).toMatch(/^redeploy:/m);
    const asWritten = play(coin2, { ...filesOf(turn), [side]: text });
    expect(play(coin2, { ...filesOf(turn), [side]: chosen }).state).toEqual(asWritten.state);
  });

  test('says where each operation is legal, and who would redeploy or stand down', () => {
    const red = views.template(inputOf(turn), 'red');
    for (const part of [
      'SUPPRESS, 4 RP a province: doshi\n',
      'AIRSTRIKE, 2 RP: nowhere',
      'gains 4 RP',
      'in reach: B.',
      'A: altar',
    ]) {
      expect(red).toContain(part);
    }
    const orange = views.template(inputOf(turn), 'orange');
    for (const part of ['doshi (1 IF or a Base), frontier (1 IF)', 'doshi (2 RP)', 'doshi: frontier'])
      expect(orange).toContain(part);
  });

  test('counts on no depleted Convoy, which is gone before the Redeployment (F11)', () => {
    const red = views.template(inputOf({ ...turn, convoys: { C1: { at: 'altar', depleted: true } } }), 'red');
    expect(red).toContain('in reach: A, B, V.');
    expect(red).toContain('No MU would redeploy.');
  });

  test("offers ORANGE a Base that it controls once RED's MUs have left (J14)", () => {
    const spaces = { doshi: { bases: 1, underground: { L1: 1 } }, nahrin: { underground: { L1: 1 } } };
    expect(views.template(inputOf({ ...turn, spaces }), 'orange')).toContain('nahrin: doshi');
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
    expect(entries.filter(({ about }) => about.includes('A')).map(({ text }) => text)).toEqual([
      "RED's MARCH (red-1): A moves from Altar to Doshi.",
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
    [['spaces', 'road', 'active', 'L2R'], 'ACTIVE L2R IFs on Ring Road'],
    [['orange', 'rp'], "ORANGE's RP"],
  ])('%j is called "%s"', (path, name) => expect(views.fieldName(inputOf({}).setup, path)).toBe(name));
});
