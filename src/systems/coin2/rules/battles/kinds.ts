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

const HALF: Share = [1, 2];
const THIRD: Share = [1, 3];
const QUARTER: Share = [1, 4];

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

/** The ruling that fills each matrix's gaps. */
export const SUPPLIED_BY: Partial<Record<MatrixName, RulingId>> = {
  assault: 'E2',
  'assault-orange-controlled': 'E3',
  offensive: 'E4',
  'offensive-red-controlled': 'E5',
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
