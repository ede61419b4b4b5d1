import { heading, paragraph, table } from '../../../core/document';
import type { OddsQuestion } from '../../../core/odds';
import { MATRICES, MATRIX_NAMES, type MatrixName } from '../rules/battles/kinds';
import { RATIOS, type Ratio, type Share } from '../rules/battles/rows';
import { DEFAULT_RULES, type Rules } from '../rules/values';
import type { Coin2 } from '../types';

function loss(flat: number, [part, whole]: Share): string {
  return part === 0 ? String(flat) : `${flat} or ${part}/${whole}`;
}

function cells(rules: Rules, name: MatrixName, ratio: Ratio): string[] {
  const row = rules.matrices[name][ratio];
  const changed = JSON.stringify(row) !== JSON.stringify(DEFAULT_RULES.matrices[name][ratio]);
  const notes = [
    row.foiled && 'FOILED',
    MATRICES[name].raid && `Convoy ${row.convoy}`,
    row.convoy === 'unharmed' && row.rp > 0 && `ORANGE +${row.rp} RP`,
    changed ? 'house rule' : row.supplied && 'not printed; supplied by a ruling',
  ];
  return [ratio, loss(row.ifs, row.ifsShare), loss(row.sp, row.spShare), notes.filter(Boolean).join('; ')];
}

export const matrices: OddsQuestion<Coin2> = {
  name: 'matrices',
  description: 'the battle matrices in force, with house rules',
  example: '',
  options: [],
  answer: ({ setup: { rules } }) => ({
    blocks: [
      ...MATRIX_NAMES.flatMap((name) => [
        heading(MATRICES[name].title, 3),
        table(
          ['Attack : defence', 'IFs lost', 'SP lost', 'Note'],
          RATIOS.map((ratio) => cells(rules, name, ratio)),
        ),
      ]),
      paragraph(
        `"6 or 1/4" is the greater of 6 and a quarter of that side's force, rounded up. In mountains an ASSAULT kills ${rules['mountain-percent']}% as many IFs, rounded up.`,
      ),
    ],
    data: rules.matrices,
  }),
};
