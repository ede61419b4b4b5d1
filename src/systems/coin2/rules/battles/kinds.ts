import type { Side } from '../setup';

export type BattleKind = 'assault' | 'offensive' | 'ambush-mu' | 'ambush-convoy';

interface Traits {
  /** The operation that starts it, and its name in full. */
  operation: string;
  title: string;
  attacker: Side;
  /** Whole forces meet, unlike in an AMBUSH: AIRSTRIKEs support it (H9), and losses by hand may be multiplied. */
  pitched: boolean;
  /** What success depends on, if it is fought by hand. */
  stake: 'nothing' | 'outposts' | 'patrol' | 'convoy';
}

const BATTLE_KINDS: Readonly<Record<BattleKind, Traits>> = {
  assault: { operation: 'ASSAULT', title: 'ASSAULT', attacker: 'red', pitched: true, stake: 'nothing' },
  offensive: { operation: 'OFFENSIVE', title: 'OFFENSIVE', attacker: 'orange', pitched: true, stake: 'outposts' },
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
