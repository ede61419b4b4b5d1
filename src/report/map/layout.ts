import { forceLink } from 'd3-force';
import type { Point } from '../../core/place';
import { distance } from './geometry';

/** Every space keeps its distance from this many others, far apart, so the work grows in step with the map. */
const PIVOTS = 14;
/** How many of its neighbour's other neighbours a space keeps clear of. */
const COUSINS = 5;
const ROUNDS = 16;

interface Body {
  index: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

interface Spring {
  source: Body;
  target: Body;
  steps: number;
}

/**
 * Places spaces so that distances on paper follow distances in steps, with the long axis across. One step is about
 * one unit. `neighbours` holds each space's neighbours by index, and the same list always gives the same places.
 */
export function layOut(neighbours: readonly (readonly number[])[]): Point[] {
  const { pivots, steps } = choosePivots(neighbours);
  const [xs, ys] = mainAxes(steps);
  // The small offsets part spaces that have the same neighbours.
  const bodies = xs.map((x, index): Body => {
    return { index, x: x + Math.cos(index * 2.4) / 9, y: ys[index] + Math.sin(index * 2.4) / 9, vx: 0, vy: 0 };
  });
  const springs = new Map<number, Spring>();
  const join = (a: number, b: number, length: number): void => {
    const key = Math.min(a, b) * bodies.length + Math.max(a, b);
    if (a !== b && !springs.has(key)) springs.set(key, { source: bodies[a], target: bodies[b], steps: length });
  };
  pivots.forEach((pivot, row) => {
    for (let index = 0; index < bodies.length; index++) join(pivot, index, steps[row][index]);
  });
  if (pivots.length < bodies.length) {
    neighbours.forEach((near, index) => {
      for (const other of near) join(index, other, 1);
    });
    for (const near of neighbours) {
      near.forEach((index, place) => {
        for (const cousin of near.slice(place + 1, place + 1 + COUSINS)) join(index, cousin, 2);
      });
    }
  }
  relax(bodies, [...springs.values()]);
  return untangle(
    bodies.map((body) => [body.x, body.y]),
    neighbours,
  );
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

/** Runs d3's link force by hand: a simulation would start a timer. */
function relax(bodies: Body[], springs: Spring[]): void {
  const force = forceLink<Body, Spring>(springs)
    .distance((spring) => spring.steps)
    .strength((spring) => 1 / spring.steps ** 2);
  force.initialize(bodies, () => 0.25);
  for (let round = 0; round < ROUNDS; round++) {
    force(1 - round / ROUNDS);
    bodies.forEach((body) => {
      body.x += body.vx;
      body.y += body.vy;
      body.vx = body.vy = 0;
    });
  }
}

/** Each pivot is the space farthest from those before it. `steps` has a row of distances for each. */
function choosePivots(neighbours: readonly (readonly number[])[]): { pivots: number[]; steps: number[][] } {
  const pivots: number[] = [];
  const steps: number[][] = [];
  let nearest = neighbours.map(() => Infinity);
  while (pivots.length < Math.min(PIVOTS, neighbours.length)) {
    const pivot = nearest.indexOf(nearest.reduce((a, b) => Math.max(a, b)));
    const row = stepsFrom(pivot, neighbours);
    nearest = nearest.map((least, index) => Math.min(least, row[index]));
    pivots.push(pivot);
    steps.push(row);
  }
  return { pivots, steps };
}

/** A space that cannot be reached counts as a little beyond the farthest that can. */
function stepsFrom(start: number, neighbours: readonly (readonly number[])[]): number[] {
  const steps = neighbours.map(() => -1);
  const queue = [start];
  steps[start] = 0;
  for (let head = 0; head < queue.length; head++) {
    neighbours[queue[head]].forEach((next) => {
      if (steps[next] >= 0) return;
      steps[next] = steps[queue[head]] + 1;
      queue.push(next);
    });
  }
  const beyond = Math.max(steps[queue[queue.length - 1]] + 1, Math.sqrt(steps.length) / 2);
  return steps.map((count) => (count < 0 ? beyond : count));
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
