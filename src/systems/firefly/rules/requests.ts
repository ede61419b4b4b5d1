import { idsOf } from '../../../core/names';
import type { Problems } from '../../../core/problems';
import {
  choicesOf,
  countField,
  type Field,
  onRequest,
  optional,
  type Request,
  reportField,
} from '../../../core/requests';
import { listed } from '../../../core/words';
import type { EngagementResult, Firefly, Turn } from '../types';
import { barredAreas, openRetreats } from './aftermath';
import type { Clash } from './engagements';
import { isRoute } from './forces';
import { isScored, SIDES } from './values';

const CASUALTIES = { kia: 'killed in action', pow: 'taken prisoner', serious: 'seriously wounded' };

export function requestFor(turn: Turn, clash: Clash, entered?: EngagementResult): Request {
  const { area, fighters, cells } = clash;
  const { assets, rules } = turn.setup;
  const tally = (path: string[], label: string, most: number, together: string): Field => ({
    ...optional(countField(path, label, most)),
    together,
  });
  const scores = SIDES.map((side) =>
    tally(['vp', side], `the VP of the ${side}`, 1000, 'the VP of the coalition, and of the insurgents'),
  );
  const usualLoss = `, in place of ${rules['defeat-loss']} if it is beaten`;
  const fields: Field[] = [
    { type: 'choice', path: ['winner'], label: 'the winner', choices: choicesOf([...SIDES, 'draw']) },
    ...(isScored(rules) ? scores : scores.map((field) => onRequest(field))),
    ...fighters.flatMap(({ id }) =>
      Object.entries(CASUALTIES).map(([key, words]) =>
        tally(
          ['casualties', id, key],
          `men of ${id} ${words}`,
          99,
          `men of ${id} killed, taken prisoner and seriously wounded`,
        ),
      ),
    ),
    ...cells.map(({ id, value }) =>
      onRequest(countField(['cell-losses', id], `the value that ${id} loses${usualLoss}`, value)),
    ),
    onRequest(reportField()),
  ];
  if (assets.length > 0) {
    const choices = assets.map(({ id, name, cost }) => ({ value: id, label: `${name}, ${cost} COIN` }));
    fields.push(onRequest({ type: 'choices', path: ['assets'], label: 'assets bought at the table', choices }));
  }
  const barred = barredAreas(turn);
  for (const [winner, loser] of [SIDES, SIDES.toReversed()]) {
    const choices = openRetreats(turn, clash, loser, barred).map(({ id, name }) => ({ value: id, label: name }));
    if (choices.length < 2 || (loser === 'coalition' && isRoute(area))) continue;
    const label = 'where the loser falls back to, if not by the usual rule';
    const when = { path: ['winner'], is: [winner] };
    fields.push(onRequest({ type: 'choice', path: ['retreat'], label, choices }, when));
  }
  const under = entered?.path.map(String) ?? ['engagements', area.id];
  return { who: 'umpire', what: `the result of the engagement in ${area.name}`, under, fields };
}

/** Reports results for engagements that do not happen, and losses of pieces that are not in them. */
export function checkResults(fought: readonly Clash[], results: Firefly['umpire'], problems: Problems): void {
  for (const [area, result] of results) {
    const clash = fought.find((one) => one.area === area);
    if (!clash) {
      const places = listed(fought.map((one) => one.area.name));
      const howToFix = places ? `This turn's are in ${places}.` : 'This turn has none, so take the result out.';
      problems.add(result.path, `There is no engagement to fight in ${area.name}. ${howToFix}`);
      continue;
    }
    for (const [entries, present] of [
      [result.casualties, idsOf(clash.fighters)],
      [result.cellLosses, idsOf(clash.cells)],
    ] as const) {
      for (const [id, { path }] of entries) {
        if (present.includes(id)) continue;
        problems.add(path, `${id} does not fight in ${area.name}. Choose from ${present.join(', ')}.`);
      }
    }
    for (const { id, value } of clash.cells) {
      const loss = result.cellLosses.get(id);
      if (!loss || loss.value <= value) continue;
      problems.add(loss.path, `${id} has a value of ${value}. Give a loss from 0 to ${value}.`);
    }
  }
}
