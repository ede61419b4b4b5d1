import fc from 'fast-check';
import { firefly } from '../../src/systems/firefly';
import { AREAS, run, type Scene } from './valley';

const area = fc.constantFrom(...Object.keys(AREAS));
const ground = area.filter((id) => id !== 'pass');
const squad = fc.oneof(ground, fc.tuple(ground, fc.nat(1)));
const cell = fc.tuple(area, fc.integer({ min: 1, max: 3 }));

const scenes = fc.record({
  rules: fc.record({
    'supply-version': fc.constantFrom(1, 2),
    depletion: fc.constantFrom('fatigue', 'understrength', 'unready'),
    crossing: fc.constantFrom('pass', 'meet'),
    'contact-halts': fc.boolean(),
  }),
  coin: fc.nat(12),
  growth: fc.nat(4),
  squads: fc.record({ A: squad, B: squad, SF: squad }),
  cells: fc.record({ G1: cell, G2: cell, G3: cell }),
  coalition: fc.record({
    move: fc.record({ A: area, B: area }),
    raid: fc.record({ SF: area }, { requiredKeys: [] }),
    protection: fc.nat(4),
    assets: fc.dictionary(area, fc.constant(['uav', 'medic']), { maxKeys: 2 }),
  }),
  insurgents: fc.record({
    found: fc.array(area, { maxLength: 2 }),
    grow: fc.record({ G1: fc.nat(3) }),
    move: fc.record({ G1: area, G2: area, G4: area }),
  }),
}) as fc.Arbitrary<Scene>;

const winners = fc.infiniteStream(fc.constantFrom('coalition', 'insurgents', 'draw'));

test('any turn ends in a state that reads back, keeps every squad, and is told without gaps', () => {
  const property = fc.property(scenes, winners, (scene, winner) => {
    const results = run(scene)
      .of('engagement')
      .flatMap(({ area, squads }) => {
        const fighter = squads.find(({ condition }) => condition !== 'unready');
        return fighter ? [[area, { winner: winner.next().value, casualties: { [fighter.id]: { kia: 2 } } }]] : [];
      });
    const { status, next, at, report, input } = run({ ...scene, umpire: { engagements: Object.fromEntries(results) } });
    expect(status).toBe('resolved');
    expect([at.A, at.B, at.SF].filter((id) => id && id !== 'pass')).toHaveLength(3);
    expect(firefly.files.formats.state.validate(next)).toBe(true);
    const add = jest.fn();
    const again = firefly.files.writeState(input.setup, firefly.files.readState(input.setup, next, { add }));
    expect([again, add.mock.calls]).toEqual([next, []]);
    expect(report).not.toMatch(/undefined|NaN|\[object/);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
