import type { EventOf } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/firefly-rulings';
import type { EngagedSquad, Engagement, Event, Income, Moved, QualityRolls } from '../events';
import { SUCCESS } from '../rules/values';
import type { Setup } from '../types';
import { tellSkipped } from './reasons';
import { tellBlockade, tellSupply } from './tell-supply';
import { areaName, assetName, cellsText, diceCount, endingText, type Line, points, wins } from './words';

/** Each event in words, once, for reports, receipts and the log. */
export function tell(setup: Setup, event: Event): Line {
  const about = ['area' in event && event.area, 'cell' in event && event.cell, 'squad' in event && event.squad]
    .concat('piece' in event && event.piece, 'to' in event && typeof event.to === 'string' && event.to)
    .filter((id) => id !== false);
  const where = 'area' in event ? areaName(setup, event.area) : '';
  const line = (text: string, ...rulings: RulingId[]): Line => ({ text, about, rulings });
  switch (event.type) {
    case 'skipped':
      return tellSkipped(setup, event);
    case 'cell-founded':
      return line(
        `${event.cell} is founded in ${where} at value ${setup.rules['new-cell-value']} for ${points(event.cost)}.`,
        'new-cell-value',
        'cell-cost',
      );
    case 'cell-grew':
      return line(`${event.cell} grows from ${event.from} to ${event.to} for ${points(event.cost)}.`, 'growth-cost');
    case 'protection-bought': {
      const bought = `${diceCount(event.dice, 'protection ')} for ${event.cost} COIN`;
      const total = `${event.total}${setup.rules['protection-die']}`;
      return line(`The coalition buys ${bought}, so its convoys roll ${total} this turn.`, 'protection-cost');
    }
    case 'moved':
      return tellMove(setup, event);
    case 'road-guarded': {
      const text = `The road at ${where} stays open, guarded by ${listed(event.squads)} against ${listed(event.cells)}.`;
      return { text, about: [event.area, ...event.squads, ...event.cells], rulings: ['guards'] };
    }
    case 'blockade':
      return tellBlockade(setup, event);
    case 'supply':
      return tellSupply(setup, event);
    case 'asset-bought': {
      const bought = `The coalition pays ${event.cost} COIN for ${assetName(setup, event.asset)} in ${where}`;
      if (event.use === 'unused') return line(`${bought}, where nothing is fought.`, 'unused-assets');
      return line(`${bought}${event.use === 'at-table' ? ', bought at the table' : ''}.`);
    }
    case 'asset-unneeded':
      return line(
        `With no engagement in ${where}, nothing is paid for ${assetName(setup, event.asset)}.`,
        'unused-assets',
      );
    case 'engagement':
      return tellEngagement(setup, event);
    case 'result':
      return { ...tellResult(where, event), about: [event.area, ...event.pieces] };
    case 'cell-loss': {
      const loss = `${event.cell} loses ${event.from - event.to} of its value of ${event.from}${event.to === 0 ? ' and is gone' : ''}`;
      return event.entered ? line(`${loss}, as the umpire entered.`) : line(`${loss}.`, 'defeat-loss');
    }
    case 'quality-rolls':
      return { ...tellQuality(event), about };
    case 'fell-back': {
      const text = `${event.piece} falls back from ${where} to ${areaName(setup, event.to)}`;
      if (event.by === 'umpire') return line(`${text}, as the umpire entered.`);
      return line(`${text}, ${event.by === 'way-in' ? 'the way it came' : 'the first open neighbour'}.`, 'loser');
    }
    case 'cornered':
      return line(`${event.piece} has no open neighbour to fall back to and stays in ${where}.`, 'loser');
    case 'raid-ended':
      return line(`${event.squad} cannot stay in ${where} and returns to ${areaName(setup, event.to)}.`);
    case 'route-closed':
      return line(`The raid closes ${where} for this turn.`, 'raids-close-routes');
    case 'rested': {
      const away = `${event.squad} spends the whole turn away from the combat zone`;
      const count = event.needed > 1 ? `, ${event.turns} of the ${event.needed} it needs,` : '';
      return line(`${away}${count} and ${event.recovered ? 'recovers' : 'is still depleted'}.`, 'away');
    }
    case 'no-rest': {
      const text = `${event.squad} was not away from the combat zone for the whole turn and stays depleted`;
      if (event.turnsLost === 0) return line(`${text}.`, 'away');
      return line(`${text}, losing ${counted(event.turnsLost, 'turn')} of rest.`, 'away', 'broken-rest');
    }
    case 'control':
    case 'control-pending':
      return { ...tellControl(setup, where, event), about };
    case 'income':
      return tellIncome(setup, event);
    case 'ended':
      return event.reason === 'time' ? line(endingText(event), 'last-turn') : line(endingText(event));
  }
}

