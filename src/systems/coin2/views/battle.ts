import { sum } from '../../../core/collections';
import { type Block, heading, link, list } from '../../../core/document';
import { firstOf } from '../../../core/events';
import { counted, listed } from '../../../core/words';
import type { Awaited, EventOf } from '../events';
import { MATRICES, traitsOf } from '../rules/battles/kinds';
import { shareOf } from '../rules/battles/result';
import type { Ratio, Share } from '../rules/battles/rows';
import { ROE } from '../rules/umpiring/umpire';
import { DEFAULT_RULES } from '../rules/values';
import type { Setup } from '../types';
import type { Narrator } from './narrator';
import { awaitedIn, type Episode, progressText } from './story';
import {
  battleTitle,
  cite,
  controlText,
  groupCount,
  groupText,
  ifCount,
  ifsText,
  spaceInfo,
  spaceName,
  vehiclesText,
} from './words';

type BattleEvent = EventOf<'battle'>;

const AWAITED: Record<Awaited, string> = {
  result: 'It is fought by hand, and waits for its result.',
  decision: 'It waits for the umpire to say whether it is fought by hand.',
  pick: `It waits for each side to pick the battle that it wants fought by hand${cite('M9')}.`,
  commit: 'It waits for ORANGE to say which UNDERGROUND IFs join the defence.',
  earlier: `It waits for what comes before it, which could still change it or end the campaign${cite('D3', 'K8')}.`,
};

export function awaitedText({ need, after }: EventOf<'awaited'>): string {
  if (after.length === 0) return AWAITED[need];
  const provisional = `Provisional: ${listed(after)} ${after.length > 1 ? 'come' : 'comes'} first in the same space, and may change these forces${cite('D3')}.`;
  return need === 'earlier' ? provisional : `${AWAITED[need]} ${provisional}`;
}

function redForces({ sides, kind }: BattleEvent): string {
  const { units, convoy, redSp } = sides;
  if (units.length === 0) return `RED: Convoy ${convoy}, with no escort.`;
  const mus = listed(units.map(({ id, sp, active }) => `${id} (${sp}${active ? '' : ', INACTIVE'})`));
  const halved = units.some(({ active }) => !active) ? `, with INACTIVE MUs at half, rounded up${cite('D12')}` : '';
  const role = convoy
    ? `, escorting Convoy ${convoy}`
    : traitsOf({ kind }).stake === 'patrol'
      ? ', the strongest ACTIVE MU'
      : '';
  return `RED: ${mus}${role}. ${redSp} SP${halved}.`;
}

function orangeForces({ sides, attacker }: BattleEvent): string {
  const committed = attacker === 'red' ? ifCount(sides.ifs.underground) : 0;
  return `ORANGE: ${groupText(sides.ifs)}${committed > 0 ? `, as it commits ${committed} from hiding${cite('D8')}` : ''}. ${sides.orangeSp} SP.`;
}

const ROUNDINGS = { nearest: 'to the nearest', down: 'towards 1:1', defender: "in the defender's favour" };
const OPEN_ROWS: Partial<Record<Ratio, string>> = { '1:3': ' or less', '4:1': ' or more' };

function ratioText({ rules }: Setup, { sides, result, attacker }: BattleEvent): string {
  const [ours, theirs] = attacker === 'red' ? [sides.redSp, sides.orangeSp] : [sides.orangeSp, sides.redSp];
  if (theirs === 0) return `An unescorted Convoy takes the ${result.ratio} row${cite('F1')}.`;
  const [row, exact] = [result.ratio.split(':').map(Number), ours / theirs];
  const beyond = (result.ratio === '4:1' && exact > 4) || (result.ratio === '1:3' && exact < 1 / 3);
  const way = rules['ratio-rounding'];
  const source = way === DEFAULT_RULES['ratio-rounding'] ? cite('E1') : ' (house rule ratio-rounding)';
  const rounded = beyond || ours * row[1] === theirs * row[0] ? '' : `, rounded ${ROUNDINGS[way]}${source}`;
  return `Ratio: ${ours} to ${theirs} is ${result.ratio}${OPEN_ROWS[result.ratio] ?? ''}${rounded}.`;
}

