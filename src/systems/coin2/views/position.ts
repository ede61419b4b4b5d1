import { sum } from '../../../core/collections';
import { type Block, heading, list, paragraph, strong, table } from '../../../core/document';
import type { Measure } from '../../../core/system';
import type { Position } from '../../../core/turn';
import { measuresBySide } from '../../../core/views';
import { counted } from '../../../core/words';
import { namedCounts } from '../rules/irregulars';
import { opposedPopulation } from '../rules/play';
import { convoyId, ifsOnMap } from '../rules/position';
import { isPropagandaDue, NONE, SIDES, sideName } from '../rules/values';
import { equipmentOf } from '../rules/vehicles';
import type { Coin2 } from '../types';
import { controlCell, endingText, ifTypes, vehiclesText } from './words';

/** "Turn 3 of 15, followed by a Propaganda Turn". */
export function turnText({ setup: { rules }, state }: Position<Coin2>): string {
  const propaganda = isPropagandaDue(rules, state.turn) ? ', followed by a Propaganda Turn' : '';
  return `Turn ${state.turn} of ${rules.turns}${propaganda}`;
}

function spaceRows({ setup, state }: Position<Coin2>): (string | number)[][] {
  const pieces = setup.spaces.map((): string[] => []);
  state.units.forEach(({ at, active }, unit) => {
    pieces[at]?.push(active ? setup.units[unit].id : `(${setup.units[unit].id})`);
  });
  for (const { at, number, depleted } of state.convoys)
    pieces[at].push(depleted ? `(${convoyId(number)})` : convoyId(number));
  return setup.spaces.flatMap(({ name, kind }, index) => {
    const space = state.spaces[index];
    const markers = [
      ...(space.oppose ? ['OPPOSE'] : []),
      ...(space.sabotaged ? ['sabotaged'] : []),
      ...(space.bases > 0 ? [counted(space.bases, 'Base')] : []),
    ];
    if (kind !== 'province' && markers.length + pieces[index].length + space.ifs === 0) return [];
    const control = kind === 'province' ? controlCell(space.control) : '';
    const ifs = [ifTypes(namedCounts(space.underground)), ifTypes(namedCounts(space.active))];
    return [[name, control, markers.join(', '), pieces[index].join(' '), space.activeSp, ...ifs, space.ifSp]];
  });
}

function orderOfBattle({ setup, state }: Position<Coin2>): Block {
  const hasToes = setup.units.some(({ toe }) => toe.length > 0);
  const rows = setup.units.map((info, unit) => {
    const { id, name, strength, airAssault } = info;
    const { at, sp, active } = state.units[unit];
    const label = `${id}${name === id ? '' : `, ${name}`}${airAssault ? ' (air assault)' : ''}`;
    const vehicles = at === NONE ? undefined : equipmentOf(info, state.units[unit]);
    const status = at === NONE ? 'destroyed' : active ? 'ACTIVE' : 'INACTIVE';
    const row = [label, setup.spaces[at]?.name ?? '', sp, strength, status];
    return hasToes ? [...row, vehicles ? vehiclesText(vehicles) : ''] : row;
  });
  return table(['MU', 'Space', 'SP', 'Full', 'Status', ...(hasToes ? ['Vehicles'] : [])], rows);
}

export function position(at: Position<Coin2>): Block[] {
  const { setup, state } = at;
  const moment = state.result ? endingText(state.result) : `${turnText(at)}.`;
  const modifier = state.replenished ? ' A REPLENISH counts against the next depletion rolls.' : '';
  return [
    paragraph(
      strong(moment),
      ` Propaganda Meter ${state.meter}. RED has ${state.rp.red} RP and has lost ${state.spLost} SP. ORANGE has ${state.rp.orange} RP and ${ifsOnMap(state)} of its ${setup.rules.pool} IFs on the map.${modifier}`,
    ),
    table(
      ['Space', 'Control', 'Markers', 'RED', 'RED SP', 'UNDERGROUND IFs', 'ACTIVE IFs', 'ORANGE SP'],
      spaceRows(at),
    ),
    paragraph('Brackets mark INACTIVE MUs, whose SP do not count for control, and depleted Convoys.'),
    list(SIDES.flatMap((side) => state.penalties[side].map((text) => `Penalty on ${sideName(side)}: ${text}`))),
    heading('Order of battle', 3),
    orderOfBattle(at),
  ];
}

export function measures({ setup, state }: Position<Coin2>): Measure[] {
  return [
    { plot: 'Propaganda Meter', label: 'Meter', value: state.meter },
    ...measuresBySide(SIDES, sideName, (side) => ({
      'Resource Points': state.rp[side],
      'Strength Points': sum(side === 'red' ? state.units.map(({ sp }) => sp) : state.spaces.map(({ ifSp }) => ifSp)),
      'Provinces controlled': state.spaces.filter(({ control }) => control === side).length,
    })),
    { plot: 'OPPOSE population', label: 'Population', value: opposedPopulation(setup, state), side: 'orange' },
  ];
}
