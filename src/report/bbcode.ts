import { type Block, type Document, heading } from '../core/document';
import { alignedLines, narrowTables, type SpanWriter, sanitize, sanitizeLines, shownBlocks, writeText } from './plain';

const TAG = /\[(?=[^\s\]])|<(?=[a-z/!])/gi;
/** BBCode has no escape that every forum knows. A zero-width space breaks a tag or a mention, and cannot be seen. */
const BROKEN = '$&\u200b';

function escaped(text: string): string {
  return text.replace(TAG, BROKEN).replace(/@/g, BROKEN);
}

const SPANS: SpanWriter = {
  plain: escaped,
  strong: (text) => `[b]${escaped(text)}[/b]`,
  code: escaped,
  link: (address) => `[url]${address}[/url]`,
};

/** A forum's post is about this many letters wide on a desktop. */
const WIDEST_TABLE = 80;

const code = (lines: readonly string[]): string => `[code]\n${lines.join('\n')}\n[/code]`;

/** Only tags that every forum has: sizes and tables differ from one to the next. */
function write(block: Block): string[] {
  switch (block.kind) {
    case 'heading': {
      const bold = SPANS.strong(sanitize(block.text));
      return [block.level === 2 ? `[u]${bold}[/u]` : bold];
    }
    case 'paragraph':
      return [writeText(block.text, SPANS)];
    case 'list':
      return [`[list]\n${block.items.map((item) => `[*]${writeText(item, SPANS)}\n`).join('')}[/list]`];
    case 'table':
      return [code(alignedLines(block).map(escaped))];
    case 'code':
      // Code is meant to be copied, and a mention inside it pings nobody.
      return [code(sanitizeLines(block.text).map((line) => line.replace(TAG, BROKEN)))];
    case 'image':
      return [];
  }
}

export function toBBCode({ title, blocks }: Document): string {
  const shown = [heading(title), ...shownBlocks(narrowTables(blocks, WIDEST_TABLE))];
  return `${shown.flatMap(write).join('\n\n')}\n`;
}
