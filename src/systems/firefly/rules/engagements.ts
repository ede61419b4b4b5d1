import { groupBy } from '../../../core/collections';
import type { Dice } from '../../../core/dice';
import { ofType } from '../../../core/events';
import type { Engagement } from '../events';
import type { Area, Cell, Piece, Squad, Turn } from '../types';
import { condition } from './depletion';
import { canFight, totalValue } from './forces';
import type { Rules } from './values';

/** An area that both sides are in after moving. With no fighters, there is no game to play. */
export interface Clash {
  area: Area;
  squads: Squad[];
  fighters: Squad[];
  cells: Cell[];
}

export interface Briefed extends Clash {
  briefing: Engagement;
}

export function isFought(clash: Clash): boolean {
  return clash.fighters.length > 0;
}

export function clashesIn({ setup, state }: Turn): Clash[] {
  const [squadsIn, cellsIn] = [groupBy(state.squads, ({ at }) => at), groupBy(state.cells, ({ at }) => at)];
  return setup.areas.flatMap((area): Clash[] => {
    const [squads, cells] = [squadsIn.get(area), cellsIn.get(area)];
    if (!squads || !cells) return [];
    const fighters = squads.filter((squad) => canFight(setup.rules, squad));
    return [{ area, squads, fighters, cells }];
  });
}

function missionFor(rules: Rules, { fighters, cells }: Clash): Engagement['mission'] {
  const [coalition, insurgents] = [fighters.length * rules['squad-value'], totalValue(cells)];
  if (coalition >= insurgents * rules.outnumbered) return 'ambush';
  return insurgents >= coalition * rules.outnumbered ? 'desperate-defence' : 'open';
}

export function brief({ setup, state, events, left }: Turn, clash: Clash, dice: Dice): Briefed {
  const { area, squads, cells } = clash;
  const origin = (piece: Piece): { from?: string } => (left.has(piece) ? { from: left.get(piece)?.[0].id } : {});
  const briefing: Engagement = {
    type: 'engagement',
    area: area.id,
    squads: squads.map((squad) => ({ id: squad.id, ...condition(setup.rules, squad, dice), ...origin(squad) })),
    cells: cells.map((cell) => ({ id: cell.id, value: cell.value, ...origin(cell) })),
    supply: setup.rules['supply-levels'][state.supply],
    assets: ofType(events, 'asset-bought')
      .filter((bought) => bought.area === area.id && bought.use === 'briefed')
      .map((bought) => bought.asset),
    mission: missionFor(setup.rules, clash),
  };
  events.push(briefing);
  return { ...clash, briefing };
}
