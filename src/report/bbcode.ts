import type { Block, Document } from '../core/document';
import { alignedLines, inert, inertLines, type SpanWriter, shownBlocks, writeText } from './plain';

/** BBCode has no escape that every forum knows. A zero-width space breaks a tag or a mention, and cannot be seen. */
function escaped(text: string): string {
  return text.replace(/\[(?=[^\s\]])|@|<(?=[a-z/!])/gi, '$&\u200b');
}

const SPANS: SpanWriter = {
  plain: escaped,
  strong: (text) => `[b]${escaped(text)}[/b]`,
  code: escaped,
  link: (address) => `[url]${address}[/url]`,
};

const code = (lines: readonly string[]): string => `[code]\n${escaped(lines.join('\n'))}\n[/code]`;

/** Only tags that every forum has: sizes and tables differ from one to the next. */
function write(block: Block): string[] {
  switch (block.kind) {
    case 'heading': {
      const bold = SPANS.strong(inert(block.text));
      return [block.level === 2 ? `[u]${bold}[/u]` : bold];
    }
    case 'paragraph':
      return [writeText(block.text, SPANS)];
    case 'list':
      return [`[list]\n${block.items.map((item) => `[*]${writeText(item, SPANS)}\n`).join('')}[/list]`];
    case 'table':
      return [code(alignedLines(block))];
    case 'code':
      return [code(inertLines(block.text))];
    case 'image':
      return [];
  }
}

export function toBBCode({ title, blocks }: Document): string {
  return `${shownBlocks([{ kind: 'heading', level: 2, text: title }, ...blocks])
    .flatMap(write)
    .join('\n\n')}\n`;
}
