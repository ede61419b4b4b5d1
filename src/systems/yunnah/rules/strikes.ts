import { idsOf } from '../../../core/names';
import { findOrder } from '../../../core/orders/form';
import { refuseEntry } from '../../../core/problems';
import { waitOn } from '../../../core/requests';
import type { Obstacle } from '../events';
import { buyPerks, launch, whyNoStrike } from '../orders/attack';
import type { Input, Strike, Unit } from '../types';
import { reasonText } from '../views/reasons';
import { answering } from './answers';
import { fight } from './battle';
import { damageSite } from './casualties';
import { defendSite, isDefended, meetAttack } from './defence';
import { checkEndings } from './endings';
import { choiceFact, oppositionFact, reportsFact } from './facts';
import { garrisonPicks, rosterOf, standing } from './position';
import { place } from './reinforcements';
import { scoutingRequest, strikeRequest } from './requests';
import { scout, scoutingOf } from './scouting';
import { ALL, FIRST_STRIKE, UPRISING_BONUS } from './values';
import type { Week } from './week';

/** The Rebels' week: one strike after another, for as long as they go on. */
export function playStrikes(week: Week, input: Input): void {
  const { orders, umpire } = input;
  let goingOn = false;
  for (let number = 1; !week.isOver; number++) {
    const name = `strike-${number}`;
    const first = number === 1;
    const later = umpire.scouting.get(name);
    const scouting = first ? scoutingOf(orders.rebels) : later?.value;
    if (!first && !goingOn && !scouting && !umpire.strikes.has(name)) {
      // So that a report or a choice cannot be taken back by deleting it.
      week.facts.push(reportsFact(name), choiceFact(name));
      return;
    }
    const barred = first ? undefined : whyNotGoOn(week);
    if (barred) {
      week.skip('rebels', 'go-on', barred);
      if (umpire.strikes.get(name)?.value === 'none') week.asked.add(name);
      return;
    }
    const reported = scouting && answering(week, later?.path, () => scout(week, name, scouting));
    if (input.isPreview) {
      previewStrike(week, findOrder(orders.rebels, 'attack'), Boolean(reported));
      return;
    }
    const isAsked = reported || !first;
    if (isAsked) week.asked.add(name);
    const strike = isAsked ? chosenStrike(week, input, name) : findOrder(orders.rebels, 'attack');
    if (!reported) week.facts.push(reportsFact(name));
    if (!strike || !playStrike(week, input, name, strike)) return;
    goingOn = strike.goOn || umpire.battles.get(name)?.value['go-on'] === true;
  }
}

/** The strike sets out and is paid for. What it meets would tell where the guards are. */
function previewStrike(week: Week, strike: Strike | undefined, hasReport: boolean): void {
  if (strike && launch(week, FIRST_STRIKE, strike)) buyPerks(week, strike);
  // After a report the Rebels may still call the attack off, and train.
  if (hasReport) week.struck.length = 0;
}

function whyNotGoOn(week: Week): Obstacle | undefined {
  if (garrisonPicks(week)) return { reason: 'garrison-picks', have: week.state.initiative };
  return week.fit('rebels').length === 0 ? { reason: 'no-units' } : undefined;
}

/** A choice made in mid-week. One that cannot be played goes back to the Rebels, who lose nothing by it. */
function chosenStrike(week: Week, { orders, umpire }: Input, name: string): Strike | undefined {
  const ordered = name === FIRST_STRIKE ? findOrder(orders.rebels, 'attack') : undefined;
  const entry = umpire.strikes.get(name);
  const mayScout = name !== FIRST_STRIKE && !umpire.scouting.has(name);
  if (entry?.value === 'scout-first' && mayScout) waitOn(scoutingRequest(week, name));
  if (!entry || entry.value === 'scout-first') waitOn(strikeRequest(week, name, ordered, mayScout));
  if (entry.value === 'none') {
    week.facts.push(choiceFact(name));
    week.tell({ type: 'no-strike', strike: name });
    return undefined;
  }
  const at = entry.path;
  const strike = entry.value === 'as-ordered' ? ordered : entry.value;
  if (!strike) refuseEntry(at, 'There is no attack in rebels.yaml. Give a target, or write "none".');
  const obstacle = whyNoStrike(week, strike);
  if (obstacle)
    refuseEntry(at, `This attack cannot be made: ${reasonText(obstacle)}. Ask the Rebels for another choice.`);
  if (strike !== ordered) {
    // It is tried on a copy, so that the answer is the same whether or not the target has guards.
    const trial = week.copy();
    answering(trial, at, () => launch(trial, name, strike) && buyPerks(trial, strike));
  }
  week.facts.push(choiceFact(name, strike.units.includes(ALL) ? { ...strike, units: [] } : strike));
  return strike;
}

function playStrike(week: Week, input: Input, name: string, strike: Strike): boolean {
  const attackers = launch(week, name, strike);
  if (!attackers) return false;
  const { target } = strike;
  const isOpposed = isDefended(week, input.orders.garrison, target);
  week.facts.push(oppositionFact(name, isOpposed));
  if (!isOpposed) {
    overrun(week, strike, attackers);
    return true;
  }
  const defence =
    target === 'garrison'
      ? meetAttack(week, input, name, attackers)
      : defendSite(week, input.orders.garrison, name, target);
  const rebels = attackers.map((unit) => place(week, unit, 'board'));
  const { uprising, ...perks } = buyPerks(week, strike);
  const roll = uprising ? week.dice.roll(`${name}-uprising`, 6) : undefined;
  const risen = roll !== undefined && { uprising: { roll, platoons: roll + UPRISING_BONUS } };
  fight(week, input.umpire, { battle: name, mission: target, rebels, ...defence, ...perks, ...risen });
  return true;
}

function overrun(week: Week, strike: Strike, attackers: readonly Unit[]): void {
  const { target } = strike;
  week.tell({ type: 'undefended', target, units: idsOf(attackers) });
  for (const perk of ['artillery', 'uprising'] as const) {
    if (strike[perk] && target !== 'palace') week.tell({ type: 'unspent', order: perk, target });
  }
  if (target === 'palace') week.end('rebels', 'insurrection');
  else if (target !== 'garrison') damageSite(week, target, standing(week, target));
  else {
    for (const unit of rosterOf(week.state, 'garrison')) if (unit.transit === 0) week.remove(unit);
    checkEndings(week);
  }
}
