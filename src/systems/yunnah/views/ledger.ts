import { counted } from '../../../core/words';
import type { EventOf, Fate } from '../events';
import { TANKS } from '../rules/values';
import type { Setup } from '../types';
import { cite, grouped, modelName, sideName, targetName, unitName } from './words';

export const FATE_WORDS: Readonly<Record<Fate, string>> = {
  damaged: 'damaged',
  withdrawn: 'forced to withdraw',
  destroyed: 'destroyed',
};

export function initiativeCause(setup: Setup, event: EventOf<'initiative'>): string {
  const weight = (name: string): string =>
    setup.rules['class-scoring'] === 'flat' ? cite('class-scoring') : ` (${name})`;
  switch (event.cause) {
    case 'artillery':
      return 'Rebel Artillery';
    case 'uprising':
      return 'an Uprising';
    case 'search-won':
      return 'the Rebels won the fight';
    case 'search-withdrew':
      return 'the Rebels withdrew';
    case 'target':
      return `the fall of ${targetName(event.target)}`;
    case 'losing-face':
      return `Losing Face to rebuild ${targetName(event.target)}`;
    case 'sabotage':
      return `${counted(event.count, 'sabotage attempt')} at ${targetName(event.target)}`;
    case 'cull':
      return `${counted(event.count, 'building')} destroyed in the cull`;
    case 'uprising-lost':
      return `${counted(event.count, 'Uprising platoon')} beaten${cite('infantry-scores')}`;
    case 'support':
      return `${counted(event.count, TANKS[event.tank].name)} of Divisional Support beaten${weight(event.class)}`;
    case 'unit':
      return `${unitName(setup, event.unit)} of the ${sideName(event.side)} ${FATE_WORDS[event.fate]}${weight(event.class)}`;
  }
}

export function paymentCause(
  setup: Setup,
  { cause, count, each, model = '', amount, side }: EventOf<'credits'>,
): string {
  const price = `${count} × ${grouped(each)}`;
  switch (cause) {
    case 'informant':
      return 'an informant';
    case 'income':
      return `income${cite(side === 'rebels' ? 'rebel-income' : 'garrison-income')}`;
    case 'mines':
      return `mine buildings destroyed, ${price}`;
    case 'recruits':
      return `extra platoons, ${price}`;
    case 'weapons':
      return `${modelName(setup, model)} weapons, ${price}`;
    case 'purchase':
      return `${modelName(setup, model)}, ${price}`;
    case 'crews':
      return `experienced crews, ${price}${cite('crew-cost')}`;
    case 'dropships':
      return `drop ships, ${price}${-amount < count * each ? ', as far as they can pay' : ''}${cite('dropship-cost')}`;
  }
}
