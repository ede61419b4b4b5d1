import { groupBy, sum } from '../../../core/collections';
import { counted } from '../../../core/words';
import { IF_TYPES, type IfType, type NamedCounts } from '../rules/irregulars';

/** How many, of what, and its plural. A ^ marks what may deploy anywhere. */
type Item = readonly [count: number, one: string, several: string];

/** From the rulebook's lists. */
interface Kit {
  always: readonly Item[];
  /** Only when ORANGE defends. */
  defensive: readonly Item[];
}

/** The plural's "s" goes where `name` has "(s)". */
function item(count: number, name: string): Item {
  return [count, name.replace('(s)', ''), name.replace('(s)', 's')];
}

const DSHK = item(1, 'DShK HMG team(s) ^');
const MORTAR_81 = item(1, '81mm mortar team(s) ^');

const LEVEL_1: Kit = {
  always: [
    item(3, 'squad(s) of regular fighters with PG-7S1 ^'),
    item(1, 'LMG team(s) ^'),
    item(1, 'AT-7 team(s) ^'),
    DSHK,
  ],
  defensive: [item(1, 'IED(s), 152mm HE')],
};

const LEVEL_2: Kit = {
  always: [
    item(5, 'squad(s) of regular fighters with PG-7L and GL ^'),
    item(2, 'LMG team(s) ^'),
    item(1, 'AT-3 ATGM team(s) ^'),
    DSHK,
    MORTAR_81,
    item(1, 'captured towed AT gun(s)'),
  ],
  defensive: [item(1, 'IED(s), 250 lb')],
};

const KITS: Record<IfType, Kit> = {
  L1: LEVEL_1,
  L2: LEVEL_2,
  L1R: {
    always: [
      ...LEVEL_1.always,
      item(1, 'platoon(s) of conscripts with RPG-18'),
      item(2, 'captured T-55A(s) with BM-25, OF-412h and a few BK-5M HEAT'),
      item(2, 'captured BTR-60(s), without troops'),
      item(1, 'section(s) of technicals with DShK HMG ^'),
      item(1, 'towed ZU-23-2 AAA gun(s) ^'),
      item(2, 'SMLE sniper team(s) ^'),
    ],
    defensive: [...LEVEL_1.defensive, item(1, 'small buried minefield(s)')],
  },
  L2R: {
    always: [
      ...LEVEL_2.always.map((each) => (each === MORTAR_81 ? item(1, 'captured towed 120mm mortar(s) ^') : each)),
      item(1, 'platoon(s) of conscripts with PG-7S1 ^'),
      item(2, 'captured T-62(s) with BM-28, OF-27 and a few BK-15M HEAT'),
      item(2, 'captured BMP-2(s), without troops'),
      item(1, 'section(s) of technicals with RCLs ^'),
      item(1, 'motorized ZU-23-2 AAA gun(s) ^'),
      item(2, 'SVD sniper team(s) ^'),
    ],
    defensive: [...LEVEL_2.defensive, item(2, 'small buried minefield(s)')],
  },
};

/** All that these IFs bring between them, a line for each kind of thing. */
export function equipmentOfIfs(ifs: NamedCounts, defending: boolean): string[] {
  const parts = defending ? (['always', 'defensive'] as const) : (['always'] as const);
  const items = parts.flatMap((part) =>
    IF_TYPES.flatMap((type) => KITS[type][part].map(([count, ...names]): Item => [count * (ifs[type] ?? 0), ...names])),
  );
  const kinds = groupBy(
    items.filter(([count]) => count > 0),
    ([, name]) => name,
  );
  return [...kinds].map(([name, alike]) => counted(sum(alike.map(([count]) => count)), name, alike[0][2]));
}
