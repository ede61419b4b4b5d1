import fc from 'fast-check';
import { SeededDice } from '../../src/core/dice';
import { ofType } from '../../src/core/events';
import type { Problems } from '../../src/core/problems';
import type { TurnInput } from '../../src/core/turn';
import type { TableBlock } from '../../src/report/plain';
import { coin2 } from '../../src/systems/coin2';
import type { Event } from '../../src/systems/coin2/events';
import { ALL, type OrangeOrder, type Orders, type RedOrder } from '../../src/systems/coin2/orders/types';
import { advance } from '../../src/systems/coin2/rules/play';
import { copyState, ifsOnMap } from '../../src/systems/coin2/rules/position';
import { NO_UMPIRE } from '../../src/systems/coin2/rules/umpiring/umpire';
import { NONE, SIDES } from '../../src/systems/coin2/rules/values';
import type { BattleMark, Coin2, State } from '../../src/systems/coin2/types';
import { run, SPACES, UNITS } from './valley';

const { setup, state: opening } = run({
  units: { A: 'altar', B: 'doshi', C: 'doshi', T: 'khost', V: 'nahrin' },
  convoys: { C1: { at: 'altar' }, C2: { at: 'doshi' } },
  spaces: {
    doshi: { oppose: true, underground: { L1: 3 }, active: { L1: 2 } },
    khost: { oppose: true, bases: 2, underground: { L2: 12 } },
    frontier: { bases: 2, underground: { L1: 8 } },
  },
}).input as TurnInput<Coin2>;