function matrixText(setup: Setup, { result, control, space }: BattleEvent): string {
  const { title, gaps } = MATRICES[result.matrix];
  if (!gaps) return `Matrix: ${title}.`;
  const onLoc = spaceInfo(setup, space).kind === 'loc';
  const why = onLoc
    ? `as on any LoC${cite('E7')}`
    : `as ${spaceName(setup, space)} was ${controlText(control)} after phase 4`;
  const source =
    setup.rules['missing-rows'] === 'borrow'
      ? `the other matrix's is used${cite(gaps.ruling)}`
      : 'its 1:1 row is used (house rule missing-rows)';
  return `Matrix: ${title}, ${why}.${result.row.supplied ? ` It has no such row, so ${source}.` : ''}`;
}

function lossTerm(flat: number, share: Share, force: number, noun: (count: number) => string): string {
  if (share[0] === 0) return noun(flat);
  return `${noun(Math.max(flat, shareOf(force, share)))}, the greater of ${flat} and ${share[0]}/${share[1]} of ${force} rounded up`;
}

export function rowText({ rules }: Setup, { sides, result }: BattleEvent): string[] {
  const { row } = result;
  const ifs = groupCount(sides.ifs);
  const sp = sum(sides.units.map((unit) => unit.sp));
  const printed = DEFAULT_RULES.matrices[result.matrix][result.ratio];
  const changed = !row.supplied && JSON.stringify(row) !== JSON.stringify(printed);
  const each = rules['mu-losses'] === 'each-mu';
  const redLoss = each
    ? `each MU loses ${row.sp} SP${row.spShare[0] > 0 ? ` or ${row.spShare.join('/')} of its own, if greater` : ''} (house rule mu-losses)`
    : `RED loses ${lossTerm(row.sp, row.spShare, sp, (count) => (count === 0 ? 'nothing' : `${count} SP`))}`;
  const parts = [
    ...(row.foiled ? [`the operation is FOILED${cite('C2')}`] : []),
    ...(sides.convoy ? [`the Convoy is ${row.convoy}`] : []),
    `ORANGE loses ${lossTerm(row.ifs, row.ifsShare, ifs, (count) => counted(count, 'IF'))}`,
    redLoss,
  ];
  const lines = [`Row ${result.ratio}${changed ? ', as house rules changed it' : ''}: ${parts.join('; ')}.`];
  if (result.mountain) {
    lines.push(
      `Mountains cut ORANGE's loss to ${rules['mountain-percent']}%, rounded up: ${counted(result.ifs, 'IF')}${cite('E11')}.`,
    );
  }
  if (result.ifs > ifs || row.sp > sp) lines.push(`A side cannot lose more than it has in the battle${cite('E13')}.`);
  if (result.sp > 0 && sides.units.length > 1 && !each) {
    const spread = rules['mu-losses'] === 'spread';
    lines.push(
      spread
        ? `RED's loss falls 1 SP at a time on its strongest MU${cite('E16')}.`
        : "RED's loss falls on its strongest MU first (house rule mu-losses).",
    );
  }
  return lines;
}

/** Who meets whom, and the row that it gives. */
export function matchupLines(setup: Setup, battle: BattleEvent): string[] {
  return [redForces(battle), orangeForces(battle), ratioText(setup, battle), matrixText(setup, battle)];
}

/** What simulating gives, in one sentence. */
export function forecastText({ sides, result }: BattleEvent): string {
  const ifs = Math.min(result.ifs, groupCount(sides.ifs));
  const { convoy: fate, rp } = result.row;
  const again = fate === 'depleted' && sides.depleted ? `destroyed, as it is depleted already${cite('F2')}` : fate;
  const loot = fate === 'unharmed' && rp > 0 ? `, and ORANGE would still gain ${rp} RP${cite('F3')}` : '';
  const convoy = sides.convoy ? ` The Convoy would be ${again}${loot}.` : '';
  const foiled = result.row.foiled ? ' The operation would be FOILED.' : '';
  return `Simulated, it would cost ORANGE ${counted(ifs, 'IF')} and RED ${result.sp} SP.${convoy}${foiled}`;
}

export function scenarioText({ result }: BattleEvent, scenario: EventOf<'scenario'>): string {
  const count = ifCount(scenario.ifs);
  const why = `the row's loss of ${result.rowIfs}, plus one${count <= result.rowIfs ? ', but no more than take part' : ''}`;
  const held = scenario.heldBack.length > 0 ? ` RED holds back ${listed(scenario.heldBack)}.` : '';
  const strikes = scenario.airstrikes > 0 ? ` RED has ${counted(scenario.airstrikes, 'airstrike')}${cite('H9')}.` : '';
  return `The scenario has ${ifsText(scenario.ifs)}: ${why}.${held}${strikes}`;
}

