import fc from 'fast-check';
import { code, codeBlock, heading, link, linked, list, paragraph, strong, table } from '../../src/core/document';
import { toBBCode } from '../../src/report/bbcode';
import { toPosts } from '../../src/report/discord';
import { blocksToHtml, toHtml } from '../../src/report/html';
import { toMarkdown } from '../../src/report/markdown';
import { toText } from '../../src/report/text';

const everywhere = (text) => ({
  title: text,
  blocks: [heading(text), paragraph(text, strong(text)), list([text]), table([text], [[text]])],
});

const SAMPLE = {
  title: 'Turn 5',
  blocks: [
    heading('Phase 1'),
    paragraph(strong('RED'), ' wins at 3:1 in ', code('red-2')),
    list(['one', 'two']),
    list([]),
    table(
      ['MU', 'SP'],
      [
        ['戦車', 9],
        ['1A', 10],
      ],
    ),
  ],
};

test('one document gives each format', () => {
  const aligned = 'MU    SP\n----  --\n戦車   9\n1A    10';
  expect(toMarkdown(SAMPLE)).toBe(
    '# Turn 5\n\n## Phase 1\n\n**RED** wins at 3:1 in `red-2`\n\n- one\n- two\n\n| MU | SP |\n|---|--:|\n| 戦車 | 9 |\n| 1A | 10 |\n',
  );
  expect(toText(SAMPLE)).toBe(
    `Turn 5\n======\n\nPhase 1\n-------\n\nRED wins at 3:1 in red-2\n\n- one\n- two\n\n${aligned}\n`,
  );
  expect(toBBCode(SAMPLE)).toContain(
    `[b]RED[/b] wins at 3:1 in red-2\n\n[list]\n[*]one\n[*]two\n[/list]\n\n[code]\n${aligned}\n[/code]`,
  );
});

test("users' text stays text", () => {
  expect(toMarkdown({ title: 't', blocks: [paragraph('1. <b>*[a](https://b)* | #1\n- c')] })).toContain(
    '1\\. \\<b\\>\\*\\[a\\](https\\://b)\\* \\| \\#1 - c',
  );
  expect(toMarkdown({ title: 't', blocks: [codeBlock('```\nx')] })).toContain('````\n```\nx\n````');
  expect(toBBCode(everywhere('[/code][url=x]y[/url]'))).not.toMatch(/\[\/?url|\[\/code\]\[/);
  expect(blocksToHtml(everywhere('<script>"&').blocks)).not.toMatch(/<script|"&(?!\w+;)/);
  expect(toText(everywhere('a\x1b[2J\x9b\r\u202eb'))).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  expect(toPosts(everywhere('@everyone ```')).join()).not.toMatch(/@everyone|[^\n]```/);
});

test('Discord posts fit, lose nothing and close their code blocks', () => {
  const words = fc.array(
    fc.integer({ min: 1, max: 2500 }).map((length) => 'x'.repeat(length)),
    { minLength: 1, maxLength: 6 },
  );
  const block = fc.oneof(
    words.map((some) => paragraph(some.join(' '))),
    words.map(list),
    words.map((some) => heading(some[0])),
    words.map((some) =>
      table(
        ['a'],
        some.map((word) => [word]),
      ),
    ),
  );
  const count = (text) => text.replace(/[^x]/g, '').length;
  const property = fc.property(fc.array(block, { maxLength: 8 }), (blocks) => {
    const posts = toPosts({ title: 'Turn', blocks });
    expect(Math.max(...posts.map((post) => post.length))).toBeLessThanOrEqual(2000);
    expect(posts.filter((post) => post.split('```').length % 2 === 0)).toEqual([]);
    expect(count(posts.join())).toBe(count(toMarkdown({ title: 'Turn', blocks })));
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('a table that is too wide for a phone becomes a list on Discord', () => {
  const head = ['Space', 'Markers', 'RED', 'RED SP'];
  const [narrow] = toPosts({ title: 't', blocks: [table(head, [['Doshi', '', '1A', 10]])] });
  expect(narrow).toBe('# t\n```\nSpace  RED  RED SP\n-----  ---  ------\nDoshi  1A       10\n```');
  const rows = [
    ['Baghlan Municiple', 'OPPOSE, 2 Bases', '1A 1B 1C', 30],
    ['Doshi', '', '', 0],
  ];
  expect(toPosts({ title: 't', blocks: [table(head, rows)] })).toEqual([
    '# t\n- **Baghlan Municiple** – Markers: OPPOSE, 2 Bases; RED: 1A 1B 1C; RED SP: 30\n- **Doshi** – RED SP: 0',
  ]);
});

describe("an umpire's link", () => {
  const ADDRESS = 'https://example.org/aar_(3)?a=1&b_c=2#top';
  const noted = (text) => ({ title: 't', blocks: [paragraph(...linked(text))] });

  test('works in every format, without the marks around it', () => {
    const document = noted(`See *this* (${ADDRESS}).`);
    expect(toMarkdown(document)).toContain(`See \\*this\\* (<${ADDRESS}>).`);
    expect(toPosts(document)[0]).toContain(`(<${ADDRESS}>).`);
    expect(toBBCode(document)).toContain(`([url]${ADDRESS}[/url]).`);
    expect(toText(document)).toContain(`(${ADDRESS}).`);
    expect(toHtml(document)).toContain('(<a href="https://example.org/aar_(3)?a=1&amp;b_c=2#top">');
  });

  test('is a web address and nothing more', () => {
    expect(link('javascript:alert(1)')).toBe('javascript:alert(1)');
    expect(toBBCode(noted('https://example.org/[/url][b]x'))).toContain(
      '[url]https://example.org/%5B/url%5D%5Bb%5Dx[/url]',
    );
  });
});
