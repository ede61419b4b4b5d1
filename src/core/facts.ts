import type { Path } from './problems';
import type { Fact } from './turn';

type Pin = (name: string, value: string | readonly string[], path: Path, more?: Partial<Fact>) => Fact;

/** Makes binding facts that share their mend. Names and values are stored in frozen.yaml, so their wording is fixed. */
export function pinning(mend: string): Pin {
  return (name, value, path, more) => {
    const text = typeof value === 'string' ? value : value.join(', ') || 'none';
    return { name, value: text, binding: true, path, mend, ...more };
  };
}
