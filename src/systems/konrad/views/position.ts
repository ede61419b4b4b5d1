import { type Block, heading, paragraph, strong, table } from '../../../core/document';
import type { Measure } from '../../../core/system';
import { measuresBySide } from '../../../core/views';
import { capitalised, counted } from '../../../core/words';
import { sectorsOf, supplyAt, worthOf } from '../rules/front';
import { corpsOf } from '../rules/mech';
import { ARMS, SIDES } from '../rules/values';
import type { Position, Regiment } from '../types';
import { dateOf, mechStatus, sideName, strengthOf, supplyText, withId } from './words';

export function position(now: Position): Block[] {
  const { setup, state } = now;
  const { result } = state;
  const verdict = result?.winner === 'draw' ? 'drawn' : `won by the ${capitalised(result?.winner ?? '')}s`;
  const last = setup.lastTurn ? ` The last day is ${dateOf(setup.lastTurn)}.` : '';
  return [
    paragraph(
      strong(result ? `The campaign is over, ${verdict} (${result.reason}).` : `Dawn on ${dateOf(state.turn)}.`),
      ` ${standing(now)}${result ? '' : last}`,
    ),
    table(
      ['DSU', 'Side', 'Sector', 'Supply', 'Command'],
      state.units.map((unit) => [
        withId(unit.dsu),
        sideName(unit.dsu.side),
        withId(unit.at),
        supplyText(supplyAt(now, unit.at, unit.dsu.side)),
        [unit.commander, corpsOf(unit), mechStatus(state, unit)].filter(Boolean).join('; '),
      ]),
    ),
    heading('RSUs'),
    forcesTable(now),
    heading('Sectors'),
    ...SIDES.map((side) => {
      const held = sectorsOf(state, side).map(
        (sector) => withId(sector) + (sector.depot === side ? ' with depot' : ''),
      );
      return paragraph(strong(`${sideName(side)}:`), ` ${held.join(', ') || 'none'}.`);
    }),
  ];
}

export function standing({ state }: Position): string {
  const [german, soviet] = SIDES.map(
    (side) => `${counted(sectorsOf(state, side).length, 'sector')} worth ${worthOf(state, side)}`,
  );
  return `The Germans hold ${german}, the Soviets ${soviet}.`;
}

export function forcesTable({ state }: Position): Block {
  return table(
    ['DSU', 'Sector', 'RSU', 'Infantry', 'Armour', 'FP', 'Order'],
    state.units.flatMap(({ dsu, at, regiments }) =>
      regiments.map((regiment) => [
        dsu.id,
        at.id,
        regiment.rsu.id + (regiment.rsu.tank ? ' (tank)' : ''),
        ...ARMS.map((arm) => (regiment.rsu.full[arm] > 0 ? `${regiment[arm]} of ${regiment.rsu.full[arm]}` : '')),
        regiment.fp,
        regiment.disordered ? 'disordered' : 'good',
      ]),
    ),
  );
}

/** "PR6 (tank): 80/100 armour, 1 FP". */
export function regimentText(regiment: Regiment): string {
  const { rsu, fp, disordered } = regiment;
  const arms = ARMS.filter((arm) => rsu.full[arm] > 0).map((arm) => `${regiment[arm]}/${rsu.full[arm]} ${arm}`);
  const facts = [...arms, fp > 0 && `${fp} FP`, disordered && 'disordered'].filter(Boolean);
  return `${rsu.id}${rsu.tank ? ' (tank)' : ''}: ${facts.join(', ')}`;
}

export function measures({ state }: Position): Measure[] {
  return measuresBySide(SIDES, sideName, (side) => {
    const { infantry, armour } = strengthOf(state.units.filter((unit) => unit.dsu.side === side));
    return { 'Worth of sectors': worthOf(state, side), 'Infantry SP': infantry, 'Armour SP': armour };
  });
}
