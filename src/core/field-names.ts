import type { Path } from './problems';

/**
 * The state file's fields in the game's words, by dotted path. `*` stands for any one key, and `$1`, `$2` for what
 * the stars matched: `'red.units.*': 'MU $1'`. The first pattern that fits is taken.
 */
export type FieldNames = Readonly<Record<string, string>>;

const COMMON: FieldNames = {
  turn: 'the turn',
  result: 'the result',
  'result.winner': 'the winner',
  'result.reason': 'how the campaign ended',
};

/** A field with no pattern of its own is its key "of" the entry that holds it. `nameOf` gives an id's name. */
export function fieldName(names: FieldNames, path: Path, nameOf: (id: string) => string): string {
  const keys = path.map(String);
  for (const [pattern, words] of [...Object.entries(names), ...Object.entries(COMMON)]) {
    const parts = pattern.split('.');
    if (parts.length !== keys.length || !parts.every((part, index) => part === '*' || part === keys[index])) continue;
    const matched = keys.filter((_, index) => parts[index] === '*');
    return words.replace(/\$(\d)/g, (_, place) => nameOf(matched[place - 1]));
  }
  const key = keys.at(-1) ?? 'the state';
  return keys.length < 2 ? key : `${key} of ${fieldName(names, keys.slice(0, -1), nameOf)}`;
}
