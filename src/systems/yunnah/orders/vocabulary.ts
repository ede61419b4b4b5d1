import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';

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

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    recon: ['recon', 'recce', 'reconnoitre', 'reconnoiter', 'to scout', 'to recon'],
    'ask-informant': [...INFORMANT, 'ask informant', 'ask an informant'],
    attack: ['strike', 'hit', 'raid', 'assault', 'storm'],
    train: ['recruit', 'training', 'train infantry', 'train locals', 'train the locals', 'train the free platoon'],
    'if-hunted': ['if we are hunted', 'if search and destroy', 'against search and destroy'],
    artillery: ['call artillery', 'call in artillery', 'use artillery', 'use defensive artillery'],
    'no-artillery': ['no defensive artillery'],
    buy: ['purchase'],
    leave: ['leave the world', 'leave the planet'],
    deploy: ['deployment', 'guard', 'to guard', 'defend', 'protect', 'station', 'put', 'move'],
    'same-deployment': ['keep deployment', 'keep the deployment', 'keep the same deployment', 'deployment unchanged'],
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
  phrasings: [],
};
