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

export const MATRIX_TITLES = {
  assault: 'ASSAULT, RED-controlled or uncontrolled',
  'assault-orange-controlled': 'ASSAULT, ORANGE-controlled',
  offensive: 'OFFENSIVE, ORANGE-controlled or uncontrolled',
  'offensive-red-controlled': 'OFFENSIVE, RED-controlled',
  'ambush-mu': 'AMBUSH of an MU',
  'ambush-convoy': 'AMBUSH of a Convoy',
} as const;

export type MatrixName = keyof typeof MATRIX_TITLES;
export type Matrices = Record<MatrixName, Record<Ratio, Row>>;
export type PrintedMatrices = Record<MatrixName, Partial<Record<Ratio, Row>> & { '1:1': Row }>;

export const MATRIX_NAMES = Object.keys(MATRIX_TITLES) as MatrixName[];

export const NO_SHARE: Share = [0, 1];
const HALF: Share = [1, 2];
const THIRD: Share = [1, 3];
const QUARTER: Share = [1, 4];

function row(parts: Partial<Row>): Row {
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

export const PRINTED_MATRICES: PrintedMatrices = {
  assault: {
    '1:1': row({ ifs: 5, sp: 6 }),
    '2:1': row({ ifs: 6, ifsShare: QUARTER, sp: 4 }),
    '3:1': row({ ifs: 7, ifsShare: THIRD, sp: 4 }),
    '4:1': row({ ifs: 8, ifsShare: HALF, sp: 4 }),
  },
  'assault-orange-controlled': {
    '1:3': row({ ifs: 2, sp: 6, spShare: HALF }),
    '1:2': row({ ifs: 3, sp: 6, spShare: THIRD }),
    '1:1': row({ ifs: 4, sp: 6, spShare: QUARTER }),
  },
  offensive: {
    '1:1': row({ ifs: 3, sp: 4 }),
    '2:1': row({ ifs: 2, sp: 6 }),
    '3:1': row({ ifs: 2, sp: 6, spShare: QUARTER }),
    '4:1': row({ ifs: 1, sp: 6, spShare: THIRD }),
  },
  'offensive-red-controlled': {
    '1:3': row({ ifs: 5, ifsShare: HALF, foiled: true }),
    '1:2': row({ ifs: 4, ifsShare: THIRD, foiled: true }),
    '1:1': row({ ifs: 3, ifsShare: QUARTER, sp: 1 }),
  },
  'ambush-mu': {
    '1:3': row({ ifs: 4, ifsShare: THIRD, foiled: true }),
    '1:2': row({ ifs: 3, ifsShare: QUARTER, sp: 2 }),
    '1:1': row({ ifs: 2, sp: 2 }),
    '2:1': row({ ifs: 3, sp: 4 }),
    '3:1': row({ ifs: 2, sp: 6 }),
    '4:1': row({ ifs: 2, sp: 6, spShare: QUARTER }),
  },
  'ambush-convoy': {
    '1:3': row({ ifs: 2, rp: 1 }),
    '1:2': row({ ifs: 1, rp: 1 }),
    '1:1': row({ ifs: 1, sp: 1, convoy: 'depleted' }),
    '2:1': row({ sp: 1, convoy: 'destroyed' }),
    '3:1': row({ sp: 4, convoy: 'destroyed' }),
    '4:1': row({ sp: 4, convoy: 'destroyed' }),
  },
};

const SISTERS: Partial<Record<MatrixName, MatrixName>> = {
  assault: 'assault-orange-controlled',
  'assault-orange-controlled': 'assault',
  offensive: 'offensive-red-controlled',
  'offensive-red-controlled': 'offensive',
};

/** Fills the gaps from the same operation's other matrix, or with the 1:1 row (E2-E5). */
export function withMissingRows(printed: PrintedMatrices, policy: 'borrow' | 'clamp'): Matrices {
  const rowOf = (name: MatrixName, ratio: Ratio): Row => {
    const borrowed = policy === 'borrow' ? printed[SISTERS[name] ?? name][ratio] : undefined;
    return printed[name][ratio] ?? row({ ...(borrowed ?? printed[name]['1:1']), supplied: true });
  };
  return eachRow(rowOf);
}

export function eachRow(rowOf: (name: MatrixName, ratio: Ratio) => Row): Matrices {
  return Object.fromEntries(
    MATRIX_NAMES.map((name) => [name, Object.fromEntries(RATIOS.map((ratio) => [ratio, rowOf(name, ratio)]))]),
  ) as Matrices;
}
