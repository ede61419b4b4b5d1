// Each line of coin2.jsonl.gz is one turn: an `id`, the five input files and the `expected` next state.
// The expected states come from two separately written models of the rulings, which agree on every case.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { playTurn } from '../../src';

const cases = gunzipSync(readFileSync(join(__dirname, 'coin2.jsonl.gz')))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Every value that is not zero, false or empty, with its dotted path. */
function leaves(value, path = []) {
  if (typeof value !== 'object' || value === null) return value ? [[path.join('.'), value]] : [];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

test('no case is set aside', () => expect(cases).toHaveLength(3000));

test('every case gives its expected state', async () => {
  for (const { id, expected, ...files } of cases) {
    const { state } = await playTurn(files);
    expect({ id, ...Object.fromEntries(leaves(state)) }).toEqual({ id, ...Object.fromEntries(leaves(expected)) });
  }
});
