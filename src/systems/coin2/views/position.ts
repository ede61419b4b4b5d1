import { type Block, heading, list, paragraph, strong, table } from '../../../core/document';
import { sum } from '../../../core/numbers';
import type { Measure } from '../../../core/system';
import type { Position } from '../../../core/turn';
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
    const orangeSp = space.ifSp;
    if (kind !== 'province' && markers.length + pieces[index].length + orangeSp === 0) return [];
    const control = kind === 'province' ? controlCell(space.control) : '';
    const ifs = [ifTypes(namedCounts(space.underground)), ifTypes(namedCounts(space.active))];
    return [[name, control, markers.join(', '), pieces[index].join(' '), space.activeSp, ...ifs, orangeSp]];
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
    return [
      label,
      setup.spaces[at]?.name ?? '',
      sp,
      strength,
      status,
      ...(hasToes ? [vehicles ? vehiclesText(vehicles) : ''] : []),
    ];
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
  const strength = {
    red: sum(state.units.map(({ sp }) => sp)),
    orange: sum(state.spaces.map((space) => space.ifSp)),
  };
  const bySide = (plot: string, value: (side: (typeof SIDES)[number]) => number): Measure[] =>
    SIDES.map((side) => ({ plot, label: sideName(side), value: value(side), side }));
  return [
    { plot: 'Propaganda Meter', label: 'Meter', value: state.meter },
    ...bySide('Resource Points', (side) => state.rp[side]),
    ...bySide('Strength Points', (side) => strength[side]),
    ...bySide('Provinces controlled', (side) => state.spaces.filter(({ control }) => control === side).length),
    { plot: 'OPPOSE population', label: 'Population', value: opposedPopulation(setup, state), side: 'orange' },
  ];
}
