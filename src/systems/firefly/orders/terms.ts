import { idsOf } from '../../../core/names';
import { idTermOf, named } from '../../../core/orders/terms';
import { asCellId, notACell } from '../files/cells';
import type { Position } from '../types';

export const AREA = idTermOf<Position>({
  blank: 'AREA',
  names: ({ setup }) => setup.names.areas,
  all: ({ setup }) => setup.areas,
  shows: 'space',
});
export const SQUAD = idTermOf<Position>({
  blank: 'SQUAD',
  names: ({ setup }) => setup.names.squads,
  all: ({ state }) => state.squads,
  shows: 'counter',
});
export const ASSET = idTermOf<Position>({
  blank: 'ASSET',
  names: ({ setup }) => setup.names.assets,
  all: ({ setup }) => setup.assets,
});

export const CELL = named<Position, string>({
  blank: 'CELL',
  names: () => ({ find: asCellId, whyNot: notACell }),
  idOf: (_, id) => id,
  all: ({ state }) => idsOf(state.cells),
  shows: 'counter',
});