function seenLines({ rules }: Setup, seen: EventOf<'seen'>): string[] {
  const { units, ifs, convoy, objectives, outposts, multiplier, spSeen, spDue, ifsSeen, ifsDue } = seen;
  const lines: string[] = [];
  const limits = rules['by-hand'];
  if (units.length > 0) {
    const mus = units.map(({ id, began, left, lost, vehiclesLost }) => {
      if (left === began && lost === 0) return `${id} stayed at ${left}%`;
      const vehicles = vehiclesLost ? ` by losing ${vehiclesText(vehiclesLost)}` : '';
      return `${id} went from ${began}% to ${left}%${vehicles} (${lost} SP lost)`;
    });
    lines.push(`MUs as seen: ${mus.join('; ')}. What is left counts to the nearest SP${cite('M8')}.`);
  }
  if (ifs.length > 0) {
    const left = listed(ifs.map(({ type, left }) => `${type} ${left}${typeof left === 'number' ? '%' : ''}`));
    lines.push(
      `IFs as seen: ${left}. An IF that lost ${limits['if-eliminated']}% or more is eliminated, which makes ${ifsSeen}.`,
    );
  }
  if (convoy) {
    const bands = `${limits['trucks-depleted']}% depletes a Convoy and ${limits['trucks-destroyed']}% destroys it`;
    lines.push(
      `Trucks lost: ${convoy.lost} of ${convoy.trucks}, or ${Math.floor((100 * convoy.lost) / convoy.trucks)}%; ${bands}.`,
    );
  }
  if (multiplier > 1)
    lines.push(`For large forces, both sides' losses are multiplied by ${multiplier} and rounded up.`);
  if (outposts === 'held') lines.push('RED held its outposts.');
  if (outposts === 'taken') lines.push("ORANGE took the outposts, which doubles RED's loss.");
  if (outposts === 'abandoned')
    lines.push(`RED abandoned its outposts: it loses twice the simulated ${spSeen} SP, and ORANGE nothing.`);
  if (objectives) {
    const did = (done: boolean): string => (done ? 'accomplished' : 'failed');
    lines.push(
      `RED ${did(objectives.red)} its mission; ORANGE ${did(objectives.orange)} its own${seen.extraIf ? `, which costs it one more IF, of the lowest level${cite('M7')}` : ''}.`,
    );
  }
  if (spDue !== spSeen || ifsDue !== ifsSeen)
    lines.push(`In all, ${spDue} SP and ${counted(ifsDue, 'IF')} are due, as far as the forces have them.`);
  if (seen.roe.length > 0)
    lines.push(`RED broke the rules of engagement by ${listed(seen.roe.map((breach) => ROE[breach]))}.`);
  return lines;
}

/** `prelude` is what happens just before a battle that was not played in time. */
export function battleBlocks(narrator: Narrator, episode: Episode, prelude: readonly string[] = []): Block[] {
  const { setup } = narrator;
  const { head, events } = episode;
  if (!head || head.type === 'order') return [list(narrator.episode(episode))];
  const awaited = awaitedIn(episode);
  const scenario = firstOf(events, 'scenario');
  const seen = firstOf(events, 'seen');
  const note = awaited ? ` (${progressText(awaited)})` : seen ? ' (fought by hand)' : '';
  const lines = head.type === 'battle' ? matchupLines(setup, head) : [narrator.sentence(head) ?? []].flat();
  if (head.type === 'battle') lines.push(...(awaited || seen ? [forecastText(head)] : rowText(setup, head)));
  if (head.type === 'battle' && scenario) lines.push(scenarioText(head, scenario));
  if (seen) lines.push(...seenLines(setup, seen));
  if (awaited) lines.push(awaitedText(awaited));
  const report = seen?.report ? [['After-action report: ', link(seen.report)]] : [];
  return [
    heading(`${head.battle}: ${battleTitle(setup, head)}${note}`, 3),
    list([...prelude, ...lines, ...narrator.episode(episode), ...report]),
  ];
}
