import type { Names } from '../names';
import { named, type Term } from './terms';

/** A term whose values are the ids of a campaign's things. A sentence calls a counter by its id, and all else by name. */
export function identified<At>(things: {
  blank: string;
  names(at: At): Pick<Names<{ id: string }>, 'find' | 'whyNot' | 'nameOf'>;
  all(at: At): readonly { id: string }[];
  shows?: 'space' | 'counter';
}): Term<At, string> {
  const { blank, names, all, shows } = things;
  return named<At, string>({
    blank,
    names: (at) => ({ find: (text) => names(at).find(text)?.id, whyNot: (text) => names(at).whyNot(text) }),
    idOf: (_, id) => id,
    nameOf: (at, id) => (shows === 'counter' ? id : (names(at).nameOf(id) ?? id)),
    all: (at) => all(at).map(({ id }) => id),
    shows,
  });
}
