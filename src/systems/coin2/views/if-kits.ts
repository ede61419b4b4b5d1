import type { IfType } from '../rules/irregulars';

/** From the rulebook's lists. A ^ marks what may deploy anywhere. */
interface Kit {
  always: readonly string[];
  /** Only when ORANGE defends. */
  defensive: readonly string[];
}

const MORTAR_81 = '1 81mm mortar team ^';

const LEVEL_1: Kit = {
  always: ['3 squads of regular fighters with PG-7S1, 1 LMG team and 1 AT-7 team ^', '1 DShK HMG team ^'],
  defensive: ['1 IED, 152mm HE'],
};

const LEVEL_2: Kit = {
  always: [
    '5 squads of regular fighters with PG-7L and GL, 2 LMG teams and 1 AT-3 ATGM team ^',
    '1 DShK HMG team ^',
    MORTAR_81,
    '1 captured towed AT gun',
  ],
  defensive: ['1 IED, 250 lb'],
};

const KITS: Record<IfType, Kit> = {
  L1: LEVEL_1,
  L2: LEVEL_2,
  L1R: {
    always: [
      ...LEVEL_1.always,
      '1 platoon of conscripts with RPG-18',
      '2 captured T-55As (BM-25, OF-412h and a few BK-5M HEAT)',
      '2 captured BTR-60s, without troops',
      '1 section of technicals with DShK HMG ^',
      '1 towed ZU-23-2 AAA gun ^',
      '2 SMLE sniper teams ^',
    ],
    defensive: [...LEVEL_1.defensive, '1 small buried minefield'],
  },
  L2R: {
    always: [
      ...LEVEL_2.always.map((item) => (item === MORTAR_81 ? '1 captured towed 120mm mortar ^' : item)),
      '1 platoon of conscripts with PG-7S1 ^',
      '2 captured T-62s (BM-28, OF-27 and a few BK-15M HEAT)',
      '2 captured BMP-2s, without troops',
      '1 section of technicals with RCLs ^',
      '1 motorized ZU-23-2 AAA gun ^',
      '2 SVD sniper teams ^',
    ],
    defensive: [...LEVEL_2.defensive, '2 small buried minefields'],
  },
};

export function kitOf(type: IfType, defending: boolean): string[] {
  return [...KITS[type].always, ...(defending ? KITS[type].defensive : [])];
}
