import { groupBy } from '../../../core/collections';
import { idsByName, type Names } from '../../../core/names';
import { range } from '../../../core/orders/terms';
import { citation } from '../../../core/rulings';
import type { HistoryEntry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import { counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/firefly-rulings';
import type {
  Blockade,
  EngagedSquad,
  Engagement,
  Event,
  EventOf,
  Income,
  Moved,
  QualityRolls,
  SupplySet,
} from '../events';
import { cellId } from '../rules/forces';
import { CELL_DIE, SIDES, type Side, SUCCESS } from '../rules/values';
import type { Setup } from '../types';
import { tellSkipped } from './reasons';
import { areaName, assetName, cellsText, diceCount, endingText, type Narrator, points, wins } from './words';

/** An event in words, with the house rulings that decided it. */
export function tell(setup: Setup, event: Event): string {
  return narrate({ ...setup, cite: citation }, event);
}

/** For summaries, receipts and the log, which leave the rulings to the report. */
export function tellUncited(setup: Setup, event: Event): string {
  return narrate({ ...setup, cite: () => '' }, event);
}

/** As `tellUncited`, but pieces that go the same way, or are halted alike, share a line. */
export function tellOrders(setup: Setup, events: readonly Event[]): string[] {
  const isShared = (event: Event): event is Extract<Event, { side: Side; piece: string }> =>
    event.type === 'moved' || (event.type === 'skipped' && 'side' in event && event.reason === 'contact-halts');
  const groups = groupBy(events, (event) => (isShared(event) ? JSON.stringify({ ...event, piece: '' }) : event));
  return [...groups.values()].map((alike) => {
    const [first] = alike;
    const pieces = alike.filter(isShared).map(({ piece }) => piece);
    if (first.type === 'moved') return tellMove(setup, first, pieces);
    return tellUncited(setup, isShared(first) ? { ...first, piece: listed(pieces) } : first);
  });
}

function narrate(setup: Narrator, event: Event): string {
  const { rules, cite } = setup;
  const where = 'area' in event ? areaName(setup, event.area) : '';
  switch (event.type) {
    case 'skipped':
      return tellSkipped(setup, event);
    case 'cell-founded': {
      const terms = `at value ${rules['new-cell-value']} for ${points(event.cost)}`;
      return `${event.cell} is founded in ${where} ${terms}${cite('new-cell-value', 'cell-cost')}.`;
    }
    case 'cell-grew':
      return `${event.cell} grows from ${event.from} to ${event.to} for ${points(event.cost)}${cite('growth-cost')}.`;
    case 'protection-bought': {
      const bought = `The coalition buys ${diceCount(event.dice, 'protection ')} for ${event.cost} COIN`;
      return `${bought}, so its convoys roll ${event.total}${rules['protection-die']} this turn${cite('protection-cost')}.`;
    }
    case 'moved':
      return tellMove(setup, event);
    case 'road-guarded':
      return `The road at ${where} stays open, guarded by ${listed(event.squads)} against ${listed(event.cells)}${cite('guards')}.`;
    case 'blockade':
      return tellBlockade(setup, event);
    case 'supply':
      return tellSupply(setup, event);
    case 'asset-bought': {
      const use = { briefed: '', 'at-table': ', bought at the table', unused: ', where nothing is fought' }[event.use];
      const cited = cite(event.use === 'unused' && 'unused-assets');
      return `The coalition pays ${event.cost} COIN for ${assetName(setup, event.asset)} in ${where}${use}${cited}.`;
    }
    case 'asset-unneeded':
      return `With no engagement in ${where}, nothing is paid for ${assetName(setup, event.asset)}${cite('unused-assets')}.`;
    case 'engagement':
      return tellEngagement(setup, event);
    case 'result':
      return tellResult(setup, where, event);
    case 'cell-loss': {
      const loss = `${event.cell} loses ${event.from - event.to} of its value of ${event.from}${event.to === 0 ? ' and is gone' : ''}`;
      return `${loss}${event.entered ? ', as the umpire entered' : cite('defeat-loss')}.`;
    }
    case 'quality-rolls':
      return tellQuality(setup, event);
    case 'fell-back': {
      const why = {
        umpire: 'as the umpire entered',
        'way-in': 'the way it came',
        'first-free': 'the first open neighbour',
      };
      const cited = cite(event.by !== 'umpire' && 'loser');
      return `${event.piece} falls back from ${where} to ${areaName(setup, event.to)}, ${why[event.by]}${cited}.`;
    }
    case 'cornered':
      return `${event.piece} has no open neighbour to fall back to and stays in ${where}${cite('loser')}.`;
    case 'raid-ended':
      return `${event.squad} cannot stay in ${where} and returns to ${areaName(setup, event.to)}.`;
    case 'route-closed':
      return `The raid closes ${where} for this turn${cite('raids-close-routes')}.`;
    case 'rested': {
      const away = `${event.squad} spends the whole turn away from the combat zone`;
      const count = event.needed > 1 ? `, ${event.turns} of the ${event.needed} it needs,` : '';
      return `${away}${count} and ${event.recovered ? 'recovers' : 'is still depleted'}${cite('away')}.`;
    }
    case 'no-rest': {
      const text = `${event.squad} was not away from the combat zone for the whole turn and stays depleted`;
      if (event.turnsLost === 0) return `${text}${cite('away')}.`;
      return `${text}, losing ${counted(event.turnsLost, 'turn')} of rest${cite('away', 'broken-rest')}.`;
    }
    case 'control':
    case 'control-pending':
      return tellControl(setup, where, event);
    case 'income':
      return tellIncome(setup, event);
    case 'ended':
      return endingText(event, cite(event.reason === 'time' && 'last-turn'));
  }
}

function tellMove(setup: Setup, { piece, through, raid }: Moved, pieces = [piece]): string {
  const [from, ...rest] = through.map((id) => areaName(setup, id));
  const to = rest.pop();
  const via = rest.length > 0 ? ` by road through ${rest[0]}` : '';
  const deed = `${listed(pieces)} ${raid ? 'raid' : 'move'}${pieces.length > 1 ? '' : 's'}`;
  return raid ? `${deed} ${to} from ${from}${via}.` : `${deed} from ${from}${via} to ${to}.`;
}

function tellControl({ rules, cite }: Narrator, where: string, event: EventOf<'control' | 'control-pending'>): string {
  const needed = rules['control-turns'];
  const [deed, cause] = {
    gained: ['takes', 'a squad has held it'],
    entered: ['loses', 'a cell has been there'],
    left: ['loses', 'no squad has been there'],
  }[event.change];
  const cited = cite(event.change !== 'gained' && 'control', 'control-turns');
  if (event.type === 'control-pending')
    return `${where} does not change hands yet: ${cause} for ${event.turns} of the ${needed} turns needed${cited}.`;
  const time = needed > 1 ? `for ${needed} turns` : 'at the end of the turn';
  return `The coalition ${deed} control of ${where}: ${cause} ${time}${cited}.`;
}

export function conditionText({ rules }: Setup, { condition, strengthRoll }: EngagedSquad): string {
  const short = counted(rules['understrength-figures'], 'figure');
  if (condition === 'understrength') return `combat fatigue, and ${short} short on a quality roll of ${strengthRoll}`;
  if (strengthRoll !== undefined) return `combat fatigue, at full strength on a quality roll of ${strengthRoll}`;
  return { ready: 'ready', fatigued: 'combat fatigue', unready: 'depleted, takes no part' }[condition];
}

function tellEngagement(setup: Narrator, { area, squads, cells }: Engagement): string {
  const coalition = squads.map((one) =>
    one.condition === 'ready' ? one.id : `${one.id} (${conditionText(setup, one)})`,
  );
  const cited = setup.cite(squads.some((one) => one.condition !== 'ready') && 'depletion');
  return `Contact in ${areaName(setup, area)}: ${listed(coalition)} against ${cellsText(cells)}${cited}.`;
}

function tellResult({ cite }: Narrator, where: string, { winner, vp, fought }: EventOf<'result'>): string {
  if (!fought) return `No squad in ${where} can fight, so the insurgents win there${cite('depletion')}.`;
  const outcome = winner === 'draw' ? `The engagement in ${where} is a draw` : `The ${wins(winner)} in ${where}`;
  const scores = SIDES.flatMap((side) => (vp[side] === undefined ? [] : `${side} ${vp[side]}`));
  return scores.length > 0 ? `${outcome} (VP: ${scores.join(', ')}).` : `${outcome}.`;
}

function tellQuality({ cite }: Narrator, rolls: QualityRolls): string {
  const { squad, kia, pow, serious, die, faces, failures, wasDepleted } = rolls;
  const losses = [kia > 0 && `${kia} KIA`, pow > 0 && `${pow} POW`, serious > 0 && counted(serious, 'serious wound')];
  const suffered = `${squad} suffers ${listed(losses.filter((text) => text !== false))}`;
  const cited = cite(faces.length < kia + pow + serious && 'serious-wounds-roll');
  if (faces.length === 0) return `${suffered} and makes no quality roll${cited}.`;
  const rolled = `${suffered} and rolls ${faces.length}${die} for ${SUCCESS}+: ${faces.join(', ')}.`;
  if (failures === 0) return `${rolled} It passes${wasDepleted ? '' : ' and is not depleted'}${cited}.`;
  const effect = wasDepleted ? 'stays depleted, with its whole rest ahead of it' : 'is depleted';
  return `${rolled} With ${counted(failures, 'failure')} it ${effect}${cited}.`;
}

function tellIncome(setup: Narrator, { side, fixed, areas, fromAreas, vp, fromVp, before, after }: Income): string {
  const coalition = side === 'coalition';
  const names = areas.length > 0 ? ` (${listed(areas.map((id) => areaName(setup, id)))})` : '';
  const held = counted(areas.length, coalition ? 'settlement' : 'open route');
  const parts: [string, RulingId][] = coalition ? [[`${fixed} a turn`, 'coin-income']] : [];
  if (!coalition || areas.length > 0)
    parts.push([`${fromAreas} for ${held}${names}`, coalition ? 'coin-per-settlement' : 'growth-per-route']);
  if (vp > 0) {
    const ruling = coalition ? 'vp-per-coin' : 'vp-per-growth';
    const rate = setup.rules[ruling];
    parts.push([`${fromVp} for ${vp} VP${rate > 0 ? ` at ${rate} VP each` : ''}`, ruling]);
  }
  const total = coalition
    ? `The coalition earns ${after - before} COIN and now has ${after}`
    : `The insurgents earn ${points(after - before)} and now have ${after}`;
  return `${total}: ${listed(parts.map(([text]) => text))}${setup.cite(...parts.map(([, id]) => id))}.`;
}

function tellBlockade(setup: Narrator, { area, cells, arrivals, faces, convoy, hits }: Blockade): string {
  const late = arrivals ? `, as ${listed(arrivals)} came too late to guard it${setup.cite('arrivals-guard')}` : '';
  const blocked = `The road at ${areaName(setup, area)} is blocked by ${cellsText(cells)}${late}.`;
  const rolled = `${blocked} The insurgents roll ${faces.length}d${CELL_DIE}: ${faces.join(', ')}`;
  if (!convoy) return `${rolled}. That is ${counted(hits, 'six', 'sixes')}.`;
  const scored = `${rolled}, for ${counted(hits + convoy.pairs.length, 'success', 'successes')} at ${SUCCESS}+.`;
  if (convoy.faces.length === 0) return `${scored} The convoy has no protection dice.`;
  const answer = `The convoy rolls ${convoy.faces.length}${convoy.die}: ${convoy.faces.join(', ')}`;
  if (hits + convoy.pairs.length === 0) return `${scored} ${answer}, and gets through.`;
  const pairs = listed(convoy.pairs.map(([defence, attack]) => `its ${defence} cancels a ${attack}`));
  const left = hits === 0 ? 'no success' : counted(hits, 'success', 'successes');
  return `${scored} ${answer}; ${pairs || 'it cancels none'}, leaving ${left}${setup.cite('pairing')}.`;
}

function tellSupply({ rules, cite }: Narrator, { from, to, lost, ruling }: SupplySet): string {
  const levels = rules['supply-levels'];
  const step = levels.indexOf(to) - levels.indexOf(from);
  const change = step === 0 ? `stays ${to}` : `${step > 0 ? 'drops' : 'rises'} from ${from} to ${to}`;
  const cited = cite(lost > 0 && rules['supply-version'] === 2 && 'levels-lost', ruling);
  if (lost === 0) return `Supply is not disrupted and ${change}${cited}.`;
  const fromTop = ruling && rules['repeat-disruption'] !== 'deepens';
  const disrupted = `Supply is disrupted by ${counted(lost, 'level')}`;
  if (fromTop && levels.indexOf(to) > lost) return `${disrupted}, so it cannot recover and ${change}${cited}.`;
  const floor = to === levels.at(-1) ? ', the lowest level' : '';
  return `${disrupted}${fromTop ? `, counted from ${levels[0]}` : ''}: it ${change}${floor}${cited}.`;
}

const NAMING = ['piece', 'squad', 'cell', 'area', 'to', 'through', 'pieces', 'squads', 'cells', 'id'];

export function chronicle(setup: Setup, events: readonly Event[]): HistoryEntry[] {
  return events.flatMap((event) =>
    entryOf(event, tellUncited(setup, event), event.type === 'supply' ? [] : idsUnder(NAMING, event)),
  );
}

export function subjects(setup: Setup): Names<string> {
  const cells = range(1, setup.rules['most-cells']).map((number) => ({ id: cellId(number) }));
  return idsByName('area, squad or cell', [...setup.areas, ...setup.profiles, ...cells]);
}
