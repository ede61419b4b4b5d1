// Invents Coin 2 maps and opening positions, so that bots are tuned and tested on other maps than the shipped ones.
import seedrandom from 'seedrandom';
import type { CampaignFile, StateFile } from '../../src/generated/coin2';

export interface RandomMap {
  campaign: CampaignFile;
  state: StateFile;
}

/**
 * RED enters at p0, and the sanctuary lies at the far end. A plain map has MUs of about 10 SP, which all start in p0,
 * and the written rules. Any other may have stronger MUs, a head start for either side, and house rules.
 */
export function randomMap(seed: string, isPlain: boolean): RandomMap {
  const random = seedrandom.alea(`map/${seed}`);
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const sometimes = (chance: number): boolean => !isPlain && random() < chance;
  const count = between(5, 10);
  const held = sometimes(0.5) ? between(1, count - 3) : 1;
  const spaces: CampaignFile['spaces'] = {};
  const pieces: NonNullable<StateFile['spaces']> = {};
  const stronghold = between(1, count - 1);
  for (let index = 0; index < count; index++) {
    const earlier = index === 0 ? [] : [index - 1, between(Math.max(0, index - 3), index - 1)];
    spaces[`p${index}`] = {
      kind: 'province',
      population: sometimes(0.25) ? between(0, 5) : between(1, 3),
      terrain: index > 1 && random() < 0.35 ? 'mountain' : 'normal',
      adjacent: [...new Set(earlier)].map((other) => `p${other}`),
      'convoy-entry': index === 0,
      stronghold: index === stronghold,
    };
    if (index === count - 1 || (index >= held && random() < 0.6)) {
      const isDugIn = sometimes(index === count - 1 ? 0.5 : 0.1);
      const underground = isDugIn ? { L2R: between(1, 3) } : { L1: between(1, 3) };
      pieces[`p${index}`] = { oppose: true, bases: isDugIn ? between(1, 2) : random() < 0.25 ? 1 : 0, underground };
    }
  }
  spaces.haven = { kind: 'sanctuary', adjacent: [`p${count - 1}`] };
  pieces.haven = { bases: between(0, 1), underground: { L1: between(0, 3) } };
  for (let index = 0, roads = between(2, 4); index < roads; index++) {
    const adjacent = [index === 0 ? 'p0' : `road${index - 1}`, `p${between(1, count - 2)}`];
    spaces[`road${index}`] = { kind: 'loc', economy: between(1, 2), adjacent };
  }

  const units: CampaignFile['units'] = {};
  const placed: NonNullable<NonNullable<StateFile['red']>['units']> = {};
  const extraSp = sometimes(0.75) ? between(3, 28) : 0;
  for (let index = 0, size = count + between(2, 5), flyers = between(0, 3); index < size; index++) {
    const strength = between(8, 14) + extraSp;
    units[`M${index}`] = { strength, 'air-assault': index < flyers };
    placed[`M${index}`] = { at: `p${between(0, held - 1)}`, sp: strength, status: 'active' };
  }
  const convoys = Object.fromEntries(
    Array.from({ length: between(2, isPlain ? 3 : 4) }, (_, at) => [`C${at + 1}`, { at: `p${between(0, held - 1)}` }]),
  );
  const ifs = Object.values(pieces).reduce(
    (sum, { underground }) => sum + (underground?.L1 ?? underground?.L2R ?? 0),
    0,
  );
  const rules = {
    ...(sometimes(0.2) && { pool: Math.max(ifs, between(12, 24)) }),
    ...(sometimes(0.15) && { 'one-rally-per-space': true }),
    ...(sometimes(0.15) && { 'reinforce-limit': between(1, 3) }),
  };
  return {
    campaign: { format: 1, system: 'coin2', name: `Map ${seed}`, rules, spaces, units },
    state: {
      turn: 1,
      meter: 25,
      red: { rp: 15, units: placed, convoys },
      orange: { rp: between(2, 6) },
      spaces: pieces,
    },
  };
}
