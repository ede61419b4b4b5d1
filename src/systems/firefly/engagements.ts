import type { Dice } from '../../core/dice';
import { type Path, type Problem, refuseIfAny } from '../../core/problems';
import type { Request } from '../../core/requests';
import type { Fact } from '../../core/turn';
import { listed, yamlWord } from '../../core/words';
import { condition } from './depletion';
import { type Engagement, ofType } from './events';
import { canFight, ids, within } from './forces';
import type { Area, Cell, CoalitionOrders, Firefly, Piece, Setup, Squad, TableResult, Turn } from './model';
import { buyAssets } from './purchases';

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

export function umpireFault(path: Path, message: string): Problem {
  return { file: 'umpire', path, message };
}

export function engage(turn: Turn, orders: CoalitionOrders, dice: Dice): Briefed[] {
  const { setup, state } = turn;
  const clashes = setup.areas.flatMap((area): Clash[] => {
    const squads = within(area, state.squads);
    const cells = within(area, state.cells);
    const fighters = squads.filter((squad) => canFight(setup.rules, squad));
    return squads.length > 0 && cells.length > 0 ? [{ area, squads, fighters, cells }] : [];
  });
  buyAssets(turn, orders, (area) => clashes.some((clash) => clash.area === area && isFought(clash)));
  return clashes.map((clash) => ({ ...clash, briefing: brief(turn, clash, dice) }));
}

function brief({ setup, state, events, left }: Turn, { area, squads, cells }: Clash, dice: Dice): Engagement {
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
  };
  events.push(briefing);
  return briefing;
}

/** The lines that the umpire fills in under `engagements`. */
export function resultForm({ area, squads }: Engagement): string {
  return [
    `${yamlWord(area)}:`,
    '  winner:  # coalition, insurgents or draw',
    '  vp: {coalition: 0, insurgents: 0}',
    '  casualties:',
    ...squads
      .filter((squad) => squad.condition !== 'unready')
      .map((squad) => `    ${yamlWord(squad.id)}: {kia: 0, pow: 0, serious: 0}`),
  ].join('\n');
}

export function requestFor({ area, briefing }: Briefed): Request {
  const what = `the result of the engagement in ${area.name}, with its winner`;
  return { who: 'umpire', what, under: ['engagements'], lines: resultForm(briefing) };
}

/** The forces that the players were given. Once a result stands, they may not change beneath it. */
export function factFor({ rules }: Setup, { area, squads, briefing }: Briefed, result?: TableResult): Fact {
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
    binding: result !== undefined,
    fought: true,
    path: result?.path ?? ['engagements'],
    mend: 'Undo the change, or take this result out and resolve again for a new briefing.',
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
      problems.push(umpireFault(result.path, `There is no engagement to fight in ${area.name}. ${mend}`));
      continue;
    }
    for (const [entries, present] of [
      [result.casualties, ids(clash.fighters)],
      [result.cellLosses, ids(clash.cells)],
    ] as const) {
      for (const [id, { path }] of entries) {
        if (present.includes(id)) continue;
        problems.push(umpireFault(path, `${id} does not fight in ${area.name}. Choose from ${present.join(', ')}.`));
      }
    }
    for (const { id, value } of clash.cells) {
      const loss = result.cellLosses.get(id);
      if (!loss || loss.value <= value) continue;
      problems.push(umpireFault(loss.path, `${id} has a value of ${value}. Give a loss from 0 to ${value}.`));
    }
  }
  refuseIfAny(problems);
}
