import { idTermOf, orEvery, type Term } from '../../../core/orders/terms';
import { ALL_RSUS } from '../rules/day';
import type { Side } from '../rules/values';
import type { Position } from '../types';

export const SECTOR = idTermOf<Position>({
  blank: 'SECTOR',
  names: ({ setup }) => setup.names.sectors,
  all: ({ setup }) => setup.sectors,
  shows: 'space',
});

/** Naming an enemy unit is bad input, and not an order that fails. */
function ownOnly(side: Side, kind: 'dsus' | 'attachments', term: Term<Position, string>): Term<Position, string> {
  const isOwn = ({ setup }: Position, text: string): boolean => setup.names[kind].find(text)?.side === side;
  return {
    ...term,
    find: (at, text) => (isOwn(at, text) ? term.find(at, text) : undefined),
    whyNot(at, text) {
      const id = term.find(at, text);
      return id === undefined ? term.whyNot(at, text) : `${id} belongs to the enemy. Name one of your own.`;
    },
    all: (at) => term.all?.(at).filter((id) => isOwn(at, id)) ?? [],
  };
}

const DSU = idTermOf<Position>({
  blank: 'DSU',
  names: ({ setup }) => setup.names.dsus,
  all: ({ state }) => state.units.map(({ dsu }) => dsu),
  shows: 'counter',
});
export const dsuOf = (side: Side): Term<Position, string> => ownOnly(side, 'dsus', DSU);

const ATTACHMENT = idTermOf<Position>({
  blank: 'ATTACHMENT',
  names: ({ setup }) => setup.names.attachments,
  all: ({ setup }) => setup.attachments,
});
export const attachmentOf = (side: Side): Term<Position, string> => ownOnly(side, 'attachments', ATTACHMENT);

export const RSU = orEvery(
  idTermOf<Position>({ blank: 'RSU', names: ({ setup }) => setup.names.rsus, all: () => [], shows: 'counter' }),
  ALL_RSUS,
  ALL_RSUS,
  /^(?:all(?: rsus| regiments)?|everything)$/,
);
