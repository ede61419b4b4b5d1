import type { Board, Counter, LegendEntry, Marker, Move, Space } from '../../../core/board';
import { indexIn } from '../../../core/sides';
import { capitalised, counted } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { traitsOf } from '../rules/battles/kinds';
import { IF_TYPES, L1R } from '../rules/irregulars';
import { convoyId, unitsAt } from '../rules/position';
import { isStrike } from '../rules/strikes';
import { SIDES, sideName } from '../rules/values';
import { equipmentOf } from '../rules/vehicles';
import type { Mu, Setup, State, UnitInfo, UnitType } from '../types';
import { turnText } from './position';
import { groupCount, LEAPS, vehiclesText } from './words';

const RED = 0;
const ORANGE = 1;
const indexOf = indexIn(SIDES);
const OPPOSE: Marker = { text: 'OPPOSE', side: ORANGE };
const SABOTAGED: Marker = { text: 'SABOTAGED', side: ORANGE };
const KINDS = { province: 'area', loc: 'road', sanctuary: 'refuge' } as const;
const TERRAINS = { normal: 'open', mountain: 'mountain', forest: 'forest' } as const;

const SPACE_LEGEND: readonly LegendEntry[] = [
  { text: 'RED control', owner: RED },
  { text: 'ORANGE control', owner: ORANGE },
  { text: 'Sanctuary', space: 'refuge' },
  { text: 'Population, normal terrain', terrain: 'open' },
  { text: 'Population, mountain', terrain: 'mountain' },
  { text: 'Population, forest', terrain: 'forest' },
];

const PIECE_LEGEND: readonly LegendEntry[] = [
  { text: 'Faded: INACTIVE or depleted', counter: { side: RED, symbol: 'supply', label: 'Convoy', faded: true } },
  { text: 'IFs: type and count', counter: { side: ORANGE, symbol: 'irregular', label: 'L1', value: '×n' } },
  { text: 'Faded: UNDERGROUND', counter: { side: ORANGE, symbol: 'irregular', label: 'L1', value: '×n', faded: true } },
  { text: 'Reinforced IFs', counter: { side: ORANGE, symbol: 'armed-irregular', label: 'L1R', value: '×n' } },
  { text: 'LoC and its economic value', space: 'road' },
  { text: 'Sabotaged LoC', space: 'cut-road' },
  { text: 'Without it: SUPPRESSED', marker: OPPOSE },
];

function muCounter(type: UnitType, label: string, value: string): Counter {
  return { side: RED, symbol: type === 'tank' ? 'armour' : type, label, value };
}

function legend({ units }: Setup): LegendEntry[] {
  const mus = [...new Set(units.map(({ type }) => type))].map((type) => ({
    text: `${capitalised(type)} MU: id and SP`,
    counter: muCounter(type, 'MU', 'SP'),
  }));
  return [...SPACE_LEGEND, ...mus, ...PIECE_LEGEND];
}

/** The strategic map; with `events`, also their moves and attacks. */
export function board({ setup, state }: { setup: Setup; state: State }, events: readonly Event[] = []): Board {
  const { rules } = setup;
  return {
    title: setup.name,
    subtitle: subtitle(setup, state),
    sides: [
      { name: sideName('red'), colour: 'red' },
      { name: sideName('orange'), colour: 'orange' },
    ],
    background: setup.background,
    drawLinks: setup.drawLinks,
    spaces: setup.spaces.map((_, index) => spaceAt(setup, state, index)),
    links: setup.spaces.flatMap(({ id, adjacent }, from) =>
      adjacent.filter((to) => to > from).map((to) => ({ from: id, to: setup.spaces[to].id, kind: 'border' as const })),
    ),
    tracks: [
      { label: 'Propaganda Meter', value: state.meter, most: rules.meter.top },
      ...SIDES.map((side) => ({
        label: `${sideName(side)} RP`,
        value: state.rp[side],
        most: rules['rp-cap'],
        side: indexOf(side),
      })),
    ],
    legend: legend(setup),
    moves: movesOf(events.filter((event) => event.type === 'moved')),
    battles: events.flatMap((event) => {
      if (isStrike(event)) return { at: event.space, attacker: RED, label: 'AIRSTRIKE' };
      if (event.type !== 'battle') return [];
      return { at: event.space, attacker: indexOf(event.attacker), label: traitsOf(event).operation };
    }),
  };
}

function subtitle(setup: Setup, state: State): string {
  const winner = state.result?.winner;
  if (!winner) return turnText({ setup, state });
  return winner === 'draw' ? 'The end: a draw' : `The end: ${sideName(winner)} wins`;
}

