/** Attacker to defender. The first row also serves for worse ratios and the last for better (E6). */
export const RATIOS = ['1:3', '1:2', '1:1', '2:1', '3:1', '4:1'] as const;

export type Ratio = (typeof RATIOS)[number];
export type ConvoyFate = 'unharmed' | 'depleted' | 'destroyed';

/** A numerator and a denominator. */
export type Share = readonly [number, number];

/** Each side loses the flat number or the share of its force, whichever is greater (E9). */
export interface Row {
  ifs: number;
  ifsShare: Share;
  sp: number;
  spShare: Share;
  foiled: boolean;
  convoy: ConvoyFate;
  /** What ORANGE gains from a Convoy that stays unharmed (F3). */
  rp: number;
  /** The rulebook prints no such row, so rulings E2-E5 supplied it. */
  supplied: boolean;
}

export const NO_SHARE: Share = [0, 1];

export function row(parts: Partial<Row>): Row {
  return {
    ifs: 0,
    ifsShare: NO_SHARE,
    sp: 0,
    spShare: NO_SHARE,
    foiled: false,
    convoy: 'unharmed',
    rp: 0,
    supplied: false,
    ...parts,
  };
}
