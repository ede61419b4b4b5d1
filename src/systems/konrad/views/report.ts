import { type Block, heading, list, paragraph, section, strong, table } from '../../../core/document';
import { chaptersOf, firstOf, ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import { counted, signed } from '../../../core/words';
import type { BattleEvent, Event, Phase } from '../events';
import { DEPOT_TURN, HEX_POINTS } from '../rules/values';
import type { Input, Outcome, Sector, Setup } from '../types';
import { battleTitle, briefingBlocks } from './papers';
import { forcesTable } from './position';
import { summarise } from './summary';
import { sentences } from './tell';
import { cite, dateOf, sectorName, strengthText, supplyText } from './words';

const HEADINGS: Record<Phase, string> = { dawn: 'Dawn', day: 'Day', night: 'Night attacks', recovery: 'Recovery' };
const OWN_SECTION: readonly Event['type'][] = ['battle', 'result', 'fought', 'destroyed', 'retreated', 'morale'];

export function report(input: Input, outcome: Outcome): TurnReport {
  const { setup, state } = input;
  const { events } = outcome;
  const after = outcome.status === 'resolved' ? { setup, state: outcome.state } : undefined;
  const phases = chaptersOf(events, undefined, (event) => (event.type === 'phase' ? event.phase : undefined));
  const detail = phases.flatMap(([phase, own]) => (phase ? phaseBlocks(setup, state.turn, phase, own.slice(1)) : []));
  if (after) detail.push(heading('Forces at the end of the day'), forcesTable(after));
  const told = summarise(input, outcome);
  return {
    ...told,
    summary: [...told.summary, ...(after ? idleRecoveries(input, events) : []).map((text) => paragraph(text))],
    detail,
  };
}

/** The umpire may rule on recovery before the result is known, so an entry that comes to nothing is told and not refused. */
function idleRecoveries({ setup, umpire }: Input, events: readonly Event[]): string[] {
  const ruledOn = ofType(events, 'replacements', 'no-replacements')
    .filter((event) => event.arm === 'armour' && (event.type === 'replacements' || event.why === 'denied'))
    .map(({ rsu }) => setup.names.rsus.find(rsu)?.dsu.id);
  return ofType(events, 'battle').flatMap(({ sector, attackers }) => {
    const { armourRecovery } = umpire.battles.get(setup.names.sectors.find(sector) as Sector) ?? {};
    if (armourRecovery === undefined || attackers.some(({ dsu }) => ruledOn.includes(dsu))) return [];
    return `The umpire's "armour-recovery" for ${sectorName(setup, sector)} changed nothing: no attacker there was due armour replacements.`;
  });
}

function phaseBlocks(setup: Setup, turn: number, phase: Phase, events: readonly Event[]): Block[] {
  if (events.length === 0) return [];
  const plain = events.filter((event) => !OWN_SECTION.includes(event.type));
  return [
    heading(HEADINGS[phase]),
    list(sentences(setup, plain)),
    ...ofType(events, 'battle').flatMap((battle) => battleBlocks(setup, battle, events)),
    ...section('Retreats', sentences(setup, ofType(events, 'retreated', 'morale')), 3),
    ...(phase === 'recovery' ? supplyBlocks(turn, events) : []),
  ];
}

function battleBlocks(setup: Setup, battle: BattleEvent, phase: readonly Event[]): Block[] {
  const blocks = [heading(battleTitle(setup, battle), 3), ...briefingBlocks(setup, battle)];
  const events = phase.filter((event) => 'sector' in event && event.sector === battle.sector);
  const result = firstOf(events, 'result');
  if (!result) return blocks;
  const hexes = `${counted(result.held, 'hex', 'hexes')} in ${sectorName(setup, battle.sector)}`;
  const sum = `${result.held} × ${HEX_POINTS}${result.otherPoints ? `, with ${signed(result.otherPoints)} from all else` : ''}`;
  return [
    ...blocks,
    paragraph(`The attacker held ${hexes}: ${sum}. `, strong(sentences(setup, [result])[0])),
    table(
      ['RSU', 'Lost', 'Left', 'FP', 'Order'],
      ofType(events, 'fought').map(({ rsu, lost, isEntered, left, fp, disordered }) => {
        const order = left.infantry + left.armour === 0 ? 'destroyed' : disordered ? 'disordered' : 'good';
        return [rsu, isEntered ? strengthText(lost) : 'not given', strengthText(left), fp, order];
      }),
    ),
    paragraph(`Each RSU that fought gained ${setup.rules['battle-fp']} FP${cite('battle-fp')}.`),
    list(sentences(setup, ofType(events, 'destroyed'))),
  ];
}

function supplyBlocks(turn: number, events: readonly Event[]): Block[] {
  if (turn < DEPOT_TURN) return [paragraph(`Distance from a depot does not count before ${dateOf(DEPOT_TURN)}.`)];
  const rows = ofType(events, 'supply').map(({ dsu, supply }) => [dsu, supplyText(supply)]);
  return [paragraph(`Supply goes by the friendly path to a depot${cite('supply')}.`), table(['DSU', 'Supply'], rows)];
}
