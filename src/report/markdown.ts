import type { Block, Document, Text } from '../core/document';
import { numericColumns, type SpanWriter, sanitize, sanitizeLines, shownBlocks, writeText } from './plain';

/** Escapes Markdown. It also stops addresses from becoming links, and "@name" from pinging anyone. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&#$]|:(?=\/\/|[a-z]\w*:)|(?<=www)\./gi, '\\$&').replaceAll('@', '@\u200b');
}

/** A run of backticks longer than any in `text`. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

const SPANS: SpanWriter = {
  plain: escaped,
  strong: (text) => text.replace(/\S(.*\S)?/, (words) => `**${escaped(words)}**`),
  code: (text) => {
    const fence = fenceFor(text, 1);
    return fence.length > 1 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
  },
  link: (address) => `<${address}>`,
};

/** What starts a line could also start a list or a rule. */
function line(text: Text, time: SpanWriter['time']): string {
  return writeText(text, { ...SPANS, time })
    .trim()
    .replace(/^(?:(?=[-+=])|\d+(?=[.)](?: |$)))/, '$&\\');
}

export function markdownBlock(block: Block, time?: SpanWriter['time']): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escaped(sanitize(block.text))}`;
    case 'paragraph':
      return line(block.text, time);
    case 'list':
      return block.items.map((item) => `- ${line(item, time)}`).join('\n');
    case 'table': {
      const row = (cells: readonly (string | number)[]): string =>
        `| ${cells.map((cell) => escaped(sanitize(String(cell)))).join(' | ')} |`;
      const rule = `|${numericColumns(block)
        .map((numeric) => (numeric ? '--:' : '---'))
        .join('|')}|`;
      return [row(block.head), rule, ...block.rows.map(row)].join('\n');
    }
    case 'code':
      return [fenceFor(block.text, 3), ...sanitizeLines(block.text), fenceFor(block.text, 3)].join('\n');
    case 'image':
      return `![${escaped(sanitize(block.caption))}](${encodeURI(block.source)})`;
  }
}

export function markdownTitle(title: string): string {
  return `# ${escaped(sanitize(title))}`;
}

export function toMarkdown({ title, blocks }: Document): string {
  return `${[markdownTitle(title), ...shownBlocks(blocks).map((block) => markdownBlock(block))].join('\n\n')}\n`;
}
