import { idsOf } from '../../../core/names';
import { declareOrder, type Form } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import { counted } from '../../../core/words';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { Order, OrderOf, Scene } from '../types';
import { LEFT_OUT, ordersForTroops, troopsOf } from './commit';
import { dsuOf, SECTOR } from './terms';

function nextSectors({ setup, state }: Scene, { dsu, way }: OrderOf<'move'>): string[] {
  const unit = unitOf(state, dsu);
  if (!unit || way.length >= unit.dsu.speed) return [];
  const here = way.length > 0 ? setup.names.sectors.find(way[way.length - 1]) : unit.at;
  return idsOf(here?.adjacent ?? []);
}

/** Returns an error message if a sentence puts a DSU in a sector where it is not. */
export function misplaced({ state }: Scene, dsu: string, sector: unknown): string | undefined {
  const at = unitOf(state, dsu)?.at.id;
  return sector === undefined || at === undefined || at === sector
    ? undefined
    : `${dsu} is in ${at}, not in ${sector}.`;
}

export function move(side: Side): Form {
  return declareOrder<Scene, OrderOf<'move'>, Order>({
    kind: 'move',
    at: 'orders.{dsu}.move',
    shapes: [
      {
        sentence: '{dsu} MOVE to {way}',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'Which DSU?', leads: ['with'] },
          way: { many: SECTOR, route: true, prompt: 'Into which sector?', among: nextSectors, leads: ['on'] },
        },
        extras: {
          from: { one: SECTOR, leads: ['from', ''] },
          night: { one: flag('at night', 'by night', 'tonight', 'after dark'), leads: [''] },
          troops: troopsOf(side),
          leftOut: LEFT_OUT,
        },
      },
    ],
    price: ({ setup }) => `usually ${counted(setup.rules.speed, 'sector')} a day; an enemy sector ends the move`,
    settle(scene, order, { from, night, troops, leftOut }) {
      const { dsu, way } = order;
      const whyNot = misplaced(scene, dsu, from);
      if (whyNot) return whyNot;
      const others = ordersForTroops(scene, dsu, troops, leftOut);
      if (!night) return [order, ...others];
      if (way.length > 1) return 'A night attack enters one sector. Order the move by day in a sentence of its own.';
      // People say "attack B2 at night", which only its last words tell from an attack by day.
      return [{ kind: 'night-attack', dsu, sector: way[0] }, ...others];
    },
  });
}
