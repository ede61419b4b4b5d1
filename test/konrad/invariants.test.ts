import fc from 'fast-check';
import { konrad } from '../../src/systems/konrad';
import { play } from '../support/play';
import { day, filesOf, neighbours, type Scene, scored } from './table';

const AT = { GA: 'G1', GB: 'H1', GC: 'H1', GD: 'G2', SA: 'S1', SB: 'T1', SC: 'S2', SD: 'S2', SE: 'S1', MA: 'S3' };

function orderFrom(sector: string): fc.Arbitrary<object> {
  const near = (from: string): fc.Arbitrary<string> => fc.constantFrom(...neighbours(from));
  const move = near(sector).chain((first) => near(first).chain((second) => fc.constantFrom([first], [first, second])));
  return fc.record({ move, 'night-attack': near(sector), reserve: fc.constant('all') }, { requiredKeys: [] });
}

function ordersFor(pattern: RegExp): fc.Arbitrary<Record<string, unknown>> {
  const own = Object.entries(AT).filter(([id]) => pattern.test(id));
  return fc.record(Object.fromEntries(own.map(([id, sector]) => [id, orderFrom(sector)])));
}

test('any orders end in a legal position, with at most one battle a sector and every DSU accounted for', () => {
  const scenes = fc.record({
    german: ordersFor(/^G/),
    soviet: ordersFor(/^[SM]/),
    turn: fc.integer({ min: 1, max: 7 }),
  });
  const scores = fc.infiniteStream(fc.constantFrom(-5000, 5000));
  let fought = 0;
  const holds = fc.property(scenes, fc.constantFrom('german', 'soviet'), scores, (orders, first, points) => {
    const battles: Record<string, unknown> = {};
    const scene: Scene = { ...orders, at: AT, first, battles };
    let after = day(scene);
    while (after.played.status === 'waiting') {
      for (const { under } of after.played.requests) battles[under[1]] = scored(points.next().value);
      after = day(scene);
    }
    const sectors = after.all('battle').map((battle) => battle.sector);
    fought += sectors.length;
    expect(new Set(sectors).size).toBe(sectors.length);
    const eliminated = after.all('retreated').filter((event) => event.eliminated);
    expect(Object.keys(after.places).length + eliminated.length).toBe(Object.keys(AT).length);
    expect(after.played.report).not.toMatch(/undefined|NaN/);
    // Reading a state refuses overstacking and a DSU in an enemy sector.
    const next = play(konrad, { ...filesOf({ at: {}, turn: orders.turn + 1 }), state: after.state });
    expect(next.status).toBe('resolved');
  });
  fc.assert(holds, { seed: 1945, numRuns: 300 });
  expect(fought).toBeGreaterThan(100);
});