function spaceAt(setup: Setup, state: State, index: number): Space {
  const { id, name, kind, terrain, population, economy, place } = setup.spaces[index];
  const { control, oppose, sabotaged, mus, activeSp, ifSp } = state.spaces[index];
  const pieces = piecesAt(setup, state, index);
  return {
    id,
    name,
    kind: KINDS[kind],
    position: place.position,
    outline: place.outline,
    path: place.path,
    owner: control === 'none' ? undefined : indexOf(control),
    terrain: TERRAINS[terrain],
    value: { province: population, loc: economy, sanctuary: population || undefined }[kind],
    cut: sabotaged,
    strengths: mus > 0 && ifSp > 0 ? [`${activeSp} SP`, `${ifSp} SP`] : undefined,
    markers: oppose ? [OPPOSE] : sabotaged ? [SABOTAGED] : [],
    counters: pieces.map(({ counter, words }) => ({ ...counter, description: words })),
    description: [
      ...standing(setup, state, index),
      ...pieces.map((piece) => piece.words),
      `Adjacent: ${setup.spaces[index].adjacent.map((other) => setup.spaces[other].name).join(', ') || 'nothing'}`,
    ],
  };
}

function standing(setup: Setup, state: State, index: number): string[] {
  const { kind, terrain, population, economy, stronghold } = setup.spaces[index];
  const space = state.spaces[index];
  if (kind === 'loc') return [`LoC, economic value ${economy}${space.sabotaged ? ', sabotaged' : ''}`];
  if (kind === 'sanctuary') return [`Sanctuary, population ${population}`];
  const holder = space.control === 'none' ? 'Uncontrolled' : `${sideName(space.control)} control`;
  return [
    `Province, population ${population}, ${terrain} terrain, ${space.oppose ? 'OPPOSE' : 'SUPPRESSED'}`,
    `${holder}: ${space.activeSp} SP of ACTIVE MUs against ${space.ifSp} SP of IFs`,
    ...(setup.convoyEntry === index ? ['Convoys are built here'] : []),
    ...(stronghold ? ['IFs never redeploy from here'] : []),
  ];
}

interface Piece {
  counter: Counter;
  words: string;
}

function stack(symbol: Counter['symbol'], label: string, count: number): Counter {
  return { side: ORANGE, symbol, label, value: `×${count}`, stacked: count > 1 };
}

function piecesAt(setup: Setup, state: State, index: number): Piece[] {
  const space = state.spaces[index];
  const pieces = unitsAt(state, index).map((unit) => muPiece(setup.units[unit], state.units[unit]));
  for (const { number, at, depleted } of state.convoys) {
    if (at !== index) continue;
    const id = convoyId(number);
    const counter: Counter = { side: RED, symbol: 'supply', id, label: 'Convoy', value: id, faded: depleted };
    pieces.push({ counter, words: `Convoy ${id}${depleted ? ', depleted' : ''}` });
  }
  for (const faded of [false, true]) {
    (faded ? space.underground : space.active).forEach((count, type) => {
      if (count === 0) return;
      const symbol = type >= L1R ? 'armed-irregular' : 'irregular';
      pieces.push({
        counter: { ...stack(symbol, IF_TYPES[type], count), faded },
        words: `${counted(count, `${IF_TYPES[type]} IF`)}, ${faded ? 'UNDERGROUND' : 'ACTIVE'}`,
      });
    });
  }
  if (space.bases > 0) {
    pieces.push({ counter: stack('base', 'Base', space.bases), words: counted(space.bases, 'Base') });
  }
  return pieces;
}

function muPiece(unit: UnitInfo, mu: Mu): Piece {
  const { id, name, strength, airAssault, type } = unit;
  const vehicles = equipmentOf(unit, mu);
  const about = [
    `${mu.sp} of ${strength} SP`,
    mu.active ? 'ACTIVE' : 'INACTIVE',
    ...(airAssault ? ['air assault'] : []),
    ...(vehicles ? [vehiclesText(vehicles)] : []),
  ];
  return {
    counter: { ...muCounter(type, id, String(mu.sp)), faded: !mu.active },
    words: `MU ${id}${name === id ? '' : ` (${name})`}: ${about.join(', ')}`,
  };
}

/** One arrow stands for all of a side's pieces that went the same way. */
function movesOf(events: readonly EventOf<'moved'>[]): Move[] {
  const ways = new Map<string, { move: Omit<Move, 'label'>; ids: string[]; ifs: number }>();
  for (const { side, by, through, units = [], convoy, ifs } of events) {
    const move = { side: indexOf(side), through, leap: by in LEAPS };
    const way = ways.get(JSON.stringify(move)) ?? { move, ids: [], ifs: 0 };
    ways.set(JSON.stringify(move), way);
    way.ids.push(...units, ...(convoy ? [convoy] : []));
    way.ifs += ifs ? groupCount(ifs) : 0;
  }
  return [...ways.values()].map(({ move, ids, ifs }) => {
    const names = ids.length > 4 ? `${ids.slice(0, 3).join(' ')} +${ids.length - 3}` : ids.join(' ');
    return { ...move, label: names || counted(ifs, 'IF') };
  });
}
