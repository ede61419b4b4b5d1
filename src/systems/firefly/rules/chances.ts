import { range } from '../../../core/orders/terms';
import { passes } from './depletion';
import { addLoss, readDice, supplyAfter } from './supply';
import { CELL_DIE, type Die, FACES, type Rules, SUCCESS } from './values';

interface Throw {
  faces: number[];
  chance: number;
}

/** Every distinct throw of `count` dice. Faces below a success are alike, as are those from a cell's best upwards. */
function throwsOf(count: number, sides: number): Throw[] {
  const alike = (face: number): number => (face < SUCCESS ? 1 : Math.min(face, CELL_DIE));
  let throws: Throw[] = [{ faces: [], chance: 1 }];
  for (let die = 0; die < count; die += 1) {
    const next = new Map<string, Throw>();
    for (const earlier of throws) {
      for (let face = 1; face <= sides; face += 1) {
        const faces = [...earlier.faces, alike(face)].sort();
        const key = faces.join('');
        next.set(key, { faces, chance: (next.get(key)?.chance ?? 0) + earlier.chance / sides });
      }
    }
    throws = [...next.values()];
  }
  return throws;
}

/** The chance of each number of hits at one blocked road. */
function hitChances(rules: Rules, value: number, protection: number): number[] {
  const chances = new Array<number>(value + 1).fill(0);
  const convoys = throwsOf(protection, FACES[rules['protection-die']]);
  for (const attack of throwsOf(value, CELL_DIE)) {
    for (const convoy of convoys)
      chances[readDice(rules, attack.faces, convoy.faces).hits] += attack.chance * convoy.chance;
  }
  return chances;
}

export interface SupplyChances {
  disrupted: number;
  /** The chance of each level of the ladder, best first. */
  levels: number[];
}

/** `roads` holds the total cell value at each blocked road; `before` is last turn's place on the ladder. */
export function supplyChances(
  rules: Rules,
  roads: readonly number[],
  protection: number,
  before: number,
): SupplyChances {
  let losses = [1];
  for (const value of roads) {
    const next = new Array<number>(losses.length + value).fill(0);
    for (const [hits, chance] of hitChances(rules, value, protection).entries()) {
      for (const [lost, earlier] of losses.entries()) next[addLoss(rules, lost, hits)] += earlier * chance;
    }
    losses = next;
  }
  const levels = rules['supply-levels'].map(() => 0);
  for (const [lost, chance] of losses.entries()) levels[supplyAfter(rules, before, lost)] += chance;
  return { disrupted: roundOffNoise(1 - losses[0]), levels: levels.map(roundOffNoise) };
}

/** Drops the noise of long sums, which would round 31.25% down and 68.75% up. */
function roundOffNoise(chance: number): number {
  return Number(chance.toFixed(13));
}

export function depletionChance(die: Die, rolls: number): number {
  const faces = range(1, FACES[die]);
  return 1 - (faces.filter(passes).length / faces.length) ** rolls;
}
