// Runs single-turn cases through the built library: node scripts/cases.mjs FILE.jsonl.gz
// A case is one JSON line: `id`, the input files (`campaign`, `state`, `red`, `orange`, `umpire`) and the
// `expected` next state. Zero, false and empty values count as absent.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { playTurn } from '../dist/index.js';

const MOST_SHOWN = 20;

/** Every value that is not zero, false or empty, by its dotted path. */
function leaves(value, path = []) {
  if (typeof value !== 'object' || value === null) return value ? [[path.join('.'), value]] : [];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

async function differences({ id, expected, ...files }) {
  try {
    const { state, status } = await playTurn(files);
    if (!state) return [`the turn is ${status}`];
    const [got, wanted] = [state, expected].map((file) => new Map(leaves(file)));
    return [...new Set([...wanted.keys(), ...got.keys()])]
      .filter((path) => got.get(path) !== wanted.get(path))
      .map((path) => `${path} is ${got.get(path) ?? 'absent'}, expected ${wanted.get(path) ?? 'absent'}`);
  } catch (error) {
    return [error.message];
  }
}

function readCases(file) {
  const bytes = readFileSync(file);
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8').split('\n');
  return lines.filter((line) => line.trim() !== '').map((line) => JSON.parse(line));
}

const [file, ...extra] = process.argv.slice(2);
if (file === undefined || extra.length > 0) {
  console.error('Usage: node scripts/cases.mjs FILE.jsonl.gz');
  process.exit(2);
}

const cases = readCases(file);
let failed = 0;
for (const one of cases) {
  const found = await differences(one);
  if (found.length > 0 && ++failed <= MOST_SHOWN) console.error(`case ${one.id}: ${found.join('; ')}`);
}
console.log(`${cases.length - failed} of ${cases.length} cases pass.`);
if (failed > 0 || cases.length === 0) process.exitCode = 1;
