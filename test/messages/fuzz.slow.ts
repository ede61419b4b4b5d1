import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Names } from '../../src/core/names';
import { editedText, readMessage } from '../../src/input/messages/read';
import { writeMessage } from '../../src/input/messages/write';
import { envelopeOf, inWords, taken } from './support';

const samples = readFileSync(join(__dirname, 'coin2.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const scraps = [...new Set(samples.flatMap(({ text }) => text.split(/(\s+|[,.()])/)))];
const MARKS = [
  '"',
  '(',
  ')',
  '[',
  ']',
  '\n',
  '\n\n',
  '->',
  '|',
  '~',
  '*',
  '{',
  '#',
  ':',
  '\u202e',
  '\ud800',
  'turn: 1\n',
  '__proto__',
];

test('no message crashes the reader, and what it takes reads back the same from its own words', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.oneof(fc.constantFrom(...scraps), fc.constantFrom(...MARKS), fc.string({ unit: 'binary', maxLength: 3 })),
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }), ({ position, side, text }, edits) => {
      const parts = text.split(/(\s+)/);
      for (const [at, cut, scrap] of edits) parts.splice(at % parts.length, cut, scrap);
      const envelope = envelopeOf(position, side);
      const { orders, word, unread, problems, lacking } = readMessage(envelope, parts.join(''));
      const lines = editedText(parts.join('')).split('\n');
      for (const { line, column, text: piece } of [...unread, ...problems]) {
        expect(
          lines
            .slice(line - 1)
            .join('\n')
            .slice(column - 1, column - 1 + piece.length),
        ).toBe(piece);
      }
      if (problems.length > 0 || lacking) return;
      accepted++;
      expect(taken(envelope, writeMessage(envelope, orders, word))).toBe(inWords(envelope, orders, word));
    }),
    { seed: 14, numRuns: 1200 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test.each([
  ['lines of chat', 'Hello there, good luck.\n'],
  ['orders', 'Rally Khost, Andarab\n'],
  ['one endless list', 'Khost,\n'],
  ['entries that can be taken in two ways', 'all Khost Nahrin '],
  ['quoted mail', '> 1. Rally Khost\n'],
])('the work on %s grows no faster than their length', (_, part) => {
  const find = jest.spyOn(Names.prototype, 'find');
  const lookUps = (times) => {
    find.mockClear();
    readMessage(envelopeOf('av1', 'orange'), `Pass\nCommit all in Khost\n${part.repeat(times)}`);
    return find.mock.calls.length;
  };
  const [short, long] = [lookUps(70), lookUps(210)];
  find.mockRestore();
  expect(short).toBeGreaterThan(0);
  expect(long).toBeLessThanOrEqual(3.3 * short);
});
