import { type Block, type Document, list, paragraph } from '../core/document';
import { markdownBlock, markdownTitle } from './markdown';
import { alignedLines, narrowTables, PHONE, sanitizeLines, shownBlocks } from './plain';

const LONGEST_POST = 2000;
/** Leaves room for a heading above and fences around. */
const LONGEST_PIECE = 1700;

/** Joins as many parts as fit into each text. */
function packParts(parts: readonly string[], separator: string, longest: number): string[] {
  const texts: string[] = [];
  for (const part of parts) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + separator.length + part.length <= longest) {
      texts[texts.length - 1] = last + separator + part;
    } else texts.push(part);
  }
  return texts;
}

/** Cuts between lines, then between words, and never within an escape or a character. */
function cut(lines: readonly string[]): string[] {
  const short = lines.flatMap((line) =>
    line.length <= LONGEST_PIECE ? [line] : packParts(line.match(/(?:\\.|\S){1,400}|\s/gu) ?? [], '', LONGEST_PIECE),
  );
  return packParts(short, '\n', LONGEST_PIECE);
}

const timestamp = (seconds: number): string => `<t:${seconds}:F>`;

/** Discord has no tables, and closes a code block at any three backticks. */
function pieces(block: Block): string[] {
  if (block.kind === 'image') return [];
  if (block.kind !== 'table' && block.kind !== 'code') return cut(markdownBlock(block, timestamp).split('\n'));
  const lines = block.kind === 'table' ? alignedLines(block) : sanitizeLines(block.text);
  return cut(lines.map((line) => line.replace(/`|@(?=everyone|here)|(?<=<)@/g, '$&\u200b'))).map(
    (text) => `\`\`\`\n${text}\n\`\`\``,
  );
}

/** `isTight` lets a list that would fit one post run over two, so as to fill the first. */
function layOut({ title, blocks }: Document, isTight: boolean): string[] {
  const parts: string[] = [];
  let headings = cut([markdownTitle(title)]);
  for (const block of narrowTables(shownBlocks(blocks), PHONE)) {
    const isSplit = isTight && block.kind === 'list';
    const [first, ...rest] = isSplit ? block.items.flatMap((item) => pieces(list([item]))) : pieces(block);
    if (first === undefined) continue;
    if (block.kind === 'heading') headings.push(first, ...rest);
    else {
      const opening = packParts([...headings, first], '\n', LONGEST_POST).map((part) => `\n${part}`);
      parts.push(...opening, ...rest.map((part) => (isSplit ? part : `\n${part}`)));
      headings = [];
    }
  }
  // A part that opens a block has a blank line before it, unless it opens the post.
  return packParts([...parts, ...headings], '\n', LONGEST_POST).map((post) => post.replace(/^\n/, ''));
}

/** The document as few posts of at most 2,000 characters. A heading stays with what it heads. */
export function toPosts(document: Document): string[] {
  const whole = layOut(document, false);
  const tight = whole.length > 2 ? layOut(document, true) : whole;
  return tight.length < whole.length ? tight : whole;
}

function lengthOf(block: Block): number {
  return block.kind === 'list' || block.kind === 'table' ? JSON.stringify(block).length : 0;
}

/** The first four fifths of a list or a table. Returns undefined if that leaves nothing. */
function truncateBlock(block: Block): Block | undefined {
  const most = <Item>(items: readonly Item[]): Item[] => items.slice(0, Math.floor(items.length * 0.8));
  if (block.kind === 'list' && block.items.length > 1) return { ...block, items: most(block.items) };
  if (block.kind === 'table' && block.rows.length > 1) return { ...block, rows: most(block.rows) };
  return undefined;
}

/** Cuts the longest lists and tables until the document, with `notice` at its end, fits so many posts. */
export function shortenToFit(document: Document, posts: number, notice: string): Document {
  if (toPosts(document).length <= posts) return document;
  let { blocks } = document;
  const shortened = (): Document => ({ ...document, blocks: [...blocks, paragraph(notice)] });
  while (blocks.length > 0 && toPosts(shortened()).length > posts) {
    const longest = blocks.reduce((most, block) => (lengthOf(block) >= lengthOf(most) ? block : most));
    blocks = blocks.flatMap((block) => (block === longest ? (truncateBlock(block) ?? []) : block));
  }
  return shortened();
}
