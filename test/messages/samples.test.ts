import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { envelopeOf, meaningOf, taken } from './support';

// The messages are invented. They are model-written and model-labelled, and were so before the grammar existed.
const samples = readFileSync(join(__dirname, 'coin2.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(samples.filter(({ orders }) => orders))(
  '$id ($style) is read as it was meant',
  ({ position, side, text, orders }) => {
    const envelope = envelopeOf(position, side);
    expect(taken(envelope, text)).toBe(meaningOf(envelope, orders));
  },
);

test.each(samples.filter(({ refuse }) => refuse))('$id goes back ($refuse)', ({ position, side, text }) => {
  expect(taken(envelopeOf(position, side), text)).toMatch(/^refused: line \d+/);
});
