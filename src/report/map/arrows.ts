import type { Board, Move } from '../../core/board';
import type { Point } from '../../core/place';
import { INK, type Palette } from '../svg';
import {
  type Box,
  BoxIndex,
  between,
  boundsOf,
  bow,
  boxAround,
  centreOf,
  contains,
  distance,
  inflate,
  passesThrough,
  pathData,
} from './geometry';
import { stroke } from './ground';
import type { PlacedSpace } from './placement';
import { drawFlag, FLAG_HEIGHT, flagWidth, PAPER } from './signs';
import { coverOf } from './stack';

const BENDS = [16, -16, 46, -46, 80, -80, 120, -120];
const STEPS = 24;
const HEAD = 20;
/** A label would hide the whole of a shorter arrow. */
const SHORT = 100;
/** Where a label is tried: how far along its arrow, and how far to the side. */
const LABEL_SHARES = [0.4, 0.15, 0.65];
const LABEL_OFFSETS = [0, 21, -21, 40, -40];

/** An arrow along `line`, with its point at the end. */
export function drawArrow(line: readonly Point[], palette: Palette, dashed = false): string {
  const tip = line[line.length - 1];
  const shaft = line.filter((point, index) => index === 0 || distance(point, tip) > HEAD);
  const last = shaft[shaft.length - 1];
  const share = HEAD / (distance(tip, last) || 1);
  const notch = between(tip, last, share * 0.8);
  const data = pathData([...shaft, notch]);
  const head = pathData([tip, between(tip, last, share, 11), notch, between(tip, last, share, -11)]);
  const edge = palette.light ? INK : PAPER;
  const dashes = dashed ? ' stroke-dasharray="6 12"' : '';
  const point = `<path d="${head}z" fill="${palette.strong}" stroke="${edge}" stroke-width="1.5"/>`;
  return stroke(data, edge, 8.5, dashes) + stroke(data, palette.strong, 5.5, dashes) + point;
}

/** Something that arrows and labels keep off: a space's name or pieces, a label, or the point of an arrow. */
interface Occupied {
  box: Box;
  stop?: PlacedSpace;
  isArrow?: boolean;
}

/** The arrows of a turn's moves, and their labels. */
export function drawMoves(
  board: Board,
  placed: readonly PlacedSpace[],
  palettes: readonly Palette[],
): [string, string] {
  if (!board.moves?.length) return ['', ''];
  const byId = new Map(board.spaces.map((space, index) => [space.id, placed[index]]));
  const taken = new BoxIndex<Occupied>(placed.map((stop) => ({ box: inflate(stop.box, 9), stop })));
  const middles: Point[] = [];
  const courses: { move: Move; line: Point[] }[] = [];
  for (const move of board.moves) {
    const stops = move.through.flatMap((id) => byId.get(id) ?? []).filter((stop, at, all) => stop !== all[at - 1]);
    if (stops.length > 1) courses.push({ move, line: courseOf(stops, taken, middles) });
  }
  for (const { line } of courses) {
    const tip = line[line.length - 1];
    const box = distance(line[0], tip) < SHORT ? inflate(boundsOf(line), 4) : boxAround(tip, HEAD * 1.5, HEAD * 1.5);
    taken.add({ box, isArrow: true });
  }
  const labels = courses.map(({ move, line }) => {
    const flag = { text: move.label, side: move.side };
    const box = labelBox(line, flagWidth(flag), taken);
    taken.add({ box });
    return drawFlag(flag, palettes, ...centreOf(box));
  });
  return [courses.map(({ move, line }) => drawArrow(line, palettes[move.side], move.leap)).join(''), labels.join('')];
}

/**
 * An arrow's path. Each leg takes the smallest bend that crosses the fewest pieces and avoids `middles`, the midpoints
 * of earlier legs.
 */
function courseOf(stops: readonly PlacedSpace[], taken: BoxIndex<Occupied>, middles: Point[]): Point[] {
  const gates = stops.map(({ box }, at): Point => {
    const centre = centreOf(box);
    if (at === 0 || at === stops.length - 1) return centre;
    // The arrow passes beside a space on the way, since it would be lost beneath it.
    const above = centreOf(stops[at - 1].box)[1] + centreOf(stops[at + 1].box)[1] < 2 * centre[1];
    return [centre[0], above ? box.top - 11 : box.bottom + 11];
  });
  const ends = [stops[0], stops[stops.length - 1]];
  const line = gates.slice(1).flatMap((end, index) => {
    const start = gates[index];
    let best = { bend: 0, cost: Infinity };
    for (const bend of BENDS) {
      const trial = bow(start, end, bend, 4);
      const crossed = taken
        .near(boundsOf(trial))
        .filter(({ box, stop }) => stop !== ends[0] && stop !== ends[1] && passesThrough(trial, box));
      const beneath = crossed.filter(({ box, stop }) => passesThrough(trial, stop?.box ?? box));
      const cost =
        crossed.length + beneath.length + 3 * middles.filter((middle) => distance(middle, trial[2]) < 26).length;
      if (cost < best.cost) best = { bend, cost };
      if (cost === 0) break;
    }
    middles.push(between(start, end, 0.5, best.bend));
    return bow(start, end, best.bend, STEPS);
  });
  const first = line.findLastIndex(coveredBy(ends[0], (at) => at <= STEPS)) + 1;
  const last = line.findIndex(coveredBy(ends[1], (at) => at >= line.length - STEPS - 1)) - 1;
  return last > first ? line.slice(first, last + 1) : line.slice(STEPS / 3, -STEPS / 3);
}

function hiddenBy({ stack, box, plate }: PlacedSpace): Box[] {
  return plate ? [plate] : coverOf(stack, box);
}

function coveredBy(stop: PlacedSpace, counts: (index: number) => boolean): (point: Point, index: number) => boolean {
  const cover = hiddenBy(stop).map((box) => inflate(box, 2));
  return (point, index) => counts(index) && cover.some((box) => contains(box, point));
}

/** The first place that hides nothing, or else the one that hides least. An arrow counts for more than a piece. */
function labelBox(line: readonly Point[], width: number, taken: BoxIndex<Occupied>): Box {
  let best = { box: boxAround(line[0], width, FLAG_HEIGHT), cost: Infinity };
  for (const aside of LABEL_OFFSETS) {
    for (const share of LABEL_SHARES) {
      const at = Math.floor((line.length - 1) * share);
      const box = boxAround(between(line[at], line[at + 1], 0.5, aside), width, FLAG_HEIGHT);
      let cost = 0;
      for (const { box: other, stop, isArrow } of taken.near(box)) {
        for (const part of stop ? hiddenBy(stop) : [other]) cost += overlapOf(box, part) * (isArrow ? 3 : 1);
      }
      if (cost === 0) return box;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

function overlapOf(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, across) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}
