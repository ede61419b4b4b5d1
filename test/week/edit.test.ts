import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { withItem, withoutEntry, withValue } from '../../src/input/yaml/edit';

describe('a value', () => {
  test.each([
    ['an empty file', '', 'battles:\n  red-3:\n    trucks: 4\n'],
    ['a file of comments', '# mine', '# mine\nbattles:\n  red-3:\n    trucks: 4\n'],
    ['a closing marker', 'notes: x\n---\n', 'notes: x\nbattles:\n  red-3:\n    trucks: 4\n---\n'],
    [
      'a key with nothing under it',
      'battles: # soon\nnotes: x\n',
      'battles: # soon\n  red-3:\n    trucks: 4\nnotes: x\n',
    ],
    [
      'a word, with odd indents and spelling',
      "Battles:\n     Red 3:   manual   # Sat\n\n# mine\nnotes:   'x'",
      "Battles:\n     Red 3:   # Sat\n       trucks: 4\n\n# mine\nnotes:   'x'",
    ],
    ['a word in braces', 'battles: { red-3: manual, red-4: late }\n', 'battles: { red-3: {trucks: 4}, red-4: late }\n'],
    ['other entries in braces', 'battles: {red-1: late,}\n', 'battles: {red-1: late, red-3: {trucks: 4},}\n'],
    ['a file in braces', '{}', '{battles: {red-3: {trucks: 4}}}'],
    ['a block of text', 'notes: |\n  a\n  b\n', 'notes: |\n  a\n  b\nbattles:\n  red-3:\n    trucks: 4\n'],
    ['an earlier value', 'battles:\n  red-3:\n    trucks: 9  # ?\n', 'battles:\n  red-3:\n    trucks: 4  # ?\n'],
  ])('goes into %s', (_, before, after) => {
    expect(withValue(before, ['battles', 'red-3', 'trucks'], 4)).toBe(after);
  });

  test('does not take the place of an id that is spelt almost alike', () => {
    expect(withValue('sees:\n  A-11: 3\n', ['sees', 'A1-1'], 4)).toBe('sees:\n  A-11: 3\n  A1-1: 4\n');
  });

  test('that another entry shares is refused', () => {
    expect(() => withValue('a: &x {b: 1}\nc: *x\n', ['c', 'd'], 2)).toThrow('Write the values out');
  });
});

test.each([
  ['', 'list:\n  - reason: new\n'],
  ['list:\n- reason: old # mine\nnotes: x\n', 'list:\n- reason: old # mine\n- reason: new\nnotes: x\n'],
  ['list: [{reason: old}]\n', 'list: [{reason: old}, {reason: new}]\n'],
  ['list:\n  reason: old # mine\n  when: after\n', 'list:\n  - reason: old # mine\n    when: after\n  - reason: new\n'],
  ['list: {add: 1} # mine\n', 'list: [{add: 1}, {reason: new}] # mine\n'],
  ['list: a, b\n', 'list: ["a, b", {reason: new}]\n'],
])('an item joins %j', (before, after) => {
  expect(withItem(before, ['list'], { reason: 'new' })).toBe(after);
});

test('any edit of any layout changes that entry alone', () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const leaf = fc.oneof(
    fc.nat(9),
    fc.constantFrom('x', 'two words', 'a: b # c', 'l\nm'),
    fc.array(fc.nat(9), { minLength: 1 }),
  );
  const map = (value) => fc.dictionary(key, value, { minKeys: 1, noNullPrototype: true });
  const tree = map(fc.oneof(leaf, map(fc.oneof(leaf, map(leaf)))));
  const layout = fc.record({
    indent: fc.integer({ min: 1, max: 5 }),
    collectionStyle: fc.constantFrom('block', 'flow'),
    indentSeq: fc.boolean(),
  });
  const isMap = (value) => value?.constructor === Object;
  const edited = (data, [first, ...rest], value) => {
    if (value === undefined && !isMap(data)) return data;
    const inner = rest.length > 0 ? edited(data?.[first], rest, value) : value;
    const entries = Object.entries({ ...(isMap(data) ? data : {}), [first]: inner }).filter(
      ([, each]) => each !== undefined,
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  fc.assert(
    fc.property(
      tree,
      layout,
      fc.array(key, { minLength: 1, maxLength: 3 }),
      fc.option(leaf, { nil: undefined }),
      (data, options, keys, value) => {
        const text = `# top\n${stringify(data, options)}# end\n`;
        const after = value === undefined ? withoutEntry(text, keys) : withValue(text, keys, value);
        expect(parse(after) ?? {}).toEqual(edited(data, keys, value) ?? {});
        expect(after).toMatch(/^# top\n[\s\S]*# end\n$/);
      },
    ),
    { seed: 14, numRuns: 300 },
  );
});
