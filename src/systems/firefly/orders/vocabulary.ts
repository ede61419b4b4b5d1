import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    move: ['go', 'send', 'march', 'advance', 'attack', 'drive', 'withdraw', 'return', 'fall back', 'pull back'],
    protect: ['protection', 'convoy protection', 'buy', 'buy protection', 'buy convoy protection'],
    buy: ['asset', 'request', 'purchase'],
    found: ['new cell', 'found a new cell', 'found new cell', 'create', 'raise', 'form'],
    grow: ['strengthen', 'reinforce'],
  },
  phrasings: [],
};
