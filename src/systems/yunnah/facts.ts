import type { Path } from '../../core/problems';
import type { Fact } from '../../core/turn';

/**
 * Pins what a side was told. Facts are stored where both sides may see them, so `secret` goes in only as a
 * checksum (FNV-1a). Its form is part of the format of frozen.yaml.
 */
export function told(name: string, summary: string, secret: unknown, path: Path, fought = false): Fact {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(secret)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return {
    name,
    value: `${summary}, checksum ${(hash >>> 0).toString(16).padStart(8, '0')}`,
    binding: true,
    fought,
    path,
    mend: 'Put back the choices, results, rolls and adjustments that stood when the papers went out.',
  };
}
