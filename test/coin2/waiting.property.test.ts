import fc from 'fast-check';
import { withValueAt } from '../../src/core/collections';
import type { Field, Request } from '../../src/core/requests';
import { run, type Turn } from './valley';

const place = fc.constantFrom('doshi', 'nahrin');
const named = (...keys: string[]) => fc.tuple(fc.constantFrom(...keys), place).map(([key, at]) => ({ [key]: at }));
const ambush = fc.record({ ambush: fc.record({ in: place, target: fc.constantFrom('mu', 'convoy') }) });
const march = fc.constant({ march: { to: 'nahrin', from: { doshi: 2 } } });
const ifs = fc.record({
  underground: fc.record({ L1: fc.nat(4), L2R: fc.nat(1) }),
  active: fc.record({ L1: fc.nat(4) }),
});

const turns = fc.record({
  turn: fc.constantFrom(1, 3),
  meter: fc.constantFrom(1, 25),
  spaces: fc.record({ doshi: ifs, nahrin: ifs }),
  red: fc.array(named('assault', 'assault', 'airstrike'), { minLength: 2, maxLength: 4 }),
  orange: fc.array(fc.oneof(named('offensive'), ambush, march), { maxLength: 3 }),
  orangeFile: fc.record({ commit: fc.record({ doshi: fc.constantFrom('later', 'none', 'all') }) }),
});

/** A legal value for a field, picked by `lot`. */
function valueFor(field: Field, lot: number): unknown {
  if (field.type === 'choice') return field.choices[lot % field.choices.length].value;
  if (field.type === 'strength') return field.count ? Array(field.count).fill(lot % 100) : Math.min(field.most, 50);
  return field.type === 'number' && (field.most ?? 0) - (lot % 2);
}

function answered(umpire: object, { under, fields, instead }: Request, lot: number): object {
  if (instead && lot % 3 === 0) return withValueAt(umpire, [...under, ...instead.path], instead.choices[0].value);
  const given = (field: Field) => valueFor(field, field.path.includes('trucks') ? 0 : lot);
  return fields
    .filter(({ optional }) => !optional)
    .reduce(
      (file, field) =>
        withValueAt(file, [...under, ...field.path], field.path.includes('outposts') ? 'taken' : given(field)),
      umpire,
    );
}

test('whatever is answered, the turn ends, and nothing that it published on the way is taken back', () => {
  let told = 0;
  const property = fc.property(turns, fc.infiniteStream(fc.nat(99)), (given, lots) => {
    const turn: Turn = {
      ...given,
      units: { A: 'doshi', B: 'nahrin', T: 'doshi 3' },
      convoys: { C1: { at: 'nahrin' } },
      campaign: { battles: 'ask', rules: { costs: { assault: 3 }, meter: { 'sp-per-point': 8 } } },
    };
    const frozen = new Map<string, string>();
    let published: unknown[] = [];
    let umpire = {};
    for (let round = 0; ; round++) {
      expect(round).toBeLessThan(20);
      const { status, requests, facts, events } = run({ ...turn, umpire });
      expect(facts.filter(({ name, value, binding }) => binding && (frozen.get(name) ?? value) !== value)).toEqual([]);
      for (const { name, value } of facts) frozen.set(name, value);
      const settled = events.filter(({ type }) => ['losses', 'lapsed', 'airstrike'].includes(type));
      expect(settled).toEqual(expect.arrayContaining(published));
      if (status === 'resolved') {
        expect(events.filter(({ type }) => type === 'awaited')).toEqual([]);
        return;
      }
      const isProvisional = events.some(({ type }) => type === 'phases-provisional');
      published = settled.filter(({ type }) => !isProvisional || type !== 'airstrike');
      told += published.length;
      umpire = answered(umpire, requests[0], lots.next().value);
    }
  });
  fc.assert(property, { seed: 1985, numRuns: 80 });
  expect(told).toBeGreaterThan(20);
});
