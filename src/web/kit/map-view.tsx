import type { JSX } from 'preact';
import type { Board } from '../../core/board';
import type { Point } from '../../core/place';
import { COUNTER, idOf, unitsOf } from '../../report/map/counter';
import {
  type Box,
  boundsOf,
  boxAround,
  contains,
  cornersOf,
  distance,
  inflate,
  inside,
  nearestOn,
  pathData,
} from '../../report/map/geometry';
import { counterSpots } from '../../report/map/stack';
import { MAP_PAINT } from '../../report/svg';
import type { Drawing } from './drawing';
import { inColour } from './drawing';
import { closestTo } from './hooks';
import { Markup } from './prose';
import { Viewport } from './viewport';

/** Spaces and counters, by their ids. */
export interface Marks {
  spaces?: readonly string[];
  counters?: readonly string[];
}

/** What lay under a tap. */
export interface Tap {
  space?: string;
  counter?: string;
}

export interface MapProps {
  /** Outlined, to show what is selected. */
  picked?: Marks;
  /** Lit, to show what can be chosen. The rest of the map is dimmed. */
  lit?: Marks;
  onTap?(tap: Tap): void;
  /** A word or two above the map, where it shows what has not happened: "Plan", "Trial". */
  stamp?: string;
}

/** How far from the middle of a road a tap still means it. */
const ROADSIDE = 16;

function countersOf({ placed }: Drawing): { id: string; units: string[]; box: Box }[] {
  return placed.flatMap(({ stack, box }) =>
    counterSpots(stack, box).map(({ counter, centre }) => {
      const side = (COUNTER + 5) * stack.scale;
      return { id: idOf(counter), units: unitsOf(counter), box: boxAround(centre, side, side) };
    }),
  );
}

type Outline = readonly Point[];

/**
 * The outlines to draw under the pieces (areas) and over them (name plates and counters). A counter in a holding box
 * marks its space.
 */
function outlinesOf(drawing: Drawing, { spaces = [], counters = [] }: Marks): { under: Outline[]; over: Outline[] } {
  const { board, chart, placed } = drawing;
  const under: Outline[] = [];
  const over = countersOf(drawing).flatMap(({ units, box }) =>
    units.some((id) => counters.includes(id)) ? [cornersOf(box)] : [],
  );
  board.spaces.forEach((space, index) => {
    const { plate, held } = placed[index];
    const holdsOne = held && space.counters.flatMap(unitsOf).some((id) => counters.includes(id));
    if (!spaces.includes(space.id) && !holdsOne) return;
    if (plate) over.push(cornersOf(inflate(plate, 5)));
    else under.push(chart.sites[index].line);
  });
  return { under, over };
}

function spaceAt({ chart, placed }: Drawing, at: Point): number {
  const plated = placed.findIndex(({ plate, box }) => contains(plate ?? box, at));
  const road = chart.sites.find(({ form, line }) => form === 'road' && distance(at, nearestOn(line, at)) < ROADSIDE);
  return plated >= 0 ? plated : ((road ?? chart.grounds.findLast(({ line }) => inside(line, at)))?.index ?? -1);
}

const closed = (outline: Outline): string => `${pathData(outline)}z`;

/** A layer that is the same as before is left alone, so a step redraws only what moved. */
function layers(parts: readonly string[]): JSX.Element[] {
  return parts.map((html, index) => <Markup key={index} as="g" html={html} />);
}

export function MapView({
  drawing,
  picked = {},
  lit = {},
  onTap,
  stamp,
}: MapProps & { drawing: Drawing }): JSX.Element {
  const { board, bounds } = drawing;
  const [outlined, bright] = [outlinesOf(drawing, picked), outlinesOf(drawing, lit)];
  const undimmed = [...bright.under, ...bright.over];
  // Of a picked space, it is the name and the counters that must be read.
  const stacks = drawing.placed.filter((_, index) => picked.spaces?.includes(board.spaces[index].id));
  const looked = stacks.length > 0 ? stacks.map(({ box }) => cornersOf(box)) : [...outlined.under, ...outlined.over];
  const marked = (looked.length > 0 ? looked : undimmed).flat();
  const focus = marked.length > 0 ? inflate(boundsOf(marked), 34) : undefined;
  const marks = (layer: 'under' | 'over'): JSX.Element => (
    <g class="marks">
      {layer === 'over' && undimmed.length > 0 && <Dimmed around={undimmed} bounds={bounds} />}
      <path class="lit-edge" d={bright[layer].map(closed).join('')} />
      <path class="lit" d={bright[layer].map(closed).join('')} />
      <path class="picked" d={outlined[layer].map(closed).join('')} />
    </g>
  );
  const tap = (event: MouseEvent, at: Point): void => {
    const index = closestTo(event, '[data-space]')?.getAttribute('data-space') ?? spaceAt(drawing, at);
    const counter = countersOf(drawing).find(({ box }) => contains(box, at))?.id;
    onTap?.({ space: board.spaces[Number(index)]?.id, counter });
  };
  return (
    <>
      <Tracks board={board} stamp={stamp} />
      <div class="map">
        <Viewport bounds={bounds} label={`Map: ${board.subtitle}`} focus={focus} onTap={tap}>
          <g {...MAP_PAINT}>
            <g>{layers(drawing.definitions)}</g>
            <g>{layers(drawing.ground)}</g>
            {marks('under')}
            <g>{layers([...drawing.pieces, drawing.holdingBoxes])}</g>
            {marks('over')}
          </g>
        </Viewport>
      </div>
    </>
  );
}

function Dimmed({ around, bounds }: { around: Outline[]; bounds: Box }): JSX.Element {
  const all = closed(cornersOf(inflate(bounds, 9000)));
  return (
    <>
      <mask id="unlit">
        <path d={all} fill="#fff" />
        <path d={around.map(closed).join('')} fill="#000" />
      </mask>
      <path class="dimmed" d={all} mask="url(#unlit)" />
    </>
  );
}

/** What the header of a printed map shows. */
function Tracks({ board, stamp }: { board: Board; stamp?: string }): JSX.Element {
  return (
    <div class="map-head">
      <dl class="tracks">
        {board.tracks.map(({ label, value, most, side }) => (
          <div key={label} style={side === undefined ? undefined : inColour(board.sides[side].colour)}>
            <dt>{label}</dt>
            <dd style={most ? { '--full': Number(value) / most } : undefined}>
              <b>{value}</b>
              {most !== undefined && <small> of {most}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {stamp && <span class="stamp">{stamp}</span>}
    </div>
  );
}

/** The map's legend. Its samples refer to SVG definitions in the map, so both must be on the page. */
export function Legend({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <details class="card legend">
      <summary>Legend</summary>
      <ul>
        {drawing.legend.map(({ text, sample }) => (
          <li key={text}>
            <Markup as="svg" {...MAP_PAINT} aria-hidden="true" viewBox="-30 -21 60 42" html={sample} />
            {text}
          </li>
        ))}
      </ul>
      {drawing.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </details>
  );
}
