import type { Names } from '../names';
import { foldPhrase, named, type Term } from './terms';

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

/** As `term`, and the phrases that `ways` matches mean `every`, which is printed as `said`. A thing's own name comes first. */
export function orEvery<At>(term: Term<At, string>, every: string, said: string, ways: RegExp): Term<At, string> {
  return {
    ...term,
    find: (at, text) => term.find(at, text) ?? (ways.test(foldPhrase(text)) ? every : undefined),
    say: (at, id) => (id === every ? said : term.say(at, id)),
  };
}