function tellMove(setup: Setup, { piece, through, raid }: Moved): Line {
  const [from, ...rest] = through.map((id) => areaName(setup, id));
  const to = rest.pop();
  const via = rest.length > 0 ? ` by road through ${rest[0]}` : '';
  const text = raid ? `${piece} raids ${to} from ${from}${via}.` : `${piece} moves from ${from}${via} to ${to}.`;
  return { text, about: [piece, ...through] };
}

function tellControl(
  { rules }: Setup,
  where: string,
  { type, change, turns }: EventOf<Event, 'control' | 'control-pending'>,
): Omit<Line, 'about'> {
  const needed = rules['control-turns'];
  const [deed, cause] = {
    gained: ['takes', 'a squad has held it'],
    entered: ['loses', 'a cell has been there'],
    left: ['loses', 'no squad has been there'],
  }[change];
  const rulings: RulingId[] = change === 'gained' ? ['control-turns'] : ['control', 'control-turns'];
  if (type === 'control-pending') {
    return {
      text: `${where} does not change hands yet: ${cause} for ${turns} of the ${needed} turns needed.`,
      rulings,
    };
  }
  const time = needed > 1 ? `for ${needed} turns` : 'at the end of the turn';
  return { text: `The coalition ${deed} control of ${where}: ${cause} ${time}.`, rulings };
}

export function conditionText({ rules }: Setup, { condition, strengthRoll }: EngagedSquad): string {
  const short = counted(rules['understrength-figures'], 'figure');
  if (condition === 'understrength') return `combat fatigue, and ${short} short on a quality roll of ${strengthRoll}`;
  if (strengthRoll !== undefined) return `combat fatigue, at full strength on a quality roll of ${strengthRoll}`;
  return { ready: 'ready', fatigued: 'combat fatigue', unready: 'depleted, takes no part' }[condition];
}

function tellEngagement(setup: Setup, { area, squads, cells }: Engagement): Line {
  const coalition = squads.map((one) =>
    one.condition === 'ready' ? one.id : `${one.id} (${conditionText(setup, one)})`,
  );
  return {
    text: `Contact in ${areaName(setup, area)}: ${listed(coalition)} against ${cellsText(cells)}.`,
    about: [area, ...idsOf(squads), ...idsOf(cells)],
    rulings: squads.every((one) => one.condition === 'ready') ? [] : ['depletion'],
  };
}

function tellResult(where: string, { winner, vp, fought }: EventOf<Event, 'result'>): Omit<Line, 'about'> {
  if (!fought) return { text: `No squad in ${where} can fight, so the insurgents win there.`, rulings: ['depletion'] };
  const outcome = winner === 'draw' ? `The engagement in ${where} is a draw` : `The ${wins(winner)} in ${where}`;
  return { text: `${outcome} (VP: coalition ${vp.coalition}, insurgents ${vp.insurgents}).` };
}

function tellQuality({
  squad,
  kia,
  pow,
  serious,
  die,
  faces,
  failures,
  wasDepleted,
}: QualityRolls): Omit<Line, 'about'> {
  const losses = [`${kia} KIA`, `${pow} POW`, counted(serious, 'serious wound')].filter(
    (text) => !text.startsWith('0'),
  );
  const suffered = `${squad} suffers ${listed(losses)}`;
  const rulings: RulingId[] = faces.length < kia + pow + serious ? ['serious-wounds-roll'] : [];
  if (faces.length === 0) return { text: `${suffered} and makes no quality roll.`, rulings };
  const rolled = `${suffered} and rolls ${faces.length}${die} for ${SUCCESS}+: ${faces.join(', ')}.`;
  if (failures === 0) return { text: `${rolled} It passes${wasDepleted ? '' : ' and is not depleted'}.`, rulings };
  const effect = wasDepleted ? 'stays depleted, with its whole rest ahead of it' : 'is depleted';
  return { text: `${rolled} With ${counted(failures, 'failure')} it ${effect}.`, rulings };
}

function tellIncome(setup: Setup, { side, fixed, areas, fromAreas, vp, fromVp, before, after }: Income): Line {
  const coalition = side === 'coalition';
  const names = areas.length > 0 ? ` (${listed(areas.map((id) => areaName(setup, id)))})` : '';
  const held = counted(areas.length, coalition ? 'settlement' : 'open route');
  const parts: [string, RulingId][] = [
    [`${fromAreas} for ${held}${names}`, coalition ? 'coin-per-settlement' : 'growth-per-route'],
  ];
  if (coalition) parts.unshift([`${fixed} a turn`, 'coin-income']);
  if (vp > 0) {
    const ruling = coalition ? 'vp-per-coin' : 'vp-per-growth';
    const rate = setup.rules[ruling];
    parts.push([`${fromVp} for ${vp} VP${rate > 0 ? ` at ${rate} VP each` : ''}`, ruling]);
  }
  const total = coalition
    ? `The coalition earns ${after - before} COIN and now has ${after}`
    : `The insurgents earn ${points(after - before)} and now have ${after}`;
  return { text: `${total}: ${listed(parts.map(([text]) => text))}.`, about: [], rulings: parts.map(([, id]) => id) };
}
