import { ofType } from '../../../core/events';
import { type Problem, refuseIfAny, umpireProblem } from '../../../core/problems';
import { choicesOf, type Field, type Request } from '../../../core/requests';
import type { Fact, Position } from '../../../core/turn';
import { listed } from '../../../core/words';
import { SIDES } from '../events';
import type { Firefly, Setup, State, TableResult, Turn } from '../types';
import { barredAreas, openRetreats } from './aftermath';
import type { Briefed, Clash } from './engagements';
import { byNumber, ids, isRoute } from './forces';

const CASUALTIES = { kia: 'killed in action', pow: 'taken prisoner', serious: 'seriously wounded' };
const REOPEN = 'Undo the change, or reopen the turn for both sides with `coin undo`.';

export function requestFor(turn: Turn, clash: Clash, entered?: TableResult): Request {
  const { area, fighters, cells } = clash;
  const { assets, rules } = turn.setup;
  const tally = (path: string[], label: string, most: number): Field => {
    return { type: 'number', path, label, least: 0, most, optional: true };
  };
  const usualLoss = ` (if left out, ${rules['defeat-loss']} when it is beaten)`;
  const fields: Field[] = [
    { type: 'choice', path: ['winner'], label: 'the winner', choices: choicesOf([...SIDES, 'draw']) },
    ...SIDES.map((side) => tally(['vp', side], `the VP of the ${side}`, 1000)),
    ...fighters.flatMap(({ id }) =>
      Object.entries(CASUALTIES).map(([key, words]) => tally(['casualties', id, key], `men of ${id} ${words}`, 99)),
    ),
    ...cells.map(({ id, value }) => tally(['cell-losses', id], `the value that ${id} loses${usualLoss}`, value)),
  ];
  if (assets.length > 0) {
    const choices = assets.map(({ id, name, cost }) => ({ value: id, label: `${name}, ${cost} COIN` }));
    fields.push({ type: 'choices', path: ['assets'], label: 'assets bought at the table', choices, optional: true });
  }
  const barred = barredAreas(turn);
  for (const [winner, loser] of [SIDES, SIDES.toReversed()]) {
    const choices = openRetreats(turn, clash, loser, barred).map(({ id, name }) => ({ value: id, label: name }));
    if (choices.length < 2 || (loser === 'coalition' && isRoute(area))) continue;
    const label = 'where the loser falls back to, if not by the usual rule';
    const when = { path: ['winner'], is: [winner] };
    fields.push({ type: 'choice', path: ['retreat'], label, choices, optional: true, when });
  }
  const under = entered?.path.map(String) ?? ['engagements', area.id];
  return { who: 'umpire', what: `the result of the engagement in ${area.name}, with its winner`, under, fields };
}

function forcesFact({ rules }: Setup, { area, squads, briefing }: Briefed, result?: TableResult): Fact {
  const coalition = briefing.squads.map(({ id, condition }, index) => {
    const { quality, morale } = squads[index].profile;
    const short = condition === 'understrength' ? ` by ${rules['understrength-figures']}` : '';
    return `${id} (${quality}/${morale}, ${condition}${short})`;
  });
  const insurgents = briefing.cells.map(({ id, value }) => `${id} (${value})`);
  const assets = briefing.assets.toSorted().join(', ') || 'none';
  return {
    name: `engagement-${area.id}`,
    value: `${coalition.join(', ')} against ${insurgents.join(', ')}; supply ${briefing.supply}; assets ${assets}`,
    binding: true,
    fought: true,
    path: result?.path ?? ['engagements'],
    mend: REOPEN,
  };
}

/** What a waiting turn tells the players, which may not change afterwards. */
export function factsOf({ setup, events }: Turn, fought: readonly Briefed[], results: Firefly['umpire']): Fact[] {
  const rolls = ofType(events, 'blockade').map(
    ({ area, faces, convoy }) => `${area} ${faces.join(' ')}${convoy ? ` against ${convoy.faces.join(' ')}` : ''}`,
  );
  const areas = ofType(events, 'engagement').map(({ area }) => area);
  const told = (name: string, items: readonly string[], key: string): Fact => {
    return { name, value: items.join(', ') || 'none', binding: true, path: [key], mend: REOPEN };
  };
  return [
    ...fought.map((clash) => forcesFact(setup, clash, results.get(clash.area))),
    told('the list of engagements', areas, 'adjustments'),
    told('the roll for supply', rolls, 'rolls'),
  ];
}

/** The position at the start, but for the supply and the pieces that engagements and blocked roads have shown. */
export function interimOf({ state: start }: Position<Firefly>, { state, events }: Turn): State {
  const shown = ofType(events, 'engagement', 'blockade').flatMap((event) =>
    ids([...event.cells, ...(event.type === 'engagement' ? event.squads : [])]),
  );
  return {
    ...start,
    supply: state.supply,
    squads: state.squads.map((squad, index) => (shown.includes(squad.id) ? squad : start.squads[index])),
    cells: [
      ...start.cells.filter(({ id }) => !shown.includes(id)),
      ...state.cells.filter(({ id }) => shown.includes(id)),
    ].sort(byNumber),
  };
}

/** Refuses results for engagements that do not happen, and losses of pieces that are not in them. */
export function checkResults(fought: readonly Clash[], results: Firefly['umpire']): void {
  const problems: Problem[] = [];
  for (const [area, result] of results) {
    const clash = fought.find((one) => one.area === area);
    if (!clash) {
      const places = listed(fought.map((one) => one.area.name));
      const mend = places ? `This turn's are in ${places}.` : 'This turn has none, so take the result out.';
      problems.push(umpireProblem(result.path, `There is no engagement to fight in ${area.name}. ${mend}`));
      continue;
    }
    for (const [entries, present] of [
      [result.casualties, ids(clash.fighters)],
      [result.cellLosses, ids(clash.cells)],
    ] as const) {
      for (const [id, { path }] of entries) {
        if (present.includes(id)) continue;
        problems.push(umpireProblem(path, `${id} does not fight in ${area.name}. Choose from ${present.join(', ')}.`));
      }
    }
    for (const { id, value } of clash.cells) {
      const loss = result.cellLosses.get(id);
      if (!loss || loss.value <= value) continue;
      problems.push(umpireProblem(loss.path, `${id} has a value of ${value}. Give a loss from 0 to ${value}.`));
    }
  }
  refuseIfAny(problems);
}
