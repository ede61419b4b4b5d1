// Fits both doctrines' weights by self-play on random maps, and writes them to their files.
// Usage, from the project's root: node --import tsx scripts/lab/tune.ts [ROUNDS] [SEED]
// It is CommonJS like the bots: as an ES module under Node 20, it would change other weights than those they read.
import seedrandom from 'seedrandom';
import { ORANGE } from '../../src/systems/coin2/bots/orange/weights';
import { RED } from '../../src/systems/coin2/bots/red/weights';
import type { Setup, State } from '../../src/systems/coin2/types';
import { selfPlay, storeWeights, trainingMaps } from './self-play';

const [rounds = 100, seed = 1] = process.argv.slice(2).map(Number);
const random = seedrandom.alea(`tune/${seed}`);
const allMaps = trainingMaps(3000);
// RED's sudden wins are rare, and both sides must learn from them, so such maps are played more often.
const sharpMaps = allMaps.filter((map, luck) => selfPlay(map, luck, 0.1).result?.winner === 'red');
const maps = [...allMaps, ...sharpMaps, ...sharpMaps, ...sharpMaps, ...sharpMaps];
/** Tries in a round. Each is four games: both sides' weights are moved one way and the opposite way. */
const TRIES = 250;
/** How far a try moves each weight, as a logarithm. */
const SPREAD = 0.25;
/** How far a round moves a weight for each standard error of evidence, at first. */
const STEP = 0.08;

/** One side's weights under an evolution strategy. A weight keeps its sign, so that it keeps its meaning. */
class Tuning {
  private readonly names: string[];
  private readonly centre: number[];
  private directions: number[] = [];
  private evidence: number[];
  private squares = 0;

  constructor(private readonly weights: Record<string, number>) {
    this.names = Object.keys(weights);
    this.centre = Object.values(weights);
    this.evidence = this.names.map(() => 0);
  }

  nextTry(): void {
    this.directions = this.names.map(() => (random() < 0.5 ? -1 : 1));
  }

  /** Puts the try, or its opposite, or with 0 the centre, into the weights that the doctrine reads. */
  use(way: number): void {
    for (const [index, name] of this.names.entries())
      this.weights[name] = this.centre[index] * Math.exp(way * SPREAD * this.directions[index]);
  }

  record(advantage: number): void {
    for (const [index, direction] of this.directions.entries()) this.evidence[index] += direction * advantage;
    this.squares += advantage ** 2;
  }

  endRound(step: number): void {
    for (const [index, evidence] of this.evidence.entries())
      this.centre[index] *= Math.exp((step * evidence) / Math.sqrt(this.squares));
    this.evidence = this.names.map(() => 0);
    this.squares = 0;
  }
}

/** RED's result. The meter and the length tell games with the same winner apart. */
function score({ rules }: Setup, { result, meter, turn }: State): number {
  const turnsLeft = rules.turns + 1 - turn;
  if (result?.winner === 'orange') return -1 - 0.12 * turnsLeft;
  return result?.winner === 'red' ? 1 + 0.12 * turnsLeft : -0.3 + 0.05 * meter;
}

const red = new Tuning(RED);
const orange = new Tuning(ORANGE);
for (let round = 0; round < rounds; round++) {
  let total = 0;
  for (let left = TRIES; left > 0; left--) {
    const map = maps[Math.floor(random() * maps.length)];
    const luck = random.int32();
    red.nextTry();
    orange.nextTry();
    const [both, redOnly, orangeOnly, neither] = [0, 1, 2, 3].map((game) => {
      red.use(game < 2 ? 1 : -1);
      orange.use(game % 2 === 0 ? 1 : -1);
      return score(map.setup, selfPlay(map, luck, 0.1));
    });
    red.record(both + redOnly - orangeOnly - neither);
    orange.record(redOnly + neither - both - orangeOnly);
    total += both + redOnly + orangeOnly + neither;
  }
  for (const side of [red, orange]) side.endRound(STEP * (1 - (0.8 * round) / rounds));
  if (round % 10 === 0) console.log(`Round ${round + 1}: RED's mean result is ${(total / TRIES / 4).toFixed(2)}.`);
}
for (const side of [red, orange]) side.use(0);
storeWeights('red/weights.ts', RED);
storeWeights('orange/weights.ts', ORANGE);
