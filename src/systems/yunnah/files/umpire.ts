import { record } from '../../../core/collections';
import { locatedEntries, namedEntries, namedItems } from '../../../core/entries';
import { fold, idsByName, type Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { UmpireFile } from '../../../generated/yunnah';
import { ALL, FIRST_STRIKE, OPERATION, SITES, UNIT_LISTS } from '../rules/values';
import type { Position, Umpire } from '../types';
import { unitsKnown } from './setup';

/** Each site and the Garrison can be struck once a week. */
const STRIKES = Array.from({ length: SITES.length + 1 }, (_, index) => `strike-${index + 1}`);

export function readUmpire(position: Position, file: UmpireFile, problems: Problems): Umpire {
  const names = unitsKnown(position);
  const once = <Item extends string>(items: [Item, Path][]): Item[] =>
    items.map(([item, path], index) => {
      if (items.findIndex(([other]) => other === item) < index)
        problems.add(path, `${quoted(item)} is named twice. Keep one.`);
      return item;
    });
  const units = (typed: string[] | undefined, at: Path): string[] => once(namedItems(names, typed, at, problems));
  const among = (kind: string, ids: readonly string[]): Names<string> =>
    idsByName(
      kind,
      ids.map((id) => ({ id })),
    );
  const { sabotage: plan, ...decisions } = file.decisions ?? {};
  return {
    scouting: locatedEntries(
      among('later strike', STRIKES.slice(1)),
      file.scouting,
      ['scouting'],
      problems,
      (typed, at) => {
        const { recon = [], informant = [] } = typed;
        const scouts = units(
          recon.map(({ unit }) => unit),
          [...at, 'recon'],
        );
        const byUnit = namedEntries(names, typed.scouts, [...at, 'scouts'], problems);
        return {
          recon: [
            ...scouts.map((unit, index) => ({ unit, target: recon[index].target })),
            ...byUnit.map(([unit, target]) => ({ unit, target })),
          ],
          informant: once(informant.map((site, index) => [site, [...at, 'informant', index]])),
        };
      },
    ),
    strikes: locatedEntries(among('strike', STRIKES), file.strikes, ['strikes'], problems, (typed, at, name) => {
      if (typed === 'as-ordered' && name !== FIRST_STRIKE) {
        problems.add(at, 'rebels.yaml holds only the first strike. Give a target, or write "none".');
      }
      if (typed === 'scout-first' && name === FIRST_STRIKE) {
        problems.add(at, 'The scouting before the first strike is in rebels.yaml. Give a target, or write "none".');
      }
      if (typeof typed === 'string') return typed;
      const { target, night = false, artillery = false, uprising = false } = typed;
      const isAll = typed.units?.length === 1 && fold(typed.units[0]) === ALL;
      const perks = { night, artillery, uprising, hotDrop: typed['hot-drop'] ?? false, goOn: typed['go-on'] ?? false };
      return { target, units: isAll ? [] : units(typed.units, [...at, 'units']), ...perks };
    }),
    battles: locatedEntries(
      among('battle', [...STRIKES, OPERATION]),
      file.battles,
      ['battles'],
      problems,
      (typed, at) => {
        const repairs = namedEntries(names, typed.repairs, [...at, 'repairs'], problems);
        const result = { ...typed, repairs: record(repairs.map(([id, weeks]) => [id, weeks])) };
        for (const key of UNIT_LISTS) result[key] = units(typed[key], [...at, key]);
        return result;
      },
    ),
    // A pasted request whose numbers are still blank is no answer.
    decisions: { ...decisions, sabotage: plan === 'none' ? {} : Object.keys(plan ?? {}).length > 0 ? plan : undefined },
  };
}
