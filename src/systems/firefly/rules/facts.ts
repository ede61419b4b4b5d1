import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { type Fact, factMaker } from '../../../core/turn';
import type { EngagementResult, Firefly, Piece, Position, Setup, State, Turn } from '../types';
import type { Briefed } from './engagements';

const pin = factMaker('Undo the change, or reopen the turn for both sides with `coin undo`.');

function forcesFact({ rules }: Setup, { area, squads, briefing }: Briefed, result?: EngagementResult): Fact {
  const coalition = briefing.squads.map(({ id, condition }, index) => {
    const { quality, morale } = squads[index].profile;
    const short = condition === 'understrength' ? ` by ${rules['understrength-figures']}` : '';
    return `${id} (${quality}/${morale}, ${condition}${short})`;
  });
  const insurgents = briefing.cells.map(({ id, value }) => `${id} (${value})`);
  const assets = briefing.assets.toSorted().join(', ') || 'none';
  const value = `${coalition.join(', ')} against ${insurgents.join(', ')}; supply ${briefing.supply}; assets ${assets}`;
  return pin(`engagement-${area.id}`, value, result?.path ?? ['engagements'], { fought: true });
}

/** What a waiting turn tells the players, which may not change afterwards. */
export function factsOf({ setup, events }: Turn, fought: readonly Briefed[], results: Firefly['umpire']): Fact[] {
  const rolls = ofType(events, 'blockade').map(
    ({ area, faces, convoy }) => `${area} ${faces.join(' ')}${convoy ? ` against ${convoy.faces.join(' ')}` : ''}`,
  );
  const areas = ofType(events, 'engagement').map(({ area }) => area);
  return [
    ...fought.map((clash) => forcesFact(setup, clash, results.get(clash.area))),
    pin('the list of engagements', areas, ['adjustments']),
    pin('the roll for supply', rolls, ['rolls']),
  ];
}

/**
 * What is public while the turn waits. A piece that no engagement or blocked road has shown is left out: it may have
 * moved in secret, so its old place could contradict the report.
 */
export function interimOf({ state: start }: Position, { state, events }: Turn): State {
  const shown = ofType(events, 'engagement', 'blockade').flatMap((event) => [
    ...idsOf(event.cells),
    ...(event.type === 'engagement' ? idsOf(event.squads) : []),
  ]);
  const isShown = ({ id }: Piece): boolean => shown.includes(id);
  return {
    ...start,
    supply: state.supply,
    squads: state.squads.filter(isShown),
    cells: state.cells.filter(isShown),
    soFar: { blocked: new Set(ofType(events, 'blockade').map(({ area }) => area)) },
  };
}
