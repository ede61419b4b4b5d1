import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    move: ['attack', 'advance', 'march', 'go', 'send', 'assault'],
    commit: ['defend with', 'defends with', 'fight with', 'fights with'],
    reserve: ['rest', 'keep', 'leave', 'put', 'in reserve', 'into reserve', 'to reserve'],
    attach: ['get', 'give', 'assign'],
  },
  phrasings: [],
};
