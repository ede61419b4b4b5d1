import { idsOf } from '../../../core/names';
import { identified } from '../../../core/orders/identified';
import { named } from '../../../core/orders/terms';
import type { Position } from '../../../core/turn';
import { asCellId, notACell } from '../files/cells';
import type { Firefly } from '../types';

export type At = Position<Firefly>;

export const AREA = identified<At>({
  blank: 'AREA',
  names: ({ setup }) => setup.names.areas,
  all: ({ setup }) => setup.areas,
  shows: 'space',
});
export const SQUAD = identified<At>({
  blank: 'SQUAD',
  names: ({ setup }) => setup.names.squads,
  all: ({ state }) => state.squads,
  shows: 'counter',
});
export const ASSET = identified<At>({
  blank: 'ASSET',
  names: ({ setup }) => setup.names.assets,
  all: ({ setup }) => setup.assets,
});

export const CELL = named<At, string>({
  blank: 'CELL',
  names: () => ({ find: asCellId, whyNot: notACell }),
  idOf: (_, id) => id,
  all: ({ state }) => idsOf(state.cells),
  shows: 'counter',
});
