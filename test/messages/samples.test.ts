import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { envelopeOf, meaningOf, taken } from './support';

// The messages are invented. They are model-written and model-labelled, and were so before the grammar existed.
const messagesIn = (file) =>
  readFileSync(join(__dirname, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const samples = messagesIn('coin2.jsonl');
// These were written without sight of the grammar, and are chattier. Some may go back, but none may be misread.
const wider = messagesIn('coin2-wider.jsonl');

test.each(samples.filter(({ orders }) => orders))(
  '$id ($style) is read as it was meant',
  ({ position, side, text, orders }) => {
    const envelope = envelopeOf(position, side);
    expect(taken(envelope, text, true)).toBe(meaningOf(envelope, orders));
  },
);

test.each([...samples, ...wider].filter(({ refuse }) => refuse))(
  '$id goes back ($refuse)',
  ({ position, side, text }) => {
    expect(taken(envelopeOf(position, side), text)).toMatch(/^refused: (line \d+|\w+ is missing)/);
  },
);

test('at least 90% of the wider messages are read, and none otherwise than it was meant', () => {
  const meant = wider.filter(({ orders }) => orders);
  const read = meant.filter(({ position, side, text, orders }) => {
    const envelope = envelopeOf(position, side);
    const result = taken(envelope, text);
    if (result.startsWith('refused')) return false;
    expect(result).toBe(meaningOf(envelope, orders));
    return true;
  });
  expect(read.length / meant.length).toBeGreaterThan(0.9);
});
