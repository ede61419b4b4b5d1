import stringWidth from 'string-width';
import { type Block, list, type Span, strong, type Text } from '../core/document';

export type TableBlock = Extract<Block, { kind: 'table' }>;

/** Text on one line, without the characters that move a cursor, change colours or reorder what follows. */
export function sanitize(text: string): string {
  return text.replace(/[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/g, ' ');
}

export function sanitizeLines(text: string): string[] {
  return text.trimEnd().split('\n').map(sanitize);
}

export interface SpanWriter {
  plain(text: string): string;
  strong(text: string): string;
  code(text: string): string;
  /** The address holds no character that any format reads as markup. */
  link(address: string): string;
  /** Where the format can show a time in the reader's own zone. */
  time?(seconds: number): string;
}

function safeAddress(address: string): string {
  const encoded = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return new URL(address).href.replace(/[[\]<>"`\\|]/g, encoded);
}

export function writeText(text: Text, writer: SpanWriter): string {
  const write = (span: Span): string => {
    if (typeof span === 'string') return writer.plain(sanitize(span));
    if ('link' in span) return writer.link(safeAddress(span.link));
    if ('time' in span) return writer.time?.(span.seconds) ?? write(span.time);
    return 'strong' in span ? writer.strong(sanitize(span.strong)) : writer.code(sanitize(span.code));
  };
  return [text].flat().map(write).join('');
}

/** The blocks without empty lists and tables, and without headings that have nothing under them. */
export function shownBlocks(blocks: readonly Block[]): Block[] {
  const filled = blocks.filter(
    (block) => (block.kind === 'list' ? block.items : block.kind === 'table' ? block.rows : [block]).length > 0,
  );
  return filled.filter((block, index) => {
    if (block.kind !== 'heading') return true;
    const next = filled.find((other, at) => at > index && (other.kind !== 'heading' || other.level <= block.level));
    return next !== undefined && next.kind !== 'heading';
  });
}

export function numericColumns({ head, rows }: TableBlock): boolean[] {
  return head.map((_, column) => rows.every((row) => /^([+-]?\d[\d.,]*%?)?$/.test(String(row[column] ?? ''))));
}

export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** A table for a fixed-width font: its head, a rule, then its rows. */
export function alignedLines(table: TableBlock): string[] {
  const cells = [table.head, ...table.rows].map((row) =>
    table.head.map((_, column) => sanitize(String(row[column] ?? ''))),
  );
  const widths = table.head.map((_, column) => cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 0));
  const numeric = numericColumns(table);
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - widthOf(cell));
    return numeric[column] ? gap + cell : cell + gap;
  };
  const rule = widths.map((width) => '-'.repeat(width));
  return cells.toSpliced(1, 0, rule).map((row) => row.map(padded).join('  ').trimEnd());
}

/** The columns of fixed-width text that a phone shows without wrapping. */
export const PHONE = 44;

function withoutEmptyColumns({ head, rows }: TableBlock): TableBlock {
  const isUsed = (_: unknown, column: number): boolean =>
    column === 0 || rows.some((row) => (row[column] ?? '') !== '');
  return { kind: 'table', head: head.filter(isUsed), rows: rows.map((row) => row.filter(isUsed)) };
}

function rowAsItem(head: readonly string[], [first, ...rest]: TableBlock['rows'][number]): Text {
  const cells = rest.flatMap((cell, index) =>
    cell === '' ? [] : [head[index + 1] ? `${head[index + 1]}: ${cell}` : cell],
  );
  // A number alone would not say what it counts.
  const name = /^[\d+-]+$/.test(String(first)) ? `${head[0]} ${first}` : String(first);
  return [strong(name), cells.length > 0 ? `${name && ' – '}${cells.join('; ')}` : ''];
}

/** The blocks, with a list in place of each table that is wider than `columns`. */
export function narrowTables(blocks: readonly Block[], columns: number): Block[] {
  return blocks.map((block) => {
    if (block.kind !== 'table') return block;
    const table = withoutEmptyColumns(block);
    const fits = alignedLines(table).every((line) => widthOf(line) <= columns);
    return fits ? table : list(table.rows.map((row) => rowAsItem(table.head, row)));
  });
}
