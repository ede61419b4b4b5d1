// The kinds of battle and their matrices, as the rulebook gives them.
import type { RulingId } from '../../../../generated/coin2-rulings';
import { RATIOS, type Ratio, type Row, row, type Share } from './rows';

export type BattleKind = 'assault' | 'offensive' | 'ambush-mu' | 'ambush-convoy';

export interface Traits {
  /** The operation that starts it, and its name in full. */
  operation: string;
  title: string;
  attacker: keyof typeof PITCHED;
  /** Whole forces meet, unlike in an AMBUSH: AIRSTRIKEs support it (H9), and losses by hand may be multiplied. */
  pitched: boolean;
  /** What success depends on, if it is fought by hand. */
  stake: 'nothing' | 'outposts' | 'patrol' | 'convoy';
  /** The matrix where the defender controls the province, if that is not the one of the kind's own name. */
  onEnemyGround?: MatrixName;
}

const BATTLE_KINDS: Readonly<Record<BattleKind, Traits>> = {
  assault: {
    operation: 'ASSAULT',
    title: 'ASSAULT',
    attacker: 'red',
    pitched: true,
    stake: 'nothing',
    onEnemyGround: 'assault-orange-controlled',
  },
  offensive: {
    operation: 'OFFENSIVE',
    title: 'OFFENSIVE',
    attacker: 'orange',
    pitched: true,
    stake: 'outposts',
    onEnemyGround: 'offensive-red-controlled',
  },
  'ambush-mu': { operation: 'AMBUSH', title: 'AMBUSH of an MU', attacker: 'orange', pitched: false, stake: 'patrol' },
  'ambush-convoy': {
    operation: 'AMBUSH',
    title: 'AMBUSH of a Convoy',
    attacker: 'orange',
    pitched: false,
    stake: 'convoy',
  },
};

/** Each side's attack with all its forces in a province. */
export const PITCHED = { red: 'assault', orange: 'offensive' } as const;

export function traitsOf({ kind }: { kind: BattleKind }): Traits {
  return BATTLE_KINDS[kind];
}

export type MatrixName = BattleKind | 'assault-orange-controlled' | 'offensive-red-controlled';
export type Matrices = Record<MatrixName, Record<Ratio, Row>>;

interface Matrix {
  title: string;
  /** Where rows are missing: the same operation's other matrix, and the ruling that borrows them from it. */
  gaps?: { sister: MatrixName; ruling: RulingId };
  /** Its rows settle the fate of a Convoy. */
  raid?: boolean;
  printed: Partial<Record<Ratio, Row>> & { '1:1': Row };
}

const HALF: Share = [1, 2];
const THIRD: Share = [1, 3];
const QUARTER: Share = [1, 4];

export const MATRICES: Readonly<Record<MatrixName, Matrix>> = {
  assault: {
    title: 'ASSAULT, RED-controlled or uncontrolled',
    gaps: { sister: 'assault-orange-controlled', ruling: 'E2' },
    printed: {
      '1:1': row({ ifs: 5, sp: 6 }),
      '2:1': row({ ifs: 6, ifsShare: QUARTER, sp: 4 }),
      '3:1': row({ ifs: 7, ifsShare: THIRD, sp: 4 }),
      '4:1': row({ ifs: 8, ifsShare: HALF, sp: 4 }),
    },
  },
  'assault-orange-controlled': {
    title: 'ASSAULT, ORANGE-controlled',
    gaps: { sister: 'assault', ruling: 'E3' },
    printed: {
      '1:3': row({ ifs: 2, sp: 6, spShare: HALF }),
      '1:2': row({ ifs: 3, sp: 6, spShare: THIRD }),
      '1:1': row({ ifs: 4, sp: 6, spShare: QUARTER }),
    },
  },
  offensive: {
    title: 'OFFENSIVE, ORANGE-controlled or uncontrolled',
    gaps: { sister: 'offensive-red-controlled', ruling: 'E4' },
    printed: {
      '1:1': row({ ifs: 3, sp: 4 }),
      '2:1': row({ ifs: 2, sp: 6 }),
      '3:1': row({ ifs: 2, sp: 6, spShare: QUARTER }),
      '4:1': row({ ifs: 1, sp: 6, spShare: THIRD }),
    },
  },
  'offensive-red-controlled': {
    title: 'OFFENSIVE, RED-controlled',
    gaps: { sister: 'offensive', ruling: 'E5' },
    printed: {
      '1:3': row({ ifs: 5, ifsShare: HALF, foiled: true }),
      '1:2': row({ ifs: 4, ifsShare: THIRD, foiled: true }),
      '1:1': row({ ifs: 3, ifsShare: QUARTER, sp: 1 }),
    },
  },
  'ambush-mu': {
    title: 'AMBUSH of an MU',
    printed: {
      '1:3': row({ ifs: 4, ifsShare: THIRD, foiled: true }),
      '1:2': row({ ifs: 3, ifsShare: QUARTER, sp: 2 }),
      '1:1': row({ ifs: 2, sp: 2 }),
      '2:1': row({ ifs: 3, sp: 4 }),
      '3:1': row({ ifs: 2, sp: 6 }),
      '4:1': row({ ifs: 2, sp: 6, spShare: QUARTER }),
    },
  },
  'ambush-convoy': {
    title: 'AMBUSH of a Convoy',
    raid: true,
    printed: {
      '1:3': row({ ifs: 2, rp: 1 }),
      '1:2': row({ ifs: 1, rp: 1 }),
      '1:1': row({ ifs: 1, sp: 1, convoy: 'depleted' }),
      '2:1': row({ sp: 1, convoy: 'destroyed' }),
      '3:1': row({ sp: 4, convoy: 'destroyed' }),
      '4:1': row({ sp: 4, convoy: 'destroyed' }),
    },
  },
};

export const MATRIX_NAMES = Object.keys(MATRICES) as MatrixName[];

/**
 * The matrices in force. Gaps are filled from the sister matrix, or with the 1:1 row (E2-E5). `housed` gives a row as
 * house rules have it. Printed rows change first, so that a row borrowed from one of them follows it.
 */
export function matricesUnder(
  policy: 'borrow' | 'clamp',
  housed: (row: Row, name: MatrixName, ratio: Ratio) => Row = (same) => same,
): Matrices {
  const own = eachRow((name, ratio) => {
    const printed = MATRICES[name].printed[ratio];
    return printed && housed(printed, name, ratio);
  });
  return eachRow((name, ratio) => {
    const borrowed = policy === 'borrow' ? own[MATRICES[name].gaps?.sister ?? name][ratio] : undefined;
    return own[name][ratio] ?? housed(row({ ...(borrowed ?? own[name]['1:1']), supplied: true }), name, ratio);
  });
}

function eachRow<Cell>(cellOf: (name: MatrixName, ratio: Ratio) => Cell): Record<MatrixName, Record<Ratio, Cell>> {
  return Object.fromEntries(
    MATRIX_NAMES.map((name) => [name, Object.fromEntries(RATIOS.map((ratio) => [ratio, cellOf(name, ratio)]))]),
  ) as Record<MatrixName, Record<Ratio, Cell>>;
}
