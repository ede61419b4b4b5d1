import { type Block, heading, list, paragraph, strong, table } from '../../../core/document';
import type { TurnReport } from '../../../core/system';
import { counted, signed } from '../../../core/words';
import type { BattleEvent, Event, Phase } from '../events';
import { pointsToTake } from '../rules/levels';
import { DEPOT_TURN, HEX_POINTS } from '../rules/values';
import type { Input, Outcome, Setup } from '../types';
import { chronicle, sentences } from './chronicle';
import { battleTitle, briefingBlocks } from './papers';
import { forcesTable, standing } from './position';
import { cite, dateOf, sectorName, sideName, strengthText, supplyText } from './words';

const HEADINGS: Record<Phase, string> = { dawn: 'Dawn', day: 'Day', night: 'Night attacks', recovery: 'Recovery' };
const HEADLINES: readonly Event['type'][] = [
  'activated',
  'released',
  'captured',
  'result',
  'destroyed',
  'division-replaced',
  'supply',
];

const OWN_SECTION: readonly Event['type'][] = ['battle', 'result', 'fought', 'destroyed', 'retreated', 'morale'];

export function report({ setup, state }: Input, outcome: Outcome): TurnReport {
  const { events } = outcome;
  const news = events.filter((event) => HEADLINES.includes(event.type) || ('eliminated' in event && event.eliminated));
  const failed = chronicle(setup, events).filter((entry) => entry.failed);
  const ending = sentences(
    setup,
    events.filter((event) => event.type === 'ended'),
  );
  const after = outcome.status === 'resolved' ? { setup, state: outcome.state } : undefined;
  const summary = [
    paragraph(strong(`${dateOf(state.turn)}.`), ' ', after ? standing(after) : 'The day is not over.'),
    ...ending.map((text) => paragraph(strong(text))),
    list([...sentences(setup, news), ...pendingBattles(setup, events), ...failed.map((entry) => entry.text)]),
  ];
  const detail = [...byPhase(events)].flatMap(([phase, own]) => phaseBlocks(setup, state.turn, phase, own));
  if (after) detail.push(heading('Forces at the end of the day'), forcesTable(after));
  return { summary, detail };
}

function pendingBattles(setup: Setup, events: readonly Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'contact')
      return `${sentences(setup, [event])[0]} Its RSUs stay secret until the defender has set up.`;
    if (event.type !== 'battle' || events.some((each) => each.type === 'result' && each.sector === event.sector)) {
      return [];
    }
    const need = `The ${sideName(event.attacker)}s need ${pointsToTake(event.scale, setup.rules)} points to take it.`;
    return `${sentences(setup, [event])[0]} ${need}`;
  });
}

function byPhase(events: readonly Event[]): Map<Phase, Event[]> {
  const phases = new Map<Phase, Event[]>();
  let current: Event[] = [];
  for (const event of events) {
    if (event.type === 'phase') {
      current = [];
      phases.set(event.phase, current);
    } else current.push(event);
  }
  return phases;
}

function phaseBlocks(setup: Setup, turn: number, phase: Phase, events: readonly Event[]): Block[] {
  if (events.length === 0) return [];
  const plain = events.filter((event) => !OWN_SECTION.includes(event.type));
  const retreats = events.filter((event) => event.type === 'retreated' || event.type === 'morale');
  return [
    heading(HEADINGS[phase]),
    list(sentences(setup, plain)),
    ...events.flatMap((event) => (event.type === 'battle' ? battleBlocks(setup, event, events) : [])),
    ...(retreats.length > 0 ? [heading('Retreats', 3), list(sentences(setup, retreats))] : []),
    ...(phase === 'recovery' ? supplyBlocks(turn, events) : []),
  ];
}

function battleBlocks(setup: Setup, battle: BattleEvent, phase: readonly Event[]): Block[] {
  const blocks = [heading(battleTitle(setup, battle), 3), ...briefingBlocks(setup, battle)];
  const events = phase.filter((event) => 'sector' in event && event.sector === battle.sector);
  const result = events.find((event) => event.type === 'result');
  if (!result) return blocks;
  const hexes = `${counted(result.held, 'hex', 'hexes')} in ${sectorName(setup, battle.sector)}`;
  const sum = `${result.held} × ${HEX_POINTS}, with ${signed(result.otherPoints)} from all else`;
  const losses = events.filter((event) => event.type === 'fought');
  const destroyed = events.filter((event) => event.type === 'destroyed');
  return [
    ...blocks,
    paragraph(`The attacker held ${hexes}: ${sum}. `, strong(sentences(setup, [result])[0])),
    table(
      ['RSU', 'Lost', 'Left', 'FP', 'Order'],
      losses.map(({ rsu, lost, left, fp, disordered }) => {
        const order = left.infantry + left.armour === 0 ? 'destroyed' : disordered ? 'disordered' : 'good';
        return [rsu, strengthText(lost), strengthText(left), fp, order];
      }),
    ),
    paragraph(`Each RSU that fought gained ${setup.rules['battle-fp']} FP${cite('battle-fp')}.`),
    list(sentences(setup, destroyed)),
  ];
}

function supplyBlocks(turn: number, events: readonly Event[]): Block[] {
  if (turn < DEPOT_TURN) return [paragraph(`Distance from a depot does not count before ${dateOf(DEPOT_TURN)}.`)];
  const rows = events.flatMap((event) => (event.type === 'supply' ? [[event.dsu, supplyText(event.supply)]] : []));
  return [paragraph(`Supply goes by the friendly path to a depot${cite('supply')}.`), table(['DSU', 'Supply'], rows)];
}
