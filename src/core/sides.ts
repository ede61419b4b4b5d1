type Sides<Side extends string> = readonly [Side, Side];

export function opponentIn<Side extends string>([first, second]: Sides<Side>): (side: Side) => Side {
  return (side) => (side === first ? second : first);
}

/**
 * The winner when the sides that `loses` picks are beaten: the other side, or a draw if both are. Undefined if neither
 * is.
 */
export function winnerOver<Side extends string>(
  [first, second]: Sides<Side>,
  loses: (side: Side) => unknown,
): Side | 'draw' | undefined {
  if (loses(first)) return loses(second) ? 'draw' : second;
  return loses(second) ? first : undefined;
}

export function indexIn<Side extends string>([first]: Sides<Side>): (side: Side) => 0 | 1 {
  return (side) => (side === first ? 0 : 1);
}
