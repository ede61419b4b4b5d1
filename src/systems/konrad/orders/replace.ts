import { declareOrder, ofKind } from '../../../core/orders/form';
import type { ReplaceObstacle } from '../events';
import type { Day } from '../rules/day';
import { friendlyDistance, removeUnit, unitOf } from '../rules/front';
import { restrictionOf } from '../rules/mech';
import { MECH } from '../rules/values';
import type { Dsu, OrderOf, Scene, State, Unit } from '../types';
import { dsuOf } from './terms';

const DSU = dsuOf('soviet');

export const replace = declareOrder<Scene, OrderOf<'replace'>>({
  kind: 'replace',
  at: 'replace.{mech}',
  shapes: [
    {
      sentence: '{mech} REPLACE {division}',
      slots: {
        mech: {
          one: { ...DSU, blank: 'MECH CORPS' },
          prompt: 'Which Mech Corps?',
          leads: ['with', 'by'],
          allows: ({ setup }, id) => !!setup.names.dsus.find(id)?.mech,
        },
        division: {
          one: { ...DSU, blank: 'DIVISION' },
          prompt: 'Which division?',
          allows: ({ state }, id) => !!unitOf(state, id)?.commander,
        },
      },
    },
  ],
  price: () => `at night; the division leaves play, and each RSU gains ${MECH.fp} FP`,
});

interface Promotion {
  corps: Unit;
  old: Unit;
  commander: string;
  distance: number;
}

function promotionFor(state: State, mech: Dsu, division: Dsu): Promotion | ReplaceObstacle {
  const corps = unitOf(state, mech.id);
  const old = unitOf(state, division.id);
  if (!mech.mech) return { reason: 'not-mech' };
  if (division.mech) return { reason: 'not-division' };
  if (!corps) return { reason: 'mech-gone' };
  if (corps.replaced) return { reason: 'already' };
  if (restrictionOf(state, corps)?.reason === 'inactive') return { reason: 'inactive' };
  if (!old) return { reason: 'division-gone' };
  if (!old.commander) return { reason: 'no-commander' };
  const distance = friendlyDistance(state, corps.at, mech.side, (sector) => sector === old.at);
  if (distance === undefined) return { reason: 'no-path' };
  if (distance > MECH.reach) return { reason: 'too-far', distance };
  return { corps, old, commander: old.commander, distance };
}

export function replaceDivisions(day: Day): void {
  for (const { kind, ...names } of ofKind(day.orders.soviet, 'replace')) {
    const [mech, division] = [names.mech, names.division].flatMap((id) => day.setup.names.dsus.find(id) ?? []);
    const promotion = promotionFor(day.state, mech, division);
    if ('reason' in promotion) {
      day.events.push({ type: 'skipped', order: kind, ...names, ...promotion });
      continue;
    }
    const { corps, old, commander, distance } = promotion;
    removeUnit(day.state, old);
    corps.replaced = division;
    corps.commander = commander;
    if (day.setup.rules['mech-takes-place']) corps.at = old.at;
    for (const regiment of corps.regiments) regiment.fp += MECH.fp;
    day.events.push({ type: 'division-replaced', ...names, commander, distance, at: corps.at.id });
  }
}
