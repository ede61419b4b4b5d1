import { coin2 } from '../../src/systems/coin2';
import { run, type Turn } from './valley';

async function ask(name: string, turn: Turn, options: Record<string, string> = {}) {
  const question = (await coin2.odds()).find((one) => one.name === name);
  const refuse = (message: string) => {
    throw new Error(message);
  };
  const asked = { text: (key) => options[key], has: (key) => key in options, integer: () => undefined, refuse };
  return question.answer(run(turn).input, asked).data;
}

describe('who can reach a space', () => {
  const reach = async (turn: Turn, space: string, side: string) =>
    (await ask('reach', turn, { space, side })).forces.map(({ force, route, rp, ratio }) => [
      force,
      route.join(' '),
      rp,
      ratio,
    ]);

  test('MUs march three at a time or fly, and INACTIVE ones stay', async () => {
    const turn = {
      units: { A: 'altar', B: 'altar', T: 'altar', C: 'doshi 10 inactive', V: 'altar' },
      spaces: { khost: { underground: { L2: 2 } } },
    };
    expect(await reach(turn, 'khost', 'orange')).toEqual([
      ['V', 'altar khost', 3, '1:1'],
      ['T, A and B', 'altar doshi khost', 4, '3:1'],
    ]);
  });

  test('a road takes one phase, unless IFs stand on it', async () => {
    const turn = { units: { A: 'altar' }, spaces: { nahrin: { active: { L1: 1 } } } };
    expect(await reach(turn, 'nahrin', 'orange')).toEqual([['A', 'altar nahrin', 2, '3:1']]);
    const cut = { ...turn, spaces: { ...turn.spaces, road: { underground: { L1: 1 } } } };
    expect((await ask('reach', cut, { space: 'nahrin', side: 'orange' })).forces).toMatchObject([{ phases: 2, rp: 4 }]);
  });

  test('IFs take the cheapest of the quickest ways, leave their rearguard, and join those who are there', async () => {
    // One L2R must cover B's 10 SP in Doshi. The step from Nahrin onto the road is free.
    const turn = {
      units: { A: 'altar', B: 'doshi' },
      spaces: { altar: { active: { L1: 1 } }, nahrin: { active: { L1R: 2 } }, doshi: { active: { L2R: 2 } } },
    };
    expect(await reach(turn, 'altar', 'red')).toEqual([
      ['1 L1', 'altar', 0, '1:3'],
      ['1 L2R', 'doshi altar', 1, '2:1'],
      ['2 L1R', 'nahrin road altar', 1, '2:1'],
    ]);
  });
});

describe('the meter, if nothing changes', () => {
  const opposed = { altar: { oppose: true }, doshi: { oppose: true }, nahrin: { oppose: true } };

  test('loses a point a turn for 5 of population, and one more each season', async () => {
    // 8 points take turns 1 to 6, with the seasons after 3 and 6.
    expect(await ask('meter', { meter: 8, spaces: opposed })).toMatchObject({ population: 5, zeroInTurn: 6 });
  });

  test('outlasts the campaign with four seasons and no drain', async () => {
    const { zeroInTurn, falls } = await ask('meter', { meter: 5 });
    expect([zeroInTurn, falls.at(-1)]).toEqual([null, { turn: 12, meter: 1 }]);
  });
});

test('--bring takes IFs by count, or from a space', async () => {
  const turn = { units: { A: 'doshi' }, spaces: { doshi: { active: { L1: 1 } }, khost: { underground: { L2: 2 } } } };
  const strength = async (name: string, bring: string) =>
    (await ask(name, turn, { in: 'doshi', bring })).withoutAirstrikes.sides.orangeSp;
  expect(await strength('offensive', '2L1R,Khost')).toBe(3 + 18 + 10);
  expect(await strength('ambush', '2L1R')).toBe(18);
  await expect(strength('offensive', 'altar')).rejects.toThrow('No IF can come from altar');
});
