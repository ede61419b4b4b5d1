import type { Dice } from '../../../core/dice';
import { firstOf } from '../../../core/events';
import { idsOf } from '../../../core/names';
import type { Blockade, SupplySet } from '../events';
import type { Area, Cell, Position, Squad, State, Turn } from '../types';
import { canFight, totalValue, within } from './forces';
import { CELL_DIE, FACES, type Rules, SUCCESS } from './values';

/** Cells in an area that a road touches. With no guards, they block it. */
interface Threat {
  area: Area;
  cells: Cell[];
  /** The squads there that could guard it, and those of them that were in time. */
  able: Squad[];
  guards: Squad[];
}

/** `hasMoved` picks the squads that arrived this turn. Convoys run before the fighting, so those have cleared no road. */
function threatIn(rules: Rules, state: State, area: Area, hasMoved?: (squad: Squad) => boolean): Threat | undefined {
  const cells = within(area, state.cells);
  if (cells.length === 0 || ![...area.links.values()].includes('road')) return undefined;
  const able = within(area, state.squads).filter((squad) => rules.guards && canFight(rules, squad));
  return { area, cells, able, guards: able.filter((squad) => rules['arrivals-guard'] || !hasMoved?.(squad)) };
}

/** Whether cells block the road through an area, if nobody moves. In a waiting turn: whether they did. */
export function isBlocked({ setup, state }: Position, area: Area): boolean {
  return state.soFar ? state.soFar.blocked.has(area.id) : threatIn(setup.rules, state, area)?.guards.length === 0;
}

/** What one blocked road's dice come to. Version 1 takes no notice of the convoy's. */
export function readDice(
  rules: Rules,
  faces: readonly number[],
  convoy: readonly number[],
): { hits: number; pairs: [number, number][] } {
  if (rules['supply-version'] === 1) return { hits: faces.filter((face) => face === CELL_DIE).length, pairs: [] };
  const attacks = successes(faces);
  const defences = successes(convoy);
  const pairs: [number, number][] = [];
  // Highest against highest, skipping what the best die left cannot match, cancels as many as any pairing can.
  for (const attack of attacks) {
    const defence = defences.at(pairs.length);
    if (defence !== undefined && (defence >= attack || rules.pairing === 'by-count')) pairs.push([defence, attack]);
  }
  return { hits: attacks.length - pairs.length, pairs };
}

function successes(faces: readonly number[]): number[] {
  return faces.filter((face) => face >= SUCCESS).sort((a, b) => b - a);
}

/** The levels lost in the turn so far, after one more road with `hits`. */
export function addLoss(rules: Rules, lost: number, hits: number): number {
  if (rules['supply-version'] === 1 || rules['levels-lost'] === 'each-success') return lost + hits;
  return rules['levels-lost'] === 'each-road' ? lost + Math.min(1, hits) : Math.min(1, lost + hits);
}

/** This turn's place on the ladder, from last turn's and the levels lost now. */
export function supplyAfter(rules: Rules, before: number, lost: number): number {
  if (lost === 0) return rules['supply-recovery'] === 'full' ? 0 : Math.max(0, before - 1);
  const level = { holds: Math.max(before, lost), afresh: lost, deepens: before + lost }[rules['repeat-disruption']];
  return Math.min(level, rules['supply-levels'].length - 1);
}

export function runConvoys({ setup, state, events, left }: Turn, dice: Dice): void {
  const { rules } = setup;
  const protection = firstOf(events, 'protection-bought')?.total ?? rules['protection-dice'];
  let lost = 0;
  for (const threat of setup.areas.flatMap((area) => threatIn(rules, state, area, (squad) => left.has(squad)) ?? [])) {
    const { area, cells, able, guards } = threat;
    if (guards.length > 0) {
      events.push({ type: 'road-guarded', area: area.id, squads: idsOf(guards), cells: idsOf(cells) });
      continue;
    }
    const blockade = rollBlockade(rules, threat, protection, dice);
    events.push(able.length > 0 ? { ...blockade, arrivals: idsOf(able) } : blockade);
    lost = addLoss(rules, lost, blockade.hits);
  }
  const before = state.supply;
  state.supply = supplyAfter(rules, before, lost);
  const levels = rules['supply-levels'];
  const event: SupplySet = { type: 'supply', from: levels[before], to: levels[state.supply], lost };
  if (before > 0) event.ruling = lost > 0 ? 'repeat-disruption' : 'supply-recovery';
  events.push(event);
}

function rollBlockade(rules: Rules, { area, cells }: Threat, protection: number, dice: Dice): Blockade {
  const opposed = rules['supply-version'] === 2;
  const die = rules['protection-die'];
  const faces = dice.rollMany(`supply-${area.id}`, totalValue(cells), CELL_DIE);
  const convoy = opposed && protection > 0 ? dice.rollMany(`convoy-${area.id}`, protection, FACES[die]) : [];
  const { hits, pairs } = readDice(rules, faces, convoy);
  return {
    type: 'blockade',
    area: area.id,
    cells: cells.map(({ id, value }) => ({ id, value })),
    faces,
    ...(opposed && { convoy: { die, faces: convoy, pairs } }),
    hits,
  };
}
