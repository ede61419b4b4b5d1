import type { Block, Document } from '../core/document';
import { numericColumns, type SpanWriter, sanitize, sanitizeLines, shownBlocks, writeText } from './plain';
import { escapeXml } from './svg';

const SPANS: SpanWriter = {
  plain: escapeXml,
  strong: (text) => `<strong>${escapeXml(text)}</strong>`,
  code: (text) => `<code>${escapeXml(text)}</code>`,
  link: (address) => `<a href="${escapeXml(address)}">${escapeXml(address)}</a>`,
};

function write(block: Block, stacks: boolean): string {
  switch (block.kind) {
    case 'heading':
      return `<h${block.level}>${escapeXml(block.text)}</h${block.level}>`;
    case 'paragraph':
      return `<p>${writeText(block.text, SPANS)}</p>`;
    case 'list':
      return `<ul>${block.items.map((item) => `<li>${writeText(item, SPANS)}</li>`).join('')}</ul>`;
    case 'table': {
      const classes = numericColumns(block).map((numeric) => (numeric ? ' class="number"' : ''));
      const labels = block.head.map((name) => (stacks ? ` data-label="${escapeXml(name)}"` : ''));
      const row = (cells: readonly (string | number)[], tag: string): string =>
        `<tr>${cells.map((cell, column) => `<${tag}${classes[column] ?? ''}${labels[column] ?? ''}>${escapeXml(String(cell))}</${tag}>`).join('')}</tr>`;
      return `<table${stacks ? ' class="stacked"' : ''}><thead>${row(block.head, 'th')}</thead><tbody>${block.rows.map((cells) => row(cells, 'td')).join('')}</tbody></table>`;
    }
    case 'code':
      return `<pre>${sanitizeLines(block.text).map(escapeXml).join('\n')}</pre>`;
    case 'image':
      return `<img src="${escapeXml(block.source)}" alt="${escapeXml(block.caption)}">`;
  }
}

/** A fragment for a page's body. Cells of numbers have the class `number`. With `stacks`, a style sheet alone can set a table out row under row. */
export function blocksToHtml(blocks: readonly Block[], { stacks = false } = {}): string {
  return shownBlocks(blocks)
    .map((block) => write(block, stacks))
    .join('\n');
}

const STYLE =
  'body{font-family:sans-serif;line-height:1.4}table{border-collapse:collapse}' +
  'th,td{border:1px solid #999;padding:2px 8px;text-align:left}.number{text-align:right}' +
  'code,pre{overflow-wrap:anywhere;white-space:pre-wrap}';

/** A page of its own. Copied from a browser, it pastes into a rich-text editor with its tables. */
export function toHtml({ title, blocks }: Document): string {
  const name = escapeXml(sanitize(title));
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${name}</title><style>${STYLE}</style>`;
  return `<!doctype html>\n<html lang="en"><head>${head}</head><body>\n<h1>${name}</h1>\n${blocksToHtml(blocks)}\n</body></html>\n`;
}
