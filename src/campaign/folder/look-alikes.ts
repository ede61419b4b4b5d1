import { distance } from 'fastest-levenshtein';
import { isPaper } from './names';
import { yamlNames } from './read';

/** An editor's own backup or lock, and what macOS adds on a foreign disk. Nobody means these as input. */
const TEMPORARY_FILE = /~$|\.sw[a-p]$|^(\._|\.?#|~\$|\.~lock)/;
/** What browsers, file managers and sync tools add to a name. */
const COPY_MARKS = /^\.|^copy of |\(.*?\)|\bcopy\b|[^\p{L}.]/gu;
const NOT_LETTERS = /[^\p{L}]+/u;

function resembles(name: string, stem: string, isAbsent: boolean): boolean {
  const isYaml = /\.ya?ml/.test(name);
  if (isYaml && name.split(NOT_LETTERS).includes(stem)) return true;
  const [bare, ending = 'txt'] = name.replace(COPY_MARKS, '').split('.');
  const mayBeMistyped = isAbsent && (isYaml || ending === 'txt' || ending === 'rtf');
  return distance(bare, stem) <= (mayBeMistyped ? stem.length / 3 : 0);
}

/** Those of `names` that look like another copy or form of the file `stem`: "red (1).yaml", "RED.TXT", "oragne.yaml". */
export function lookAlikes(names: readonly string[], stem: string): string[] {
  const proper = yamlNames(names, stem);
  const isAbsent = proper.length === 0;
  return names
    .filter((name) => !proper.includes(name) && !isPaper(name) && !TEMPORARY_FILE.test(name))
    .filter((name) => resembles(name.toLowerCase(), stem, isAbsent));
}
