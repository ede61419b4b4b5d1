import alea from 'seedrandom/lib/alea';
import { withValueAt } from '../../src/core/collections';
import { SeededDice } from '../../src/core/dice';
import { readOrders } from '../../src/core/orders/read';
import { messageText } from '../../src/core/problems';
import { toYaml } from '../../src/input/yaml/write';
import { sangin } from '../../src/systems/sangin';
import { fight, filesOf, playFiles, SKILLS, type Skirmish } from './support';
import { Tabletop } from './tabletop';

const IDS = ['A', 'B', 'C', 'X', 'Y', 'Z'];

const STRICT = {
  add(path, message) {
    throw new Error(`${path}: ${messageText(message)}`);
  },
};

/** Plays a round to its end, and sees that no roll's name is used twice. */
function sit(input, seed: string, answerOf) {
  for (let file = {}; ; ) {
    const umpire = sangin.files.readUmpire(input, file, STRICT);
    const dice = new SeededDice(seed);
    const rolls = jest.spyOn(dice, 'rollMany');
    const outcome = sangin.resolve({ ...input, umpire }, dice);
    expect(rolls).toHaveBeenCalledTimes(dice.made.length);
    if (outcome.status === 'resolved') return { outcome, file };
    const [request] = outcome.requests;
    for (const field of request.fields) {
      const answer = answerOf(request, field, outcome.events);
      file = withValueAt(file, [...request.under, ...field.path], field.type === 'choices' ? [answer].flat() : answer);
    }
  }
}

test('asking only when a check needs it gives the round that measuring everything after every move gives', () => {
  const asked = new Set<string>();
  for (let game = 0; game < 40; game++) {
    const random = alea(`table/${game}`);
    const pick = (items) => items[Math.floor(random() * items.length)];
    // Each figure has a column of its own, so that no two share a point.
    const point = (id: string) => [IDS.indexOf(id) * 2 - 5, pick([-6, -3, -1, 1, 2, 12])];
    const start = Object.fromEntries(IDS.map((id) => [id, point(id)]));
    const actions = (id: string, enemies: string[]) => {
      const [target, move] = [pick(enemies), { move: `x${point(id).join('y')}` }];
      return pick([[move, { spot: target }, { shoot: target }], [{ spot: target }, { shoot: target }, move], ['hide']]);
    };
    const orders = (own: string[], enemies: string[]) =>
      Object.fromEntries(own.map((id) => [id, actions(id, enemies)]));
    const skirmish: Skirmish = {
      cards: {
        C: { side: 'blue', initiative: 15, skills: SKILLS, weapons: 'lmg' },
        X: { side: 'red', initiative: 35, skills: SKILLS, weapons: 'shotgun' },
      },
      figures: Object.fromEntries(IDS.map((id) => [id, { spotted: pick(['undetected', 'confirmed']) }])),
      blue: orders(IDS.slice(0, 3), IDS.slice(3)),
      red: orders(IDS.slice(3), IDS.slice(0, 3)),
    };
    const { input } = fight({ ...skirmish, sight: {}, state: { unmeasured: 'all' } });
    const before = sangin.files.writeState(input.setup, input.state);
    const lazy = sit(input, `${game}`, (_, field, events) => new Tabletop(start, events).answer(field));
    expect(sangin.files.writeState(input.setup, input.state)).toEqual(before);
    for (const key of Object.values(lazy.file.table ?? {}).flatMap(Object.keys)) asked.add(key);

    const moves = lazy.outcome.events.filter(({ type }) => type === 'move');
    const entries = moves.map(({ action, figure }, index) => {
      const table = new Tabletop(start, moves.slice(0, index + 1));
      return [action, { ...table.ground(figure), sight: table.sight() }];
    });
    const table = new Tabletop(start);
    const figures = Object.fromEntries(IDS.map((id) => [id, { ...skirmish.figures[id], ...table.ground(id) }]));
    const files = filesOf({
      ...skirmish,
      rules: { bystanders: 'as-listed' },
      figures,
      sight: table.sight(),
      umpire: { moves: Object.fromEntries(entries) },
    });
    const full = sangin.resolve(playFiles(files).input, new SeededDice(`${game}`));
    const told = ({ events }) =>
      events.filter(({ type }) => type !== 'placed').map(({ distance, other, range, ...event }) => event);
    expect([game, told(lazy.outcome)]).toEqual([game, told(full)]);
  }
  expect([...asked].sort()).toEqual(['caught', 'concealment', 'cover', 'near', 'range', 'watcher', 'witnesses']);
});

