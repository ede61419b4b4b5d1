import type { Board, Counter, Space } from '../../core/board';
import type { Point } from '../../core/place';
import type { Chart } from './chart';
import { PITCH } from './counter';
import { type Box, BoxIndex, boxAround, inflate } from './geometry';
import type { Flag } from './signs';
import type { Site } from './sites';
import { bySide, type Head, headOf, type Stack, stackOf } from './stack';

/** A space's name and pieces, as they stand on the map. */
export interface PlacedSpace {
  stack: Stack;
  box: Box;
  /** The pieces did not fit, and stand in the holding box with this number. */
  held?: number;
  /** The card that lies under the stack of a space with no ground of its own. */
  plate?: Box;
}

/** The sizes of counter and name to try. Counters any smaller would be hard to read. */
const FITS = [
  { scale: 1, size: 18, width: 230 },
  { scale: 0.88, size: 16, width: 200 },
  { scale: 0.88, size: 16, width: 140 },
  { scale: 0.76, size: 14, width: 200 },
  { scale: 0.76, size: 14, width: 122 },
];
const PLATE_FITS = [
  { scale: 0.88, size: 12, width: 124 },
  { scale: 0.76, size: 12, width: 164 },
];
/** A longer name goes straight to the wider plate. */
const SHORT_NAME = 18;
const PLATE_PADDING = 4;

type Finder = (stack: Stack) => Box | undefined;

/** Finds a place for every space's name and pieces, by `Site.index`, where they cover nothing else. */
export function placePieces(board: Board, chart: Chart): PlacedSpace[] {
  const placed: PlacedSpace[] = [];
  const plates = new BoxIndex<{ box: Box }>();
  const told = new Set(chart.routes.flatMap(({ from, to, line }) => (line ? [] : [from, to])));
  let holdingBoxes = 0;
  const settle = (site: Site, fits: typeof FITS, find: Finder): PlacedSpace => {
    const space = board.spaces[site.index];
    const battles = (board.battles ?? []).filter((battle) => battle.at === space.id);
    const flags: Flag[] = [
      ...(space.strengths ? [{ text: space.strengths[0], side: 0 as const, rival: space.strengths[1] }] : []),
      ...space.markers,
      ...battles.map(({ label, attacker }) => ({ text: label, side: attacker, battle: true })),
    ];
    if (told.has(site)) flags.push({ text: 'More links below' });
    const whole = firstFit(space, flags, bySide(space), fits, find);
    if (whole) return whole;
    const held = space.counters.length > 0 ? ++holdingBoxes : undefined;
    if (held) flags.push({ text: `Pieces: box ${held}` });
    const least = stackOf(headOf(space, flags, 12, 120), [], 1, 1);
    const bare = firstFit(space, flags, [], fits, find);
    return { stack: least, box: find(least) ?? boxAround(site.centre, least.width, least.height), ...bare, held };
  };

  for (const site of chart.sites) {
    if (chart.rooms[site.index]) continue;
    const { kind, name } = board.spaces[site.index];
    const fits = kind === 'road' ? PLATE_FITS.slice(name.length > SHORT_NAME ? 1 : 0) : FITS.slice(1);
    placed[site.index] = settle(site, fits, ({ width, height }) => {
      const box = boxAround(site.centre, width, height);
      const within = box.left >= site.box.left && box.top >= site.box.top;
      return within && plates.near(inflate(box, PLATE_PADDING)).length === 0 ? box : undefined;
    });
    const plate = inflate(placed[site.index].box, PLATE_PADDING);
    placed[site.index].plate = plate;
    plates.add({ box: plate });
  }
  for (const site of chart.sites) {
    const room = chart.rooms[site.index]?.without(plates.near(site.box).map((plate) => plate.box));
    if (!room) continue;
    // The name keeps its place as pieces come and go, for as long as they fit below it.
    const wish: Point = [site.centre[0], site.centre[1] - 52];
    placed[site.index] = settle(site, FITS, ({ width, height }) => room.find(width, height, wish));
  }
  return placed;
}

function firstFit(
  space: Space,
  flags: readonly Flag[],
  counters: readonly Counter[],
  fits: typeof FITS,
  find: Finder,
): PlacedSpace | undefined {
  for (const { scale, size, width } of fits) {
    const head = headOf(space, flags, size, width);
    for (const columns of columnChoices(head, counters.length, scale)) {
      const stack = stackOf(head, counters, columns, scale);
      const box = find(stack);
      if (box) return { stack, box };
    }
  }
  return undefined;
}

/** A block somewhat wider than it is tall looks best; then wider ones, then narrower. */
function columnChoices(head: Head, count: number, scale: number): number[] {
  const free = Math.max(1, Math.floor(head.width / (PITCH * scale)));
  const best = Math.max(free, Math.min(count, Math.max(4, Math.ceil(Math.sqrt(count * 2)))));
  const choices = [best, best + 1, best - 1, best + 2, best - 2, best + 4];
  return choices.filter((columns) => columns === best || (columns >= free && columns <= count));
}
