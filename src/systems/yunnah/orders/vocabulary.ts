import { NUMBER, numberOf } from '../../../core/orders/terms';
import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';
import { freePlatoons } from './train';

const INFORMANT = [
  'informant',
  'pay informant',
  'pay an informant',
  'pay the informant',
  'pay off informant',
  'pay off an informant',
  'bribe informant',
  'bribe an informant',
  'bribe the informant',
  'hire an informant',
  'use an informant',
];

/** "Train 3 SRM platoons" counts all the new platoons, where the grammar counts those beyond the free ones. */
const TRAIN_IN_ALL = new RegExp(
  `^(?:train|recruit)s? (${NUMBER})( (?:srm|lrm|mg))?(?: infantry)?(?: platoons?)?$`,
  'i',
);

function trainInAll(position: Position, amount: string, weapon?: string): string {
  const count = numberOf(amount.toLowerCase());
  return `train ${Math.max(0, count - freePlatoons(position))} extra${weapon ? `, ${count} as${weapon}` : ''}`;
}

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    recon: ['recon', 'recce', 'reconnoitre', 'reconnoiter', 'to scout', 'to recon', 'observe', 'watch'],
    'ask-informant': [...INFORMANT, 'ask informant', 'ask an informant', 'ask the informant', 'ask the informants'],
    attack: ['strike', 'hit', 'raid', 'assault', 'storm', 'go for'],
    train: ['recruit', 'training', 'train infantry', 'train locals', 'train the locals', 'train the free platoon'],
    'if-hunted': ['if we are hunted', 'if search and destroy', 'against search and destroy'],
    artillery: ['call artillery', 'call in artillery', 'use artillery', 'use defensive artillery'],
    'no-artillery': ['no defensive artillery'],
    buy: ['purchase', 'order'],
    leave: ['leave the world', 'leave the planet'],
    deploy: [
      'deployment',
      'guard',
      'to guard',
      'defend',
      'protect',
      'station',
      'put',
      'move',
      'post',
      'place',
      'garrison',
      'hold',
      'cover',
      'assign',
    ],
    'same-deployment': [
      'keep deployment',
      'keep the deployment',
      'keep the same deployment',
      'deployment unchanged',
      'same as last week',
      'same posts',
      'same guards',
      'same as before',
      'no changes',
      'no changes to the deployment',
      'no change to the deployment',
    ],
    reserve: ['in reserve', 'to reserve', 'stay in reserve', 'stays in reserve', 'keep in reserve'],
    'pay-informant': [...INFORMANT, 'questionable loyalty'],
    park: ['artillery park', 'in artillery park', 'in an artillery park'],
    'if-attacked': ['if we are attacked', 'if attacked directly'],
    'search-and-destroy': ['search & destroy'],
    'cull-the-unrest': ['cull', 'cull unrest'],
    'emergency-evacuation': ['evacuation'],
    force: ['with', 'using', 'force'],
    rebuild: ['repair', 'reconstruct', 'lose face to rebuild'],
  },
  phrasings: [
    [/[.,;]?\s(?:force|units):\s/i, ' with '],
    [/,? (?:and )?call(?: in)? (?=(?:an |the )?(?:uprising|artillery))/gi, ', with '],
    [/^(?:week \w+ )?deployment:?\s/i, ''],
    [/^send (.+) to (scout|recon|attack|guard|defend)\b/i, '$1 $2'],
    [/[.,;]?\s(?:and )?use /gi, ', with '],
    [/ support\b/i, ''],
    [/^target:? /i, 'attack '],
    [/^night (attack|raid|strike|assault)\b(.*)/i, '$1$2, at night'],
    [/^(?:keep|hold|leave) (.+) in reserve$/i, 'reserve $1'],
    [/^(if .*hunted,? (?:we )?)(?:run(?: away)?|withdraw)$/i, '$1flee'],
    [TRAIN_IN_ALL, ([, amount, weapon], { position }) => trainInAll(position, amount, weapon)],
    [/^([^,:\n]+?) ?(?:[:,]| [-–—]) (.+)$/, 'deploy $2 to $1'],
    [/^([^:\n]+?)(?: to | at |: | [-–—→] | -+> )([^,:\n]+)$/i, 'deploy $1 to $2'],
  ],
  unclear: [[TRAIN_IN_ALL, 'Say how many platoons are extra, as in "TRAIN 2 extra platoons, 3 as SRM".']],
  sides: { rebels: ['rebel'] },
  money: 'credits?|cr',
};
