import type { Block, Document } from '../core/document';
import { alignedLines, type SpanWriter, sanitize, sanitizeLines, shownBlocks, widthOf, writeText } from './plain';

/** How a terminal marks text. */
export interface Style extends SpanWriter {
  heading(text: string): string;
}

const same = (text: string): string => text;
const UNSTYLED: Style = { plain: same, strong: same, code: same, link: same, heading: same };

function underlined(text: string, mark: string, style: Style): string {
  return `${style.heading(sanitize(text))}\n${mark.repeat(Math.min(widthOf(sanitize(text)), 100))}`;
}

function write(block: Block, style: Style): string[] {
  switch (block.kind) {
    case 'heading':
      return [block.level === 2 ? underlined(block.text, '-', style) : style.strong(sanitize(block.text))];
    case 'paragraph':
      return [writeText(block.text, style)];
    case 'list':
      return [block.items.map((item) => `- ${writeText(item, style)}`).join('\n')];
    case 'table': {
      const [head, ...rest] = alignedLines(block);
      return [[style.strong(head), ...rest].join('\n')];
    }
    case 'code':
      return [
        sanitizeLines(block.text)
          .map((line) => style.code(line))
          .join('\n'),
      ];
    case 'image':
      return [];
  }
}

export function blocksToText(blocks: readonly Block[], style = UNSTYLED): string {
  return `${shownBlocks(blocks)
    .flatMap((block) => write(block, style))
    .join('\n\n')}\n`;
}

export function toText({ title, blocks }: Document, style = UNSTYLED): string {
  return `${underlined(title, '=', style)}\n\n${blocksToText(blocks, style)}`;
}