const space = fc.nat(Object.keys(SPACES).length - 1);
const unit = fc.nat(Object.keys(UNITS).length - 1);
const few = <Item>(item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> => fc.array(item, { minLength: 1, maxLength: 4 });
const [spaces, units] = [few(space), fc.uniqueArray(unit, { minLength: 1 })];
const amount = fc.constantFrom(ALL, ALL, 0, 1, 3);
const kind = <Kind extends string>(...kinds: Kind[]): fc.Arbitrary<Kind> => fc.constantFrom(...kinds);
const convoy = fc.constantFrom(NONE, NONE, 1, 2);

const redOrder: fc.Arbitrary<RedOrder> = fc.oneof(
  fc.record({ kind: kind('suppress', 'sweep'), spaces }),
  fc.record({ kind: kind('march'), units, convoy, to: space, via: fc.array(space, { maxLength: 1 }) }),
  fc.record({ kind: kind('air-lift'), units, to: space }),
  fc.record({ kind: kind('airstrike', 'assault'), space }),
  fc.record({ kind: kind('route-clearance'), entries: few(fc.record({ space, unit, assault: fc.boolean() })) }),
  fc.record({ kind: kind('sortie'), unit, to: fc.oneof(space, fc.constant(NONE)) }),
  fc.record({ kind: kind('replenish'), space, units: fc.uniqueArray(unit), convoy }),
  fc.record({ kind: kind('convoy', 'logistics', 'pass') }),
);

const orangeOrder: fc.Arbitrary<OrangeOrder> = fc.oneof(
  fc.record({ kind: kind('rally'), entries: few(fc.record({ space, base: fc.boolean(), recruits: amount })) }),
  fc.record({ kind: kind('reinforce', 'offensive'), space }),
  fc.record({ kind: kind('liberate', 'tax'), spaces }),
  fc.record({ kind: kind('march'), to: space, from: few(fc.record({ space, group: amount })) }),
  fc.record({ kind: kind('ambush'), space, target: kind('mu', 'convoy'), with: amount }),
);

const mapOf = <Key, Value>(key: fc.Arbitrary<Key>, value: fc.Arbitrary<Value>): fc.Arbitrary<Map<Key, Value>> =>
  fc.array(fc.tuple(key, value), { maxLength: 3 }).map((pairs) => new Map(pairs));
const four = { minLength: 4, maxLength: 4 };

const orders: fc.Arbitrary<Orders> = fc.record({
  red: fc.record({
    operations: fc.array(redOrder, four),
    activate: fc.oneof(kind('all'), units),
    redeploy: mapOf(unit, space),
  }),
  orange: fc.record({
    operations: fc.array(orangeOrder, four),
    commit: mapOf(space, amount),
    redeploy: mapOf(space, space),
  }),
});

/** Checks every turn of random campaigns, each played to its end. */
function everyTurn(
  check: (input: TurnInput<Coin2>, next: State, events: Event[], seed: string) => void,
  numRuns = 60,
): void {
  const campaign = fc.property(fc.array(orders, { minLength: 15, maxLength: 15 }), fc.string(), (turns, word) => {
    let state = opening;
    for (const turnOrders of turns) {
      if (state.result) break;
      const input = { setup, state, orders: turnOrders, umpire: NO_UMPIRE };
      const seed = `${word}/${state.turn}`;
      const outcome = coin2.resolve(input, new SeededDice(seed));
      if (outcome.status !== 'resolved') throw new Error('A turn without an umpire waited.');
      check(input, outcome.state, outcome.events, seed);
      state = outcome.state;
    }
    expect(state.result).toBeDefined();
  });
  fc.assert(campaign, { seed: 1989, numRuns });
}

test('RP stay within 0-15, the meter never rises, and there are at most 30 IFs', () => {
  everyTurn(({ state }, next, events) => {
    expect(ofType(events, 'rp').filter(({ total }) => total < 0 || total > 15)).toEqual([]);
    expect(next.meter).toBeGreaterThanOrEqual(0);
    expect(next.meter).toBeLessThanOrEqual(state.meter);
    expect(ifsOnMap(next)).toBeLessThanOrEqual(30);
    expect(
      Math.min(...next.spaces.flatMap(({ underground, active, bases }) => [...underground, ...active, bases])),
    ).toBe(0);
  });
});

test('the printed ledgers add up, row by row, to the next state', () => {
  const printed = new Set();
  everyTurn((input, next, events) => {
    const { summary, detail } = coin2.views.report(input, { status: 'resolved', state: next, events });
    const totals = { "RED's RP": next.rp.red, "ORANGE's RP": next.rp.orange, 'Propaganda Meter': next.meter };
    for (const [title, final] of Object.entries(totals)) {
      const at = detail.findIndex((block) => block.kind === 'heading' && block.text === title);
      // A track that changed once or never has no ledger.
      if (at < 0) continue;
      const { rows } = detail[at + 1] as TableBlock;
      expect(rows.length).toBeGreaterThan(2);
      const end = rows.slice(1).reduce(
        (total, row) => {
          const sum = row.slice(2, -1).reduce<number>((sum, cell) => sum + Number(cell), total);
          expect(row.at(-1)).toBe(sum);
          return sum;
        },
        Number(rows[0].at(-1)),
      );
      expect(end).toBe(final);
      printed.add(title);
    }
    expect(JSON.stringify([summary, detail, coin2.views.chronicle(setup, events)])).not.toMatch(
      /undefined|NaN|\[object/,
    );
  });
  expect(printed.size).toBe(3);
});

test('every order that fails has a reason, and every SP lost a battle', () => {
  everyTurn(({ state }, next, events) => {
    const explained = new Set(ofType(events, 'skipped').map(({ order }) => order));
    expect(ofType(events, 'passed').filter(({ order, failed }) => failed && !explained.has(order))).toEqual([]);
    const lost = ofType(events, 'losses').flatMap(({ units }) => units.map((mu) => mu.lost));
    expect(lost.reduce((sum, sp) => sum + sp, state.spLost)).toBe(next.spLost);
  });
});

test('a written state reads back as itself, tallies and control included', () => {
  const none: Problems = { add: (path) => expect(path).toBeUndefined() };
  everyTurn((_, next) => {
    expect(coin2.files.readState(setup, coin2.files.writeState(setup, next), none)).toEqual(next);
  });
});

test('the engine without a log gives the same state, and resolve leaves its input alone', () => {
  everyTurn((input, next, _, seed) => {
    const state = copyState(input.state);
    advance(setup, state, input.orders, new SeededDice(seed));
    expect(state).toEqual(next);
  });
});

test('marking every battle late keeps the phases that marking it manual published', () => {
  const attacks = ['assault', 'sortie', 'route-clearance', 'offensive', 'ambush'];
  everyTurn((input, _next, _events, seed) => {
    const names = SIDES.flatMap((side) =>
      input.orders[side].operations.flatMap(({ kind }, slot) => (attacks.includes(kind) ? `${side}-${slot + 1}` : [])),
    );
    const phases = (mode: BattleMark['mode']): unknown => {
      const umpire = { ...NO_UMPIRE, battles: new Map(names.map((name) => [name, { path: [], mode }])) };
      const outcome = coin2.resolve({ ...input, umpire }, new SeededDice(seed));
      const told = [coin2.views.report(input, outcome), coin2.views.papers(input, outcome)];
      expect(JSON.stringify(told)).not.toMatch(/undefined|NaN/);
      expect(outcome.status === 'waiting' && mode === 'late').toBe(false);
      return outcome.facts?.filter(({ name }) => /AIRSTRIKE|phases/.test(name));
    };
    expect(phases('late')).toEqual(phases('manual'));
  }, 30);
});
