import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import type { Fact, Position } from '../../../core/turn';
import type { EngagementResult, Firefly, Setup, State, Turn } from '../types';
import type { Briefed } from './engagements';
import { byNumber } from './forces';
import { REOPEN } from './requests';

function forcesFact({ rules }: Setup, { area, squads, briefing }: Briefed, result?: EngagementResult): Fact {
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
    idsOf([...event.cells, ...(event.type === 'engagement' ? event.squads : [])]),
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
