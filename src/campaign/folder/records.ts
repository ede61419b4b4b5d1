import { refuse } from '../../core/problems';
import { withoutLinks } from './disk';
import { bytesOf, displayPath } from './read';
import type { FileStep } from './transaction';

/** One of coin's private records. An error does not quote it, since it may hold a secret. */
export function readRecord<Data>(dir: string, path: string): Data | undefined {
  const file = withoutLinks(dir, path);
  const bytes = bytesOf(file);
  try {
    return bytes && JSON.parse(String(bytes));
  } catch {
    return refuse('This record is damaged. Restore it from a backup, or delete it.', displayPath(file));
  }
}

export function recordStep(path: string, data: unknown): FileStep {
  return { put: path, text: `${JSON.stringify(data, null, 2)}\n` };
}
