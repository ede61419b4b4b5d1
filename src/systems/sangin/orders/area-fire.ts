import { fire, takeUp } from '../rules/firing';
import { landShot } from '../rules/impact';
import { lineToPlace } from '../rules/measuring';
import { revealByAttack } from '../rules/meter';
import { areaFireModifiers } from '../rules/modifiers';
import { afford, pay } from '../rules/round';
import { inRange } from '../rules/weapons';
import * as slot from './terms';

export const areaFire = slot.declareAction('area-fire', {
  shapes: [
    {
      sentence: '{figure} AREA FIRE at {place} [with {weapon}] [{suppressive}]',
      slots: {
        figure: slot.figure,
        place: { ...slot.place, key: 'at', leads: ['into'] },
        weapon: slot.weapon,
        suppressive: slot.suppressive,
      },
      short: 'place',
    },
  ],
  settle: slot.settlePlace,
  price: () => "the weapon's AP, with no spot check",
  take(activation, order) {
    const { place } = order;
    const readied = takeUp(activation, order);
    if ('reason' in readied) return readied;
    const { weapon } = readied;
    const short = afford(activation, weapon.ap);
    if (short) return short;
    const line = lineToPlace(activation, place, weapon);
    if (!line) return { reason: 'place-unseen' };
    const { range } = line;
    if (range !== undefined && !inRange(weapon, range)) return { reason: 'out-of-range', weapon: weapon.id, range };

    const hit = fire(activation, readied, areaFireModifiers(activation, range, weapon), (check) => ({
      type: 'area-fire',
      ...pay(activation, weapon.ap),
      place,
      weapon: weapon.id,
      range,
      check,
    }));
    landShot(activation, { place, range, weapon, hit });
    revealByAttack(activation.round, activation.card.id);
    return undefined;
  },
});
