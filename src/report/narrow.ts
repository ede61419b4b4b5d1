import { type Block, list, strong, type Text } from '../core/document';
import { alignedLines, type TableBlock, widthOf } from './plain';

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
export function narrowed(blocks: readonly Block[], columns: number): Block[] {
  return blocks.map((block) => {
    if (block.kind !== 'table') return block;
    const table = withoutEmptyColumns(block);
    const fits = alignedLines(table).every((line) => widthOf(line) <= columns);
    return fits ? table : list(table.rows.map((row) => rowAsItem(table.head, row)));
  });
}
