import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Position } from '../types';
import type { SideOrder } from './types';

export const vocabulary: Vocabulary<Position, SideOrder['kind']> = {
  verbs: {
    spot: ['look', 'observe', 'scan'],
    aim: ['take aim', 'takes aim'],
    shoot: ['fire', 'open fire', 'engage', 'throw'],
    'area-fire': [
      'fire into',
      'fires into',
      'shoot into',
      'shoots into',
      'fire at place',
      'shoot at place',
      'throw into',
      'spray',
    ],
    cqb: ['melee', 'close assault', 'fight'],
    move: ['walk', 'advance', 'go to', 'goes to', 'fall back', 'falls back', 'withdraw', 'crawl'],
    run: ['sprint', 'dash'],
    stance: ['stance', 'take stance', 'drop', 'lie'],
    recover: ['rally', 'take a breath'],
    tempo: ['tempo', 'spends tempo', 'use tempo', 'uses tempo'],
    'blend-in': ['blends in'],
    mount: ['board', 'get in', 'gets in', 'get into', 'gets into'],
    dismount: ['get out', 'gets out', 'debus'],
    hold: [
      'done',
      'pass',
      'wait',
      'hold still',
      'holds still',
      'hold position',
      'holds position',
      'stay put',
      'stays put',
    ],
    live: ['live', 'the rest play live', 'playing live', 'ask me'],
  },
  phrasings: [],
};
