import { fold } from '../../../core/names';
import { identified } from '../../../core/orders/identified';
import { asOneWord, type Term } from '../../../core/orders/terms';
import { ALL_RSUS } from '../rules/day';
import type { Side } from '../rules/values';
import type { Position } from '../types';

export const SECTOR = identified<Position>({
  blank: 'SECTOR',
  names: ({ setup }) => setup.names.sectors,
  all: ({ setup }) => setup.sectors,
  shows: 'space',
});

/** Naming one of the enemy's is a slip, not an order that fails. */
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

export function dsuOf(side: Side): Term<Position, string> {
  const all = ({ state }: Position): { id: string }[] => state.units.map(({ dsu }) => dsu);
  return ownOnly(
    side,
    'dsus',
    identified({ blank: 'DSU', names: ({ setup }) => setup.names.dsus, all, shows: 'counter' }),
  );
}

export function attachmentOf(side: Side): Term<Position, string> {
  const all = ({ setup }: Position): { id: string }[] => setup.attachments;
  return ownOnly(
    side,
    'attachments',
    identified({ blank: 'ATTACHMENT', names: ({ setup }) => setup.names.attachments, all }),
  );
}

export const RSU: Term<Position, string> = {
  blank: 'RSU',
  isName: true,
  find: ({ setup }, text) =>
    setup.names.rsus.find(text)?.id ??
    (/^(?:all(?: rsus| regiments)?|everything)$/.test(fold(text)) ? ALL_RSUS : undefined),
  whyNot: ({ setup }, text) => setup.names.rsus.whyNot(text),
  write: (_, id) => id,
  say: (_, id) => asOneWord(id),
  all: () => [],
  shows: 'counter',
};
