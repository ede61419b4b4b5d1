import { declare } from '../../rules/battles/pending';
import type { Turn } from '../../rules/turn';
import { cite } from '../../views/words';
import { inOneSpace } from '../operation';

/** Any IF will do, since a hidden one may be exposed before the battle (D5). */
export const assault = inOneSpace('assault', {
  sentence: 'ASSAULT in {space}',
  attacks: true,
  byAllMus: true,
  lesson: () => 'Attacks the ACTIVE IFs in a province with all your ACTIVE MUs there, after the last phase.',
  cost: (rules) => rules.costs.assault,
  reasons: { 'no-if': ({ there }) => `there is no IF ${there}${cite('D5')}` },
  check: ({ activeSp, ifs }) => {
    if (activeSp === 0) return 'no-active-mu';
    return ifs > 0 ? undefined : 'no-if';
  },
  act: (turn, space) => declare(turn, 'assault', space, turn.rules.costs.assault),
});

/** The battle that one MU fights alone, at no further cost, where its own operation has searched. */
export function declareFreeAssault(turn: Turn, space: number, unit: number): void {
  declare(turn, 'assault', space, 0, unit);
}
