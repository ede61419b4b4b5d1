import type { Board, Counter, Move, SideIndex, Space, UnitSymbol } from '../../../core/board';
import { ofType } from '../../../core/events';
import { indexIn } from '../../../core/sides';
import type { Event } from '../events';
import { isIsolated, worthOf } from '../rules/front';
import { restrictionOf } from '../rules/mech';
import { SIDES } from '../rules/values';
import type { Position, Sector, Unit } from '../types';
import { regimentText } from './position';
import { dateOf, isSpeltAlike, mechStatus, sideName, strengthOf, withId } from './words';

const DEPOT = 'DEPOT';
const ISOLATED = 'ISOLATED';
const indexOf = indexIn(SIDES);

export function board(position: Position, events: readonly Event[] = []): Board {
  const { setup, state } = position;
  const sample = (symbol: UnitSymbol, side: SideIndex): Counter => ({ side, symbol, label: 'DSU', value: 'SP' });
  return {
    title: setup.name,
    subtitle: state.result ? 'The end' : `Turn ${state.turn}: ${dateOf(state.turn)}`,
    sides: [
      { name: sideName('german'), colour: 'grey' },
      { name: sideName('soviet'), colour: 'red' },
    ],
    background: setup.background,
    drawLinks: setup.drawLinks,
    spaces: setup.sectors.map((sector) => spaceOf(position, sector)),
    links: setup.sectors.flatMap(({ id, adjacent }) => adjacent.map((to) => ({ from: id, to: to.id, kind: 'border' }))),
    tracks: SIDES.map((side) => ({
      label: `${sideName(side)} worth`,
      value: worthOf(state, side),
      side: indexOf(side),
    })),
    legend: [
      ...SIDES.map((side) => ({ text: `${sideName(side)} sector`, owner: indexOf(side) })),
      ...[...new Set(setup.sectors.map((sector) => sector.terrain))].map((terrain) => ({
        text: `Worth (${terrain})`,
        terrain,
      })),
      { text: 'Division with a tank RSU', counter: sample('armour', 0) },
      { text: 'Other division', counter: sample('infantry', 1) },
      { text: 'Mech Corps', counter: sample('mechanised', 1) },
      { text: 'Not yet active', counter: { ...sample('mechanised', 1), faded: true } },
      { text: 'HQ supply depot', marker: { text: DEPOT } },
      { text: 'No friendly neighbour', marker: { text: ISOLATED } },
    ],
    moves: events.flatMap(moveOf),
    battles: ofType(events, 'battle', 'contact').map(({ sector, attacker, night }) => ({
      at: sector,
      attacker: indexOf(attacker),
      label: night ? 'NIGHT' : 'ATTACK',
    })),
  };
}

function spaceOf(position: Position, sector: Sector): Space {
  const { state } = position;
  const owner = state.owners.get(sector) ?? sector.firstOwner;
  const units = state.units.filter((unit) => unit.at === sector);
  const isolated = units.length > 0 && isIsolated(state, sector, owner);
  const counters = units.map((unit) => counterOf(position, unit));
  const flags = [...(sector.depot === owner ? [DEPOT] : []), ...(isolated ? [ISOLATED] : [])];
  return {
    ...sector.place,
    id: sector.id,
    name: isSpeltAlike(sector) ? sector.name : `${sector.id} ${sector.name}`,
    kind: 'area',
    owner: indexOf(owner),
    terrain: sector.terrain,
    value: sector.value,
    markers: flags.map((text) => ({ text, side: indexOf(owner) })),
    counters,
    description: [
      `${sideName(owner)} sector worth ${sector.value}${sector.depot === owner ? ', with a depot' : ''}.`,
      ...(isolated ? ['Isolated.'] : []),
      ...counters.flatMap(({ description }) => description ?? []),
    ],
  };
}

function counterOf({ state }: Position, unit: Unit): Counter {
  const { infantry, armour } = strengthOf([unit]);
  const facts = [mechStatus(state, unit), ...unit.regiments.map(regimentText)].filter(Boolean);
  return {
    side: indexOf(unit.dsu.side),
    symbol: unit.dsu.mech ? 'mechanised' : unit.regiments.some(({ rsu }) => rsu.tank) ? 'armour' : 'infantry',
    label: unit.dsu.id,
    value: String(infantry + armour),
    faded: restrictionOf(state, unit)?.reason === 'inactive',
    description: `${withId(unit.dsu)}. ${facts.join('; ')}.`,
    parts: unit.regiments.map((regiment) => ({ id: regiment.rsu.id, description: regimentText(regiment) })),
  };
}

function moveOf(event: Event): Move[] {
  if ((event.type !== 'moved' && event.type !== 'retreated') || event.through.length < 2) return [];
  const label = event.type === 'moved' ? event.dsu : `${event.dsu} back`;
  return [{ side: indexOf(event.side), through: event.through, label }];
}
