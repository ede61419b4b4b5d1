import type { Editing } from '../../core/editing';
import type { Firefly } from './types';

export const editing: Editing<Firefly> = {
  spaces: 'areas',
  noun: 'area',
  kinds: [
    { id: 'country', noun: 'country area' },
    { id: 'settlement', noun: 'settlement' },
    { id: 'infiltration-route', noun: 'infiltration route', lacks: ['base'] },
  ],
  links: [
    { key: 'trails', label: 'Trail' },
    { key: 'roads', label: 'Road' },
  ],
  state: {
    forces: [
      ['coalition', 'squads'],
      ['insurgents', 'cells'],
    ],
    bySpace: ['areas'],
  },
  abbreviations: ['COIN', 'VP'],
};
