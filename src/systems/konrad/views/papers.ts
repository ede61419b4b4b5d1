import { sum } from '../../../core/collections';
import { type Block, heading, list, paragraph, strong } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { Paper } from '../../../core/system';
import { counted, listed, signed } from '../../../core/words';
import type { BattleEvent, Force, Scale, Shift } from '../events';
import { pointsToTake } from '../rules/levels';
import { playersOf } from '../rules/requests';
import { enemyOf, HEX_POINTS, type Rules, SIDES, type Side, VICTORY_HEXES } from '../rules/values';
import type { BattleEntry, Input, Outcome, Setup } from '../types';
import {
  cite,
  commitmentText,
  dateOf,
  KIND_NAMES,
  levelName,
  sectorName,
  sideName,
  strengthText,
  supplyText,
  withId,
} from './words';

/**
 * The umpire is briefed first. Each side has a briefing of its own once the weather and the hexes are chosen, and
 * there is a public one once the defender has set up.
 */
export function papers(input: Input, outcome: Outcome): Paper[] {
  if (outcome.status !== 'waiting') return [];
  const { setup, state } = input;
  const paper = (battle: BattleEvent, blocks: Block[], privateTo?: Side | 'umpire'): Paper => ({
    name: `battle-${battle.sector}`,
    ...(privateTo && { privateTo }),
    document: {
      title: `${battleTitle(setup, battle)}, ${dateOf(state.turn)}`,
      blocks: [...conditions(input, battle), ...blocks],
    },
  });
  const settled = ofType(outcome.events, 'result').map(({ sector }) => sector);
  const ready = ofType(outcome.events, 'battle').filter(({ sector }) => !settled.includes(sector));
  return [
    ...ofType(outcome.secrets ?? [], 'battle').flatMap((battle) => [
      ...(entryFor(input, battle)?.hexes.length ? SIDES : []).map((side) =>
        paper(battle, ownBriefing(setup, battle, side), side),
      ),
      paper(battle, briefingBlocks(setup, battle), 'umpire'),
    ]),
    ...ready.map((battle) =>
      paper(battle, [...briefingBlocks(setup, battle), heading('Afterwards'), paragraph(AFTERWARDS)]),
    ),
  ];
}

const AFTERWARDS =
  "Tell the umpire how many victory hexes the attacker holds, the attacker's net points from all else, " +
  "each RSU's losses, and which RSUs are out of good order.";

function entryFor({ setup, umpire }: Input, battle: BattleEvent): BattleEntry | undefined {
  const sector = setup.names.sectors.find(battle.sector);
  return sector && umpire.battles.get(sector);
}

function conditions(input: Input, battle: BattleEvent): Block[] {
  const { attacker, attackers, defenders, night, sector } = battle;
  const notes = [...input.umpire.notes, ...(entryFor(input, battle)?.notes ?? [])];
  return [
    paragraph(
      strong('Players:'),
      ` ${listed(playersOf(attackers, attacker))} against ${listed(playersOf(defenders, enemyOf(attacker)))}.`,
    ),
    paragraph(
      `It is fought by ${night ? 'night' : 'day'}. Terrain: ${input.setup.names.sectors.find(sector)?.terrain}.`,
    ),
    list(notes.map((note) => [strong('From the umpire:'), ` ${note}`])),
  ];
}

/** It holds nothing that depends on the enemy's RSUs, such as the victory levels. */
function ownBriefing(setup: Setup, battle: BattleEvent, side: Side): Block[] {
  const attacks = side === battle.attacker;
  const [own, theirs] = attacks ? [battle.attackers, battle.defenders] : [battle.defenders, battle.attackers];
  const enemies = listed(theirs.map((force) => roleText(setup, force, enemyOf(side))));
  const next = attacks ? 'Wait for the defender to set up.' : 'You set up first: send your set-up to the umpire.';
  return [
    ...weatherOf(battle),
    ...own.flatMap((force) => forceBlocks(setup, force, side)),
    paragraph(`${enemies}.`),
    paragraph(`Your side ${commitmentEffect(battle.scale, attacks ? 'attacker' : 'defender')}.`),
    paragraph(strong(next), " After that, both sides are told the enemy's RSUs, the victory levels and the hexes."),
  ];
}

function weatherOf({ weather }: BattleEvent): Block[] {
  return weather ? [paragraph(strong('Weather:'), ` ${weather}`)] : [];
}

/** What one side's own RSUs do to a battle, as the rest of a sentence. */
export function commitmentEffect({ attack, defence, shifts }: Scale, role: Shift['role']): string {
  const shift = sum(shifts.filter((one) => one.role === role).map(({ extra, each }) => extra * each));
  const effect = shift === 0 ? 'leaves the victory levels as they are' : `moves the victory levels by ${signed(shift)}`;
  return `commits ${commitmentText(role === 'attacker' ? attack : defence)}, which ${effect}`;
}

