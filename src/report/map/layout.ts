import { distancesFrom } from '../../core/graph';
import type { Point } from '../../core/place';
import { distance, pairKey } from './geometry';

/** The number of far-apart spaces that every space is positioned against. A fixed number keeps the work linear. */
const PIVOTS = 14;
/** How many of its neighbour's other neighbours a space keeps clear of. */
const COUSINS = 5;
const ROUNDS = 16;

/** Pulls two spaces, by their indexes, towards a distance of `steps`. */
interface Spring {
  a: number;
  b: number;
  steps: number;
}

/**
 * Places spaces so that distances on paper follow distances in steps, with the long axis across. One step is about
 * one unit. `neighbours` holds each space's neighbours by index, and the same list always gives the same places.
 */
export function layOut(neighbours: readonly (readonly number[])[]): Point[] {
  const { pivots, steps } = choosePivots(neighbours);
  const [across, down] = mainAxes(steps);
  // The small offsets separate spaces that have the same neighbours.
  const xs = across.map((x, index) => x + Math.cos(index * 2.4) / 9);
  const ys = down.map((y, index) => y + Math.sin(index * 2.4) / 9);
  const springs: Spring[] = [];
  const loads = neighbours.map(() => 0);
  const joined = new Set<number>();
  const join = (a: number, b: number, length: number): void => {
    const key = pairKey(a, b);
    if (a === b || joined.has(key)) return;
    joined.add(key);
    springs.push({ a, b, steps: length });
    loads[a]++;
    loads[b]++;
  };
  pivots.forEach((pivot, row) => {
    for (let index = 0; index < neighbours.length; index++) join(pivot, index, steps[row][index]);
  });
  neighbours.forEach((near, index) => {
    for (let at = 0; at < near.length; at++) join(index, near[at], 1);
  });
  for (const near of neighbours) {
    for (let at = 0; at < near.length; at++) {
      for (let other = at + 1; other < near.length && other <= at + COUSINS; other++) join(near[at], near[other], 2);
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (let at = 0; at < springs.length; at++) pull(springs[at], 1 - round / ROUNDS, xs, ys, loads);
  }
  return untangle(
    xs.map((x, index) => [x, ys[index]]),
    neighbours,
  );
}

/** A long spring is weaker, and the end that fewer springs hold gives way more. */
function pull({ a, b, steps }: Spring, force: number, xs: number[], ys: number[], loads: readonly number[]): void {
  const dx = xs[b] - xs[a];
  const dy = ys[b] - ys[a];
  const share = ((1 - steps / (Math.sqrt(dx * dx + dy * dy) || 1)) * force) / (steps * steps * (loads[a] + loads[b]));
  xs[a] += dx * share * loads[b];
  ys[a] += dy * share * loads[b];
  xs[b] -= dx * share * loads[a];
  ys[b] -= dy * share * loads[a];
}

/** Springs can leave two neighbours the wrong way round. This swaps them where that shortens their links. */
function untangle(places: Point[], neighbours: readonly (readonly number[])[]): Point[] {
  const reach = (space: number, from: Point, except: number): number =>
    neighbours[space].reduce((sum, other) => (other === except ? sum : sum + distance(from, places[other])), 0);
  neighbours.forEach((near, a) => {
    near.forEach((b) => {
      if (b < a || reach(a, places[b], b) + reach(b, places[a], a) >= reach(a, places[a], b) + reach(b, places[b], a))
        return;
      [places[a], places[b]] = [places[b], places[a]];
    });
  });
  return places;
}

/** Each pivot is the space farthest from those before it. `steps` has a row of distances for each. */
function choosePivots(neighbours: readonly (readonly number[])[]): { pivots: number[]; steps: number[][] } {
  const pivots: number[] = [];
  const steps: number[][] = [];
  const nearest = neighbours.map(() => Infinity);
  while (pivots.length < Math.min(PIVOTS, neighbours.length)) {
    const pivot = nearest.indexOf(Math.max(...nearest));
    const row = stepsFrom(pivot, neighbours);
    for (let index = 0; index < row.length; index++) if (row[index] < nearest[index]) nearest[index] = row[index];
    pivots.push(pivot);
    steps.push(row);
  }
  return { pivots, steps };
}

/** A space that cannot be reached counts as a little beyond the farthest that can. */
function stepsFrom(start: number, neighbours: readonly (readonly number[])[]): number[] {
  const steps = distancesFrom(start, neighbours.length, (space) => neighbours[space]);
  const beyond = Math.max(Math.max(...steps) + 1, Math.sqrt(steps.length) / 2);
  return steps.includes(-1) ? steps.map((count) => (count < 0 ? beyond : count)) : steps;
}

/** The two directions in which the distances to the pivots vary most: a start from which the springs rarely tangle. */
function mainAxes(steps: readonly (readonly number[])[]): number[][] {
  let rows = steps.map((row) => {
    const mean = row.reduce((a, b) => a + b) / row.length;
    return row.map((count) => count - mean);
  });
  return [0, 1].map((which) => {
    let axis = rows[Math.min(which * 2, rows.length - 1)];
    let weights: number[] = [];
    for (let round = 0; round < 5; round++) {
      const pulls = rows.map((row) => dot(row, axis));
      const size = Math.sqrt(dot(pulls, pulls)) || 1;
      weights = pulls.map((pull) => pull / size);
      axis = blend(rows, weights);
    }
    rows = rows.map((row, at) => row.map((value, index) => value - weights[at] * axis[index]));
    return axis.map((value) => value * Math.sqrt(2 / rows.length));
  });
}

function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

function blend(rows: readonly (readonly number[])[], weights: readonly number[]): number[] {
  return rows[0].map((_, index) => {
    let sum = 0;
    for (let row = 0; row < rows.length; row++) sum += rows[row][index] * weights[row];
    return sum;
  });
}
