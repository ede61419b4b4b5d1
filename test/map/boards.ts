import type { Board, Counter, Link, Space } from '../../src/core/board';
import type { Point } from '../../src/core/place';

export function space(id: string, keys: Partial<Space> = {}): Space {
  return { id, name: id, kind: 'area', markers: [], counters: [], description: [], ...keys };
}

/** `links` are written as "a-b b-c". */
export function board(spaces: Space[], links: string | Link[] = [], keys: Partial<Board> = {}): Board {
  const border = (pair: string): Link => ({ from: pair.split('-')[0], to: pair.split('-')[1], kind: 'border' });
  return {
    title: 'Test',
    subtitle: 'Turn 1',
    sides: [
      { name: 'RED', colour: 'red' },
      { name: 'ORANGE', colour: 'orange' },
    ],
    spaces,
    links: typeof links === 'string' ? links.split(' ').map(border) : links,
    tracks: [],
    legend: [],
    ...keys,
  };
}

export function square(left: number, top: number, side = 100): Point[] {
  return [
    [left, top],
    [left + side, top],
    [left + side, top + side],
    [left, top + side],
  ];
}

/** 12 MUs, 2 Convoys, 30 IFs in all 8 kinds of pile, and Bases. */
export function crowd(): Counter[] {
  const units = Array.from({ length: 14 }, (_, index): Counter => {
    return { side: 0, symbol: index < 12 ? 'mechanised' : 'supply', label: `U${index}`, value: '10', faded: index > 8 };
  });
  const piles = [4, 4, 4, 4, 4, 4, 3, 3].map((count, index): Counter => {
    const label = ['L1', 'L2', 'L1R', 'L2R'][index % 4];
    return { side: 1, symbol: 'irregular', label, value: `×${count}`, faded: index > 3, stacked: true };
  });
  return [...units, ...piles, { side: 1, symbol: 'base', label: 'Base', value: '×2' }];
}

/** Spaces in rows of `across`, each linked to the one before it and the one above, with nothing drawn. */
export function lattice(count: number, across: number): Board {
  const spaces = Array.from({ length: count }, (_, index) => space(`s${index}`));
  const links = spaces.flatMap((_, index) => [
    ...(index % across > 0 ? [`s${index - 1}-s${index}`] : []),
    ...(index >= across ? [`s${index - across}-s${index}`] : []),
  ]);
  return board(spaces, links.join(' '));
}
