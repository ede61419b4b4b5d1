import { type Block, heading, list, paragraph, strong, table } from '../../../core/document';
import type { Paper } from '../../../core/system';
import { counted, listed, signed } from '../../../core/words';
import type { BattleEvent, Force } from '../events';
import { pointsToTake, type Scale, type Shift } from '../levels';
import type { Input, Outcome, Setup } from '../model';
import { BASE_LEVELS, enemyOf, HEX_POINTS, type Rulings, type Side, VICTORY_HEXES } from '../rules';
import {
  commitmentText,
  dateOf,
  KIND_NAMES,
  levelName,
  ruling,
  sectorName,
  sideName,
  supplyText,
  titled,
} from './words';

/** A public briefing for each battle still to be fought. */
export function papers({ setup, state }: Input, { events }: Outcome): Paper[] {
  const settled = events.flatMap((event) => (event.type === 'result' ? event.sector : []));
  return events.flatMap((event) => {
    if (event.type !== 'battle' || settled.includes(event.sector)) return [];
    const title = `${battleTitle(setup, event)}, ${dateOf(state.turn)}`;
    const terrain = setup.names.sectors.find(event.sector)?.terrain;
    const blocks = [
      paragraph(`Terrain: ${terrain}. The ${sideName(enemyOf(event.attacker))} defender sets up first.`),
      ...briefingBlocks(setup, event),
      heading('Afterwards'),
      paragraph(
        "Tell the umpire how many victory hexes the attacker holds, the attacker's net points from all else, ",
        "each RSU's losses, and which RSUs are out of good order.",
      ),
    ];
    return { name: `battle-${event.sector}`, document: { title, blocks } };
  });
}

export function battleTitle(setup: Setup, battle: BattleEvent): string {
  return `${battle.night ? 'Night battle' : 'Battle'} in ${sectorName(setup, battle.sector)}`;
}

export function briefingBlocks(setup: Setup, battle: BattleEvent): Block[] {
  const { attacker, attackers, defenders, hexes } = battle;
  const worth = `${VICTORY_HEXES} victory hexes of ${HEX_POINTS} points each`;
  return [
    list([
      ...attackers.map((force) => forceText(setup, force, attacker)),
      ...defenders.map((force) => forceText(setup, force, enemyOf(attacker))),
    ]),
    table(
      ['DSU', 'RSU', 'Counts as', 'Infantry', 'Armour', 'FP', 'Order'],
      [...attackers, ...defenders].flatMap(({ dsu, rsus }) =>
        rsus.map(({ rsu, tank, infantry, armour, fp, disordered }) => {
          const kind = KIND_NAMES[tank ? 'tank' : 'other'];
          const ruled = tank === setup.names.rsus.find(rsu)?.tank ? '' : ', says the umpire';
          return [dsu, rsu, kind + ruled, infantry, armour, fp, disordered ? 'disordered' : 'good'];
        }),
      ),
    ),
    ...scaleBlocks(battle.scale, setup.rules),
    paragraph(hexes ? `The ${worth}: ${hexes.join('; ')}.` : `The ${worth} stay secret until the defender has set up.`),
  ];
}

function forceText(setup: Setup, { dsu, from, supply, attachments }: Force, side: Side): string {
  const role = from === undefined ? 'defends' : `attacks from ${sectorName(setup, from)}`;
  const names = attachments.map((id) => setup.names.attachments.nameOf(id) ?? id);
  const attached = names.length > 0 ? `, with ${listed(names)}` : '';
  const cited = supply.percent < 100 && supply.source !== 'isolated' ? ` ${ruling('supply')}` : '';
  const who = titled({ id: dsu, name: setup.names.dsus.nameOf(dsu) ?? dsu });
  return `${sideName(side)} ${who} ${role}${attached}. Supply ${supplyText(supply)}${cited}.`;
}

export function scaleBlocks(scale: Scale, rules: Rulings): Block[] {
  const { attack, defence, shifts, shift, levels } = scale;
  return [
    paragraph(
      `The attacker commits ${commitmentText(attack)} against ${commitmentText(defence)}. `,
      'The base levels allow for one tank and one non-tank RSU against one of any kind.',
    ),
    list([...shifts.map(shiftText), ...rulingsUsed(scale, rules)]),
    table(
      ["Attacker's level", 'Base', 'Adjustment', 'Least points'],
      levels.map(({ level, points }, index) => [
        levelName(level, rules),
        BASE_LEVELS[index].points,
        signed(shift),
        points,
      ]),
    ),
    paragraph(
      strong(`The attacker needs ${pointsToTake(scale, rules)} points to take the sector`),
      `, a ${levelName(rules['takes-sector'], rules)}. Under ${levels[0].points} is a ${rules['lowest-level']} `,
      `${ruling('takes-sector', 'lowest-level')}.`,
    ),
  ];
}

function shiftText({ role, kind, extra, each }: Shift): string {
  const rsus = counted(Math.abs(extra), `${extra > 0 ? 'extra' : 'unused'} ${KIND_NAMES[kind]} RSU`);
  const rate = extra > 1 ? ` at ${signed(each)} each` : '';
  return `The ${role} has ${rsus}${rate}: ${signed(extra * each)}.`;
}

function rulingsUsed({ attack, defence }: Scale, rules: Rulings): string[] {
  const notes: string[] = [];
  const substitute = attack.tank === 0 && attack.other > 1;
  if (substitute) {
    const may = rules['stand-in'] ? 'takes' : 'may not take';
    notes.push(`A non-tank RSU ${may} the tank RSU's allowance ${ruling('stand-in')}.`);
  }
  if ((attack.tank === 0 || attack.other === 0) && !(substitute && rules['stand-in'])) {
    const effect = rules['short-credit'] ? 'lowers the levels' : 'earns nothing';
    notes.push(`The attacker's unused allowance ${effect} ${ruling('short-credit')}.`);
  }
  if (defence.tank > 0 && defence.other > 0) {
    notes.push(
      `The defender's allowance covers a ${KIND_NAMES[rules['free-defender']]} RSU ${ruling('free-defender')}.`,
    );
  }
  return notes;
}
