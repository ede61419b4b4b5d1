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
  distance,
  grown,
  holds,
  passesThrough,
  pathData,
} from './geometry';
import { stroke } from './ground';
import { drawFlag, FLAG_HEIGHT, flagWidth, PAPER } from './signs';

const BENDS = [18, -18, 50, -50, 85, -85, 125, -125];
const HEAD = 20;
const SHORT = 90;
/** Where a label is tried: how far along its arrow, and how far to the side. */
const LABEL_SHARES = [0.4, 0.2, 0.6];
const LABEL_OFFSETS = [0, 24, -24, 46, -46, 70, -70];

/** An arrow along `line`, with its point at the end. */
export function drawArrow(line: readonly Point[], palette: Palette, dashed = false): string {
  const tip = line[line.length - 1];
  const shaft = line.filter((point, index) => index === 0 || distance(point, tip) > HEAD);
  const last = shaft[shaft.length - 1];
  const share = HEAD / (distance(tip, last) || 1);
  const data = pathData([...shaft, between(tip, last, share * 0.8)]);
  const head = pathData([
    tip,
    between(tip, last, share, 11),
    between(tip, last, share * 0.8),
    between(tip, last, share, -11),
  ]);
  const edge = palette.light ? INK : PAPER;
  const dashes = dashed ? ' stroke-dasharray="6 12"' : '';
  const point = `<path d="${head}z" fill="${palette.strong}" stroke="${edge}" stroke-width="1.5"/>`;
  return stroke(data, edge, 8.5, dashes) + stroke(data, palette.strong, 5.5, dashes) + point;
}

/** The arrows of a turn's moves, and their labels. `boxes` are what each space's name and pieces cover. */
export function drawMoves(board: Board, boxes: readonly Box[], palettes: readonly Palette[]): [string, string] {
  if (!board.moves?.length) return ['', ''];
  const byId = new Map(board.spaces.map((space, index) => [space.id, grown(boxes[index], 4)]));
  const taken = new BoxIndex([...byId.values()].map((box) => ({ box })));
  const middles: Point[] = [];
  /** The least bent line that crosses the fewest pieces and does not lie on an earlier arrow. */
  const leg = (from: Box, to: Box): Point[] => {
    const [start, end] = [centreOf(from), centreOf(to)];
    let best = { bend: 0, cost: Infinity };
    for (const bend of BENDS) {
      const line = bow(start, end, bend, 4);
      const crossed = taken
        .near(boundsOf(line))
        .filter(({ box }) => box !== from && box !== to && passesThrough(line, box));
      const cost = crossed.length + 3 * middles.filter((middle) => distance(middle, line[2]) < 28).length;
      if (cost < best.cost) best = { bend, cost };
      if (cost === 0) break;
    }
    middles.push(between(start, end, 0.5, best.bend));
    return bow(start, end, best.bend, 24);
  };
  const courseOf = (move: Move): Point[] => {
    const stops = move.through.flatMap((id) => byId.get(id) ?? []).filter((box, at, all) => box !== all[at - 1]);
    if (stops.length < 2) return [];
    const gates = stops.map((box, at) => {
      if (at === 0 || at === stops.length - 1) return box;
      // The arrow passes beside a space on the way, since it would be lost beneath it.
      const [x, y] = centreOf(box);
      const above = centreOf(stops[at - 1])[1] + centreOf(stops[at + 1])[1] < 2 * y;
      return boxAround([x, above ? box.top - 6 : box.bottom + 6], 0, 0);
    });
    const line = gates.slice(1).flatMap((box, index) => leg(gates[index], box));
    const first = line.findIndex((point) => !holds(stops[0], point));
    const last = line.findLastIndex((point) => !holds(stops[stops.length - 1], point));
    if (first < 1 || last - first < 1 || last === line.length - 1) return line.slice(8, -8);
    return [
      edgeOf(stops[0], line[first], line[first - 1]),
      ...line.slice(first, last + 1),
      edgeOf(stops[stops.length - 1], line[last], line[last + 1]),
    ];
  };

  const courses = board.moves.map((move) => ({ move, line: courseOf(move) })).filter(({ line }) => line.length > 1);
  for (const { line } of courses) {
    const tip = line[line.length - 1];
    // A label would hide the whole of a short arrow.
    taken.add({
      box: distance(line[0], tip) < SHORT ? grown(boundsOf(line), 8) : boxAround(tip, HEAD * 1.5, HEAD * 1.5),
    });
  }
  const labels = courses.map(({ move, line }) => {
    const flag = { text: move.label, side: move.side };
    const width = flagWidth(flag);
    const spot = (choice: number): Box => {
      const at = Math.floor((line.length - 1) * LABEL_SHARES[choice % LABEL_SHARES.length]);
      const aside = LABEL_OFFSETS[Math.floor(choice / LABEL_SHARES.length)];
      return boxAround(between(line[at], line[at + 1], 0.5, aside), width, FLAG_HEIGHT);
    };
    const choices = LABEL_SHARES.length * LABEL_OFFSETS.length;
    let choice = 0;
    while (choice < choices && taken.near(spot(choice)).length > 0) choice++;
    const box = spot(choice % choices);
    taken.add({ box });
    return drawFlag(flag, palettes, ...centreOf(box));
  });
  return [courses.map(({ move, line }) => drawArrow(line, palettes[move.side], move.leap)).join(''), labels.join('')];
}

/** About where the stretch from a point outside a box to one within it enters. */
function edgeOf(box: Box, outside: Point, within: Point): Point {
  return between(
    outside,
    within,
    [0.8, 0.6, 0.4, 0.2].find((share) => !holds(box, between(outside, within, share))) ?? 0.1,
  );
}
