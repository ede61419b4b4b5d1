import { idsOf } from '../../../core/names';
import { counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/firefly-rulings';
import type { Blockade, SupplySet } from '../events';
import { CELL_DIE, SUCCESS } from '../rules/values';
import type { Setup } from '../types';
import { areaName, cellsText, cite, type Line } from './words';

export function tellBlockade(setup: Setup, { area, cells, arrivals, faces, convoy, hits }: Blockade): Line {
  const about = [area, ...idsOf(cells)];
  const late = arrivals ? `, as ${listed(arrivals)} came too late to guard it${cite('arrivals-guard')}` : '';
  const blocked = `The road at ${areaName(setup, area)} is blocked by ${cellsText(cells)}${late}.`;
  const rolled = `${blocked} The insurgents roll ${faces.length}d${CELL_DIE}: ${faces.join(', ')}`;
  if (!convoy) return { text: `${rolled}. That is ${counted(hits, 'six', 'sixes')}.`, about };
  const scored = `${rolled}, for ${counted(hits + convoy.pairs.length, 'success', 'successes')} at ${SUCCESS}+.`;
  if (convoy.faces.length === 0) return { text: `${scored} The convoy has no protection dice.`, about };
  const answer = `The convoy rolls ${convoy.faces.length}${convoy.die}: ${convoy.faces.join(', ')}`;
  if (hits + convoy.pairs.length === 0) return { text: `${scored} ${answer}, and gets through.`, about };
  const pairs = listed(convoy.pairs.map(([defence, attack]) => `its ${defence} cancels a ${attack}`));
  const left = hits === 0 ? 'no success' : counted(hits, 'success', 'successes');
  return { text: `${scored} ${answer}; ${pairs || 'it cancels none'}, leaving ${left}.`, about, rulings: ['pairing'] };
}

export function tellSupply({ rules }: Setup, { from, to, lost, ruling }: SupplySet): Line {
  const levels = rules['supply-levels'];
  const step = levels.indexOf(to) - levels.indexOf(from);
  const change = step === 0 ? `stays ${to}` : `${step > 0 ? 'drops' : 'rises'} from ${from} to ${to}`;
  const rulings: RulingId[] = ruling ? [ruling] : [];
  if (lost === 0) return { text: `Supply is not disrupted and ${change}.`, about: [], rulings };
  if (rules['supply-version'] === 2) rulings.unshift('levels-lost');
  const fromTop = ruling && rules['repeat-disruption'] !== 'deepens';
  const disrupted = `Supply is disrupted by ${counted(lost, 'level')}`;
  if (fromTop && levels.indexOf(to) > lost) {
    return { text: `${disrupted}, so it cannot recover and ${change}.`, about: [], rulings };
  }
  const floor = to === levels.at(-1) ? ', the lowest level' : '';
  return {
    text: `${disrupted}${fromTop ? `, counted from ${levels[0]}` : ''}: it ${change}${floor}.`,
    about: [],
    rulings,
  };
}