export function battleTitle(setup: Setup, battle: BattleEvent): string {
  return `${battle.night ? 'Night battle' : 'Battle'} in ${sectorName(setup, battle.sector)}`;
}

export function briefingBlocks(setup: Setup, battle: BattleEvent): Block[] {
  const { attacker, attackers, defenders, hexes } = battle;
  const worth = `${VICTORY_HEXES} victory hexes of ${HEX_POINTS} points each`;
  return [
    ...weatherOf(battle),
    ...attackers.flatMap((force) => forceBlocks(setup, force, attacker)),
    ...defenders.flatMap((force) => forceBlocks(setup, force, enemyOf(attacker))),
    ...scaleBlocks(battle.scale, setup.rules),
    paragraph(hexes ? `The ${worth}: ${hexes.join('; ')}.` : `The ${worth} stay secret until the defender has set up.`),
  ];
}

/** A DSU, and a line for each RSU that it commits. */
function forceBlocks(setup: Setup, force: Force, side: Side): Block[] {
  const rsus = force.rsus.map((each) => {
    const { rsu, tank, fp, disordered } = each;
    const ruled = tank === setup.names.rsus.find(rsu)?.tank ? '' : ', says the umpire';
    const facts = [strengthText(each), fp > 0 && `${fp} FP`, disordered && 'disordered'].filter(Boolean);
    return `${rsu} (${KIND_NAMES[tank ? 'tank' : 'other']}${ruled}): ${facts.join(', ')}`;
  });
  return [paragraph(forceText(setup, force, side)), list(rsus)];
}

function roleText(setup: Setup, { dsu, from }: Force, side: Side): string {
  const who = withId({ id: dsu, name: setup.names.dsus.nameOf(dsu) ?? dsu });
  return `${sideName(side)} ${who} ${from === undefined ? 'defends' : `attacks from ${sectorName(setup, from)}`}`;
}

function forceText(setup: Setup, force: Force, side: Side): string {
  const { supply, attachments } = force;
  const names = attachments.map((id) => setup.names.attachments.nameOf(id) ?? id);
  const attached = names.length > 0 ? `, with ${listed(names)}` : '';
  const cited = cite(supply.percent < 100 && supply.source !== 'isolated' && 'supply');
  return `${roleText(setup, force, side)}${attached}. ${supply.source === 'isolated' ? 'It is isolated, and has no supply' : `Supply ${supplyText(supply)}`}${cited}.`;
}

export function scaleBlocks(scale: Scale, rules: Rules): Block[] {
  const { attack, defence, shifts, shift, levels } = scale;
  const moved = shift === 0 ? '' : `, each ${Math.abs(shift)} ${shift > 0 ? 'above' : 'below'} its base`;
  const steps = levels.map(({ level, points }) => `${levelName(level, rules)} from ${points}`);
  return [
    paragraph(
      `The attacker commits ${commitmentText(attack)} against ${commitmentText(defence)}. `,
      'The base levels allow for one tank and one non-tank RSU against one of any kind.',
    ),
    list([...shifts.map(shiftText), ...rulingsUsed(scale, rules)]),
    paragraph(`The attacker's victory levels${moved}: ${steps.join(', ')}.`),
    paragraph(
      strong(`The attacker needs ${pointsToTake(scale, rules)} points to take the sector`),
      `, a ${levelName(rules['takes-sector'], rules)}. Under ${levels[0].points} is a ${rules['lowest-level']}`,
      `${cite('takes-sector', 'lowest-level')}.`,
    ),
  ];
}

function shiftText({ role, kind, extra, each }: Shift): string {
  const rsus = counted(Math.abs(extra), `${extra > 0 ? 'extra' : 'unused'} ${KIND_NAMES[kind]} RSU`);
  const rate = extra > 1 ? ` at ${signed(each)} each` : '';
  return `The ${role} has ${rsus}${rate}: ${signed(extra * each)}.`;
}

function rulingsUsed({ attack, defence }: Scale, rules: Rules): string[] {
  const notes: string[] = [];
  const substitute = attack.tank === 0 && attack.other > 1;
  if (substitute) {
    const may = rules['stand-in'] ? 'takes' : 'may not take';
    notes.push(`A non-tank RSU ${may} the tank RSU's allowance${cite('stand-in')}.`);
  }
  if ((attack.tank === 0 || attack.other === 0) && !(substitute && rules['stand-in'])) {
    const effect = rules['short-credit'] ? 'lowers the levels' : 'earns nothing';
    notes.push(`The attacker's unused allowance ${effect}${cite('short-credit')}.`);
  }
  if (defence.tank > 0 && defence.other > 0) {
    notes.push(`The defender's allowance covers a ${KIND_NAMES[rules['free-defender']]} RSU${cite('free-defender')}.`);
  }
  return notes;
}
