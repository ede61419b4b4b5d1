// Invents a Coin 2 map and its opening position from a seed, for testing bots where they were not tuned.
import seedrandom from 'seedrandom';

/** The data of campaign.yaml and of the first state.yaml. RED starts in p0; the sanctuary lies at the far end. */
export function randomMap(seed) {
  const random = seedrandom.alea(`map/${seed}`);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const count = between(5, 10);
  const spaces = {};
  const pieces = {};
  for (let index = 0; index < count; index++) {
    const earlier = index === 0 ? [] : [index - 1, between(Math.max(0, index - 3), index - 1)];
    spaces[`p${index}`] = {
      kind: 'province',
      population: between(1, 3),
      terrain: index > 1 && random() < 0.35 ? 'mountain' : 'normal',
      adjacent: [...new Set(earlier)].map((other) => `p${other}`),
    };
    if (index === count - 1 || (index > 0 && random() < 0.6)) {
      pieces[`p${index}`] = { oppose: true, bases: random() < 0.25 ? 1 : 0, underground: { L1: between(1, 3) } };
    }
  }
  spaces.p0['convoy-entry'] = true;
  spaces[`p${between(1, count - 1)}`].stronghold = true;
  spaces.haven = { kind: 'sanctuary', adjacent: [`p${count - 1}`] };
  pieces.haven = { bases: between(0, 1), underground: { L1: between(0, 3) } };
  for (let index = 0, roads = between(2, 4); index < roads; index++) {
    const adjacent = [index === 0 ? 'p0' : `road${index - 1}`, `p${between(1, count - 2)}`];
    spaces[`road${index}`] = { kind: 'loc', economy: between(1, 2), adjacent };
  }

  const units = {};
  const placed = {};
  for (let index = 0, size = count + between(2, 5), flyers = between(0, 3); index < size; index++) {
    units[`M${index}`] = { strength: between(8, 14), 'air-assault': index < flyers };
    placed[`M${index}`] = { at: 'p0', sp: units[`M${index}`].strength, status: 'active' };
  }
  const convoys = Object.fromEntries(Array.from({ length: between(2, 3) }, (_, at) => [`C${at + 1}`, { at: 'p0' }]));
  return {
    campaign: { format: 1, system: 'coin2', name: `Map ${seed}`, seed: String(seed), spaces, units },
    state: {
      turn: 1,
      meter: 25,
      red: { rp: 15, units: placed, convoys },
      orange: { rp: between(2, 6) },
      spaces: pieces,
    },
  };
}
