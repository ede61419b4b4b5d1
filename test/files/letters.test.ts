import fc from 'fast-check';
import { lettered } from '../../src/core/letters';
import { fold } from '../../src/core/names';

const text = fc.string({ unit: fc.constantFrom(..."aZk09 _-'.[]\\\t’–…→é\u0301٣𝒜🙂") });

test.each([
  String.raw`[\p{L}\p{N}\p{M}]+(?:['’_-][\p{L}\p{N}\p{M}]+)*|\S`,
  String.raw`(?<!\p{L})k(?![\p{L}\p{N}])`,
  String.raw`\[[^\]\p{L}]*\]|\\\p{N}|\p{M}`,
])('%s matches as it would with the Unicode flag', (source) => {
  const pattern = lettered(source, 'gi');
  const isSame = (typed) => expect(typed.match(pattern(typed))).toEqual(typed.match(new RegExp(source, 'giu')));
  fc.assert(fc.property(text, isSame), { seed: 1, numRuns: 500 });
});

test('a name folds the same whether or not all of it is ASCII', () => {
  const isSame = (typed) => expect(`é${fold(`x${typed}`)}`).toBe(fold(`Éx${typed}`));
  fc.assert(fc.property(text, isSame), { seed: 1, numRuns: 500 });
});

test.each([String.raw`\p{Lu}`, String.raw`\P{L}`, String.raw`\u{1f3fb}`])('%s is not silently misread', (source) => {
  expect(() => lettered(source)('a')).toThrow('needs the Unicode flag');
});