test('any actions and any answers give a state that reads back, also with vehicles, casualties and Blasts', () => {
  const modifiers = { spot: 0, shoot: -5 };
  const V = {
    side: 'blue',
    seats: { driver: 1, passenger: 2 },
    'top-speed': 3,
    acceleration: 2,
    braking: 1,
    'from-moving': modifiers,
    'at-moving': modifiers,
  };
  const taken = new Set<string>();
  for (let game = 0; game < 25; game++) {
    const random = alea(`any/${game}`);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const { input } = fight({
      campaign: { vehicles: { V }, stances: { prone: {} } },
      rules: { 'spot-to-shoot': false, 'last-standing': false, 'witness-when': pick(['hit', 'wound']) },
      cards: {
        A: { weapons: 'lmg' },
        C: { side: 'blue', initiative: 1, skills: SKILLS },
        Y: { weapons: 'grenade-launcher' },
      },
      figures: { A: { in: 'V', role: 'driver' }, C: { wound: 'kia' } },
      sight: {},
      state: { unmeasured: 'all' },
    });
    const anyAnswer = ({ type, choices = [], words, path }) => {
      if (type === 'choice') return pick(choices).value;
      const some = choices.filter(() => random() < 0.4).map(({ value }) => value);
      if (type === 'choices') return some.length > 0 ? some : ['none'];
      return pick(path[0] === 'range' ? [0, 1, 7, words ? 'unseen' : 2] : [0, 2]);
    };
    for (let round = 0; round < 3; round++) {
      const plot = (...ids: string[]) => {
        const sentences = ids.flatMap((id) => {
          const other = () => pick(['A', 'B', 'Y', 'Z'].filter((each) => each !== id));
          const any = () =>
            pick([
              `spot ${other()}`,
              `shoot ${other()}`,
              `shoot ${other()}`,
              `cqb ${other()}`,
              'move on',
              'move on carrying C',
              'mount V',
              'dismount',
              'drive at speed 1',
              'hide',
              'reload',
              'go prone',
              'fire into the yard',
            ]);
          return [any(), any(), any()].map((action) => `${id} ${action}`);
        });
        return readOrders(sangin.orders, input, ids[0] === 'A' ? 'blue' : 'red', { sentences }, STRICT);
      };
      input.orders = { blue: plot('A', 'B'), red: plot('Y', 'Z') };
      const { outcome } = sit(input, `${game}/${round}`, (_, field) => anyAnswer(field));
      const file = sangin.files.writeState(input.setup, outcome.state);
      input.state = sangin.files.readState(input.setup, file, STRICT);
      expect(sangin.files.writeState(input.setup, input.state)).toEqual(file);
      expect(JSON.stringify(sangin.views.report(input, outcome))).not.toMatch(/undefined|NaN|\[object/);
      for (const { type } of outcome.events) taken.add(type);
    }
  }
  expect([...taken]).toEqual(
    expect.arrayContaining(['mount', 'dismount', 'drive', 'blast', 'burst', 'stray', 'area-fire']),
  );
});

describe('what an answer was given for', () => {
  const premises = (skirmish: Skirmish) =>
    Object.fromEntries(
      fight(skirmish).facts.flatMap(({ name, value, fought, binding }) => (fought && binding ? [[name, value]] : [])),
    );

  test("a move's entry is tied to its destination, and to the moves before it", () => {
    const umpire = { moves: { 'B-1': { sees: { A: 1 } } } };
    const B = [{ move: 'the well' }];
    const [alone, second] = [{ B }, { A: [{ move: 'indoors' }], B }].map((blue) => premises({ blue, umpire }));
    expect(alone).toEqual({ 'moves.B-1': 'B moves for 1 AP: the well', 'before.moves.B-1': 'before any move' });
    expect(second['before.moves.B-1']).toMatch(/^after 1 move/);
  });

  test('a range is tied to the moves of its two ends, and to no others', () => {
    const premise = (A: string, B: string) =>
      premises({
        blue: { A: [{ move: A }], B: [{ move: B }] },
        red: { Z: [{ spot: 'A' }] },
        umpire: { table: { 'Z-1': { range: 'unseen' } } },
      })['table.Z-1.range'];
    expect(premise('left', 'up')).toMatch(/^from Z to A, after 1 move/);
    expect(premise('left', 'down')).toBe(premise('left', 'up'));
    expect(premise('right', 'up')).not.toBe(premise('left', 'up'));
  });

  test('and to their moves in earlier rounds, which an amendment can change', () => {
    const premise = (A: string, B: string) =>
      premises({
        state: { unmeasured: 'all', 'last-moves': { A, B } },
        red: { Y: [{ spot: 'A' }] },
        umpire: { table: { 'Y-1': { range: 'unseen' } } },
      })['table.Y-1.range'];
    expect(premise('left', 'down')).toBe(premise('left', 'up'));
    expect(premise('right', 'up')).not.toBe(premise('left', 'up'));
  });

  test.each([
    [10, 'hand-grenade on Z'],
    [99, `hand-grenade 4" from Z towards 9 o'clock`],
  ])('a Blast whose shot rolls %d is tied to its point of impact', (roll, value) => {
    const skirmish = {
      rules: { 'spot-to-shoot': false },
      cards: { A: { weapons: 'hand-grenade' } },
      blue: { A: [{ shoot: 'Z' }] },
      rolls: { 'shot-A-1': roll, 'scatter-A-1': 4, 'direction-A-1': 9 },
      umpire: { blasts: { 'A-1': 'none' } },
    };
    expect(premises(skirmish)['blasts.A-1']).toBe(value);
  });
});

test('a waiting round fixes the checks, rolls and answers that it has shown, and tells nothing of later orders', () => {
  const played = fight({
    rules: { 'spot-to-shoot': false },
    blue: { A: [{ move: 'the well' }, { shoot: 'Z' }, { spot: 'Y' }], B: [{ move: 'a secret place' }] },
    rolls: { 'shot-A-2': 99, 'suppression-A-2-on-Z': [1, 2], 'stray-A-2-on-B': 80 },
    umpire: { table: { 'A-2': { range: 7, near: 'B' } } },
  });
  const fixed = played.facts.filter(({ binding, fought }) => binding && !fought);
  expect(Object.fromEntries(fixed.map(({ name, value }) => [name, value]))).toEqual({
    'A-1': 'taken',
    'A-2': '99 against 50',
    'suppression-A-2-on-Z': '3',
    'stray-A-2-on-B': '80 against 15',
    'answer.table.A-2.range': '7',
    'answer.table.A-2.near': 'B',
  });
  expect(JSON.stringify([played.report, played.requests, played.events, played.facts])).not.toMatch(/secret|B-1/);
});

test('195 figures that all see each other give a state that can be read, and forget only their longest lines', () => {
  const ids = Array.from({ length: 195 }, (_, index) => `Fig${index}`);
  const cards = ids.map((id, index) => [id, { side: index % 2 ? 'red' : 'blue', initiative: 1, skills: { spot: 1 } }]);
  const seen = (index: number) => Object.fromEntries(ids.slice(index + 1).map((id, gap) => [id, gap + 1]));
  const { input } = playFiles({
    ...filesOf({ sight: {} }),
    campaign: { format: 3, system: 'sangin', seed: 's', figures: Object.fromEntries(cards) },
  });
  const sight = Object.fromEntries(ids.map((id, index) => [id, seen(index)]));
  const state = sangin.files.readState(input.setup, { turn: 1, sight }, STRICT);
  const file = sangin.files.writeState(input.setup, sangin.resolve({ ...input, state }, new SeededDice('s')).state);
  expect(toYaml({ sight }).length).toBeGreaterThan(256 * 1024);
  expect(toYaml(file).length).toBeLessThan(256 * 1024);
  expect([file.sight.Fig0.Fig1, file.sight.Fig0.Fig194]).toEqual([1, undefined]);
  expect(file.unmeasured.sight).toContain('Fig0');
});
