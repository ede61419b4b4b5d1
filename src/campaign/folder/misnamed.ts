import { distance } from 'fastest-levenshtein';

const TEXT_FILE = /^([^.]+)((?:\.ya?ml)*)(\.(?:txt|rtf))?$/;

/** The one of `names` that was probably meant as the YAML file `stem`: "red.yaml.txt", "red (1).yaml", "oragne.yaml". */
export function misnamed(names: readonly string[], stem: string): string | undefined {
  return names.find((name) => {
    const [, typed, yaml] = TEXT_FILE.exec(name.toLowerCase()) ?? [];
    if (!typed) return false;
    return (yaml && typed.split(/[^a-z]+/).includes(stem)) || distance(typed, stem) <= stem.length / 3;
  });
}
