import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import { MATRICES, type MatrixName, matricesUnder } from '../rules/battles/kinds';
import { NO_SHARE, type Ratio, type Row, type Share } from '../rules/battles/rows';
import { countsOf, namedCounts } from '../rules/irregulars';
import { DEFAULT_RULES, type Rules, type RulesFile } from '../rules/values';

type RowFile = NonNullable<NonNullable<NonNullable<RulesFile['matrices']>[MatrixName]>['1:1']>;

export function readRules(file: RulesFile | undefined, problems: Problems): Rules {
  if (!file) return DEFAULT_RULES;
  const rules: Rules = {
    ...DEFAULT_RULES,
    ...file,
    costs: { ...DEFAULT_RULES.costs, ...file.costs },
    income: { ...DEFAULT_RULES.income, ...file.income },
    meter: { ...DEFAULT_RULES.meter, ...file.meter },
    'by-hand': { ...DEFAULT_RULES['by-hand'], ...file['by-hand'] },
    strengths: countsOf({ ...namedCounts(DEFAULT_RULES.strengths), ...file.strengths }),
    aid: { ...DEFAULT_RULES.aid, ...file.aid },
    matrices: matricesUnder(file['missing-rows'] ?? DEFAULT_RULES['missing-rows'], (row, name, ratio) => {
      const change = file.matrices?.[name]?.[ratio];
      return change ? readRow(row, change, name, ratio, problems) : row;
    }),
  };
  if (rules['by-hand']['trucks-depleted'] > rules['by-hand']['trucks-destroyed']) {
    problems.add(
      ['rules', 'by-hand'],
      'A Convoy would be destroyed before it is depleted. Keep trucks-depleted at or below trucks-destroyed.',
    );
  }
  return rules;
}

function readRow(row: Row, change: RowFile, name: MatrixName, ratio: Ratio, problems: Problems): Row {
  const at = ['rules', 'matrices', name, ratio];
  const { 'ifs-share': ifsShare, 'sp-share': spShare, ...plain } = change;
  for (const key of ['convoy', 'rp'] as const) {
    if (change[key] !== undefined && !MATRICES[name].raid) {
      problems.add([...at, key], `Only the ambush-convoy matrix has a Convoy to raid. Remove ${key}.`);
    }
  }
  return {
    ...row,
    ...plain,
    ifsShare: ifsShare === undefined ? row.ifsShare : readShare(ifsShare, [...at, 'ifs-share'], problems),
    spShare: spShare === undefined ? row.spShare : readShare(spShare, [...at, 'sp-share'], problems),
    supplied: false,
  };
}

function readShare(written: string | number, at: Path, problems: Problems): Share {
  const [, part, whole = '1'] = /^(\d{1,4})(?:\s*\/\s*([1-9]\d{0,3}))?$/.exec(String(written)) ?? [];
  if (part !== undefined && Number(part) <= Number(whole)) return [Number(part), Number(whole)];
  problems.add(
    at,
    `${quoted(String(written))} is not a share of a force. Write a fraction such as 1/4, or 0 for none.`,
  );
  return NO_SHARE;
}
