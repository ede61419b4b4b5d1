import { counted, listed } from '../../../core/words';
import type { Blockade, SupplySet } from '../events';
import { CELL_DIE, SUCCESS } from '../rules/values';
import type { Setup } from '../types';
import { areaName, cellsText, cite } from './words';

export function tellBlockade(setup: Setup, { area, cells, arrivals, faces, convoy, hits }: Blockade): string {
  const late = arrivals ? `, as ${listed(arrivals)} came too late to guard it${cite('arrivals-guard')}` : '';
  const blocked = `The road at ${areaName(setup, area)} is blocked by ${cellsText(cells)}${late}.`;
  const rolled = `${blocked} The insurgents roll ${faces.length}d${CELL_DIE}: ${faces.join(', ')}`;
  if (!convoy) return `${rolled}. That is ${counted(hits, 'six', 'sixes')}.`;
  const scored = `${rolled}, for ${counted(hits + convoy.pairs.length, 'success', 'successes')} at ${SUCCESS}+.`;
  if (convoy.faces.length === 0) return `${scored} The convoy has no protection dice.`;
  const answer = `The convoy rolls ${convoy.faces.length}${convoy.die}: ${convoy.faces.join(', ')}`;
  if (hits + convoy.pairs.length === 0) return `${scored} ${answer}, and gets through.`;
  const pairs = listed(convoy.pairs.map(([defence, attack]) => `its ${defence} cancels a ${attack}`));
  const left = hits === 0 ? 'no success' : counted(hits, 'success', 'successes');
  return `${scored} ${answer}; ${pairs || 'it cancels none'}, leaving ${left}${cite('pairing')}.`;
}

export function tellSupply({ rules }: Setup, { from, to, lost, ruling }: SupplySet): string {
  const levels = rules['supply-levels'];
  const step = levels.indexOf(to) - levels.indexOf(from);
  const change = step === 0 ? `stays ${to}` : `${step > 0 ? 'drops' : 'rises'} from ${from} to ${to}`;
  const cited = cite(lost > 0 && rules['supply-version'] === 2 && 'levels-lost', ruling);
  if (lost === 0) return `Supply is not disrupted and ${change}${cited}.`;
  const fromTop = ruling && rules['repeat-disruption'] !== 'deepens';
  const disrupted = `Supply is disrupted by ${counted(lost, 'level')}`;
  if (fromTop && levels.indexOf(to) > lost) return `${disrupted}, so it cannot recover and ${change}${cited}.`;
  const floor = to === levels.at(-1) ? ', the lowest level' : '';
  return `${disrupted}${fromTop ? `, counted from ${levels[0]}` : ''}: it ${change}${floor}${cited}.`;
}
