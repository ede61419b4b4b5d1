import type { Battle, Board, Counter, LegendEntry, Link, Marker, Move, Space } from '../../../core/board';
import { ofType } from '../../../core/events';
import { indexIn } from '../../../core/sides';
import { capitalised } from '../../../core/words';
import type { Event } from '../events';
import { areaOf, isRoute, settlements, within } from '../rules/forces';
import { isBlocked } from '../rules/supply';
import { SIDES, type Side } from '../rules/values';
import type { Area, Position, Setup } from '../types';
import { areaNotes } from './position';
import { squadStatus, squadTitle } from './words';

const indexOf = indexIn(SIDES);
const BASE: Marker = { text: 'BASE', side: 0 };
const SETTLEMENT: Marker = { text: 'SETTLEMENT' };
const BLOCKED: Marker = { text: 'BLOCKED', side: 1 };

const LEGEND: LegendEntry[] = [
  { text: 'Controlled settlement', owner: 0 },
  { text: 'Infiltration route', space: 'refuge' },
  { text: 'Road', link: 'road' },
  { text: 'Trail', link: 'trail' },
  { text: 'Cells block the road', marker: BLOCKED },
  { text: 'Squad and its quality', counter: { side: 0, symbol: 'infantry', label: 'ID', value: 'd8' } },
  { text: 'Special forces', counter: { side: 0, symbol: 'special', label: 'ID', value: 'd10' } },
  { text: 'Depleted squad', counter: { side: 0, symbol: 'infantry', label: 'ID', value: 'd8', faded: true } },
  { text: 'Cell and its value', counter: { side: 1, symbol: 'irregular', label: 'G1', value: '2' } },
];

export function board(now: Position, events: readonly Event[] = []): Board {
  const { setup, state } = now;
  // What a side has spent is secret while the turn waits.
  const when = state.soFar ? ' at the start' : '';
  return {
    title: setup.name,
    subtitle: subtitleOf(now),
    sides: [
      { name: 'Coalition', colour: 'blue' },
      { name: 'Insurgents', colour: 'orange' },
    ],
    background: setup.background,
    drawLinks: setup.drawLinks,
    spaces: setup.areas.map((area) => space(now, area)),
    links: setup.areas.flatMap((area) =>
      [...area.links].map(([to, kind]): Link => ({ from: area.id, to: to.id, kind })),
    ),
    tracks: [
      { label: 'Settlements', value: state.controlled.size, most: settlements(setup).length, side: 0 },
      { label: 'Supply', value: setup.rules['supply-levels'][state.supply], side: 0 },
      { label: `COIN${when}`, value: state.coin, side: 0 },
      { label: `Growth points${when}`, value: state.growth, side: 1 },
    ],
    legend: LEGEND,
    moves: moves(events),
    battles: battles(setup, events),
  };
}

function subtitleOf({ setup, state }: Position): string {
  const last = setup.rules['last-turn'];
  if (state.soFar) return `Turn ${state.turn} so far: only pieces in contact or blocking a road`;
  return state.result ? `After turn ${state.turn - 1}` : `Turn ${state.turn}${last > 0 ? ` of ${last}` : ''}`;
}

function space(now: Position, area: Area): Space {
  const squads = within(area, now.state.squads);
  const cells = within(area, now.state.cells);
  const counters: Counter[] = [
    ...squads.map((squad): Counter => {
      const { id, profile, depleted } = squad;
      const description = `Squad ${squadTitle(profile)}: ${squadStatus(now.setup, squad)}`;
      const symbol = profile.specialForces ? 'special' : 'infantry';
      return { side: 0, symbol, label: id, value: profile.quality, faded: depleted, description };
    }),
    ...cells.map(
      ({ id, value }): Counter => ({
        side: 1,
        symbol: 'irregular',
        label: id,
        value: String(value),
        description: `Cell ${id}: value ${value}`,
      }),
    ),
  ];
  const markers = [area.base && BASE, area.kind === 'settlement' && SETTLEMENT, isBlocked(now, area) && BLOCKED];
  return {
    ...area.place,
    id: area.id,
    name: area.name,
    kind: isRoute(area) ? 'refuge' : 'area',
    terrain: area.terrain,
    ...(now.state.controlled.has(area) && { owner: 0 }),
    markers: markers.filter((marker) => marker !== false),
    counters,
    description: [
      capitalised(areaNotes(now, area).join(', ')),
      ...counters.flatMap(({ description }) => description ?? []),
    ],
  };
}

/** Pieces that went the same way share an arrow. */
function moves(events: readonly Event[]): Move[] {
  const arrows = new Map<string, Move>();
  const add = (side: Side, piece: string, through: string[]): void => {
    const key = JSON.stringify([side, through]);
    const others = arrows.get(key)?.label;
    arrows.set(key, { side: indexOf(side), through, label: others ? `${others} ${piece}` : piece });
  };
  for (const event of events) {
    if (event.type === 'moved') add(event.side, event.piece, event.through);
    if (event.type === 'fell-back') add(event.side, event.piece, [event.area, event.to]);
    if (event.type === 'raid-ended') add('coalition', event.squad, [event.area, event.to]);
  }
  return [...arrows.values()];
}

function battles(setup: Setup, events: readonly Event[]): Battle[] {
  return ofType(events, 'engagement').map(({ area, squads, cells }) => {
    const arrived = (pieces: readonly { from?: string }[]): boolean => pieces.every(({ from }) => from !== undefined);
    const raid = isRoute(areaOf(setup, area));
    return { at: area, attacker: arrived(cells) && !arrived(squads) ? 1 : 0, label: raid ? 'RAID' : 'CONTACT' };
  });
}
