import { BadInput } from '../../core/problems';
import { fight } from './battle';
import { guardsOf, hiddenAt, isInformed } from './deployment';
import { checkEndings } from './endings';
import type { Briefing, Placing, Reason } from './events';
import { choiceTold, reportsTold } from './facts';
import { explain } from './reasons';
import { divisionalSupport, place, respond } from './reinforcements';
import { STANCE_REQUEST, strikeRequest } from './requests';
import { ALERT, INITIATIVE, INSURRECTION, SITES, SUPPORT, UPRISING_BONUS } from './rules';
import { scout } from './scouting';
import { idsOf, isDestroyed, picker, rosterOf, standing, tonsOf } from './state';
import { damageSite } from './targets';
import type { GarrisonOrders, Input, Site, Strike, Target, Unit } from './types';
import type { Week } from './week';

type Defence = Omit<Briefing, 'battle' | 'mission' | 'rebels'>;

/** The Rebels' week: one strike after another, for as long as they go on. Returns the strikes that came up. */
export function playStrikes(week: Week, input: Input): string[] {
  const { orders, umpire } = input;
  const reached: string[] = [];
  let goingOn = false;
  for (let number = 1; !week.halted; number++) {
    const name = `strike-${number}`;
    const first = number === 1;
    const scouting = first ? orders.rebels.scouting : umpire.scouting.get(name)?.value;
    if (!first && !goingOn && !scouting && !umpire.strikes.has(name)) {
      // So that a report or a choice cannot be taken back by deleting it.
      week.facts.push(reportsTold(name), choiceTold(name));
      break;
    }
    const barred = first ? undefined : whyNotGoOn(week);
    if (barred) {
      week.refuse('rebels', 'go-on', barred);
      if (umpire.strikes.get(name)?.value === 'none') reached.push(name);
      break;
    }
    const reported = scouting !== undefined && scout(week, name, scouting);
    const asked = reported || !first;
    if (asked) reached.push(name);
    const strike = asked ? chosenStrike(week, input, name) : orders.rebels.attack;
    if (!reported && !week.halted) week.facts.push(reportsTold(name));
    const played = strike !== undefined && playStrike(week, input, name, strike);
    if (!played) break;
    goingOn = strike['go-on'] ?? false;
  }
  return reached;
}

function whyNotGoOn(week: Week): Reason | undefined {
  if (picker(week.state) === 'garrison') return { why: 'garrison-picks', have: week.state.initiative };
  return week.fit('rebels').length === 0 ? { why: 'no-units' } : undefined;
}

export function openTargets(week: Week): Target[] {
  return (['garrison', ...SITES] as const).filter((target) => !whyNotTarget(week, target));
}

/** A choice made in mid-week. One that cannot be played goes back to the Rebels, who lose nothing by it. */
function chosenStrike(week: Week, { orders, umpire }: Input, name: string): Strike | undefined {
  const entry = umpire.strikes.get(name);
  if (!entry) {
    week.request = strikeRequest(name, openTargets(week), name === 'strike-1');
    return undefined;
  }
  const refusal = (message: string): BadInput =>
    new BadInput([{ file: 'umpire', path: ['strikes', entry.key], message }]);
  if (entry.value === 'none') {
    week.facts.push(choiceTold(name));
    week.tell({ type: 'no-strike', strike: name });
    return undefined;
  }
  const strike = entry.value === 'as-ordered' ? orders.rebels.attack : entry.value;
  if (!strike) throw refusal('There is no attack in rebels.yaml. Give a target, or write "none".');
  const reason = whyNoStrike(week, strike);
  if (reason) throw refusal(`This attack cannot be made: ${explain(reason)}. Ask the Rebels for another choice.`);
  week.facts.push(choiceTold(name, strike));
  return strike;
}

function whyNotTarget(week: Week, target: Target): Reason | undefined {
  const have = week.state.initiative;
  if (week.struck.includes(target)) return { why: 'struck' };
  if (target !== 'garrison' && isDestroyed(week, target)) return { why: 'destroyed' };
  const need = INSURRECTION.initiative;
  return target === 'palace' && have < need ? { why: 'initiative', need, have } : undefined;
}

function whyNoStrike(week: Week, { target, units, uprising }: Strike): Reason | undefined {
  const force = week.fit('rebels').filter((unit) => !units || units.includes(unit.id));
  const reason = whyNotTarget(week, target);
  if (reason) return reason;
  if (force.length === 0) return { why: 'no-units' };
  const afoot = uprising || force.some((unit) => unit.model.type === 'infantry');
  return target === 'palace' && !afoot ? { why: 'no-infantry' } : undefined;
}

/** The attacking units, or nothing if the strike cannot be made. */
export function launch(week: Week, name: string, strike: Strike): Unit[] | undefined {
  const reason = whyNoStrike(week, strike);
  if (!reason) {
    week.struck.push(strike.target);
    week.tell({ type: 'strike', strike: name, target: strike.target });
  }
  const force = week.muster('rebels', 'join', strike.units);
  if (reason) week.refuse('rebels', 'attack', reason, strike.target);
  return reason ? undefined : force;
}

function playStrike(week: Week, { orders, umpire }: Input, name: string, strike: Strike): boolean {
  const force = launch(week, name, strike);
  if (!force) return false;
  const { target } = strike;
  if (isUndefended(week, orders.garrison, target)) {
    overrun(week, strike, force);
    return true;
  }
  const stance = orders.garrison.ifAttacked ?? umpire.ifAttacked;
  let defence: Defence;
  if (target !== 'garrison') defence = defendSite(week, orders.garrison, name, target);
  else if (stance === 'defend') defence = defendBase(week, orders.garrison, name);
  else if (stance === 'stand-up') defence = standUp(week, name, force);
  else {
    week.request = STANCE_REQUEST;
    return false;
  }
  const rebels = force.map((unit) => place(week, unit, 'board'));
  const { uprising, ...perks } = buyPerks(week, strike);
  const roll = uprising ? week.dice.roll(`${name}-uprising`, 6) : undefined;
  const risen = roll !== undefined && { uprising: { roll, platoons: roll + UPRISING_BONUS } };
  fight(week, umpire, { battle: name, mission: target, rebels, ...defence, ...perks, ...risen });
  return true;
}

function isUndefended(week: Week, orders: GarrisonOrders, target: Target): boolean {
  if (target === 'garrison') return rosterOf(week.state, 'garrison').every((unit) => unit.repair + unit.transit > 0);
  if (target === 'palace' && week.rules['empty-palace'] === 'battle') return false;
  return guardsOf(week, target).length + hiddenAt(week, orders, target).length === 0;
}

function overrun(week: Week, strike: Strike, force: readonly Unit[]): void {
  const { target } = strike;
  week.tell({ type: 'undefended', target, units: idsOf(force) });
  for (const perk of ['artillery', 'uprising'] as const) {
    if (strike[perk] && target !== 'palace') week.refuse('rebels', perk, { why: 'undefended' });
  }
  if (target === 'palace') week.end('rebels', 'insurrection');
  else if (target !== 'garrison') damageSite(week, target, standing(week, target));
  else {
    for (const unit of rosterOf(week.state, 'garrison')) if (unit.transit === 0) week.remove(unit);
    checkEndings(week);
  }
}

/** Pays for Artillery or an Uprising. */
export function buyPerk(week: Week, perk: 'artillery' | 'uprising'): boolean {
  const have = week.state.initiative;
  const paid = week.rules.overspend || have >= INITIATIVE.perk;
  if (paid) week.shift(-INITIATIVE.perk, { cause: perk });
  else week.refuse('rebels', perk, { why: 'initiative', need: INITIATIVE.perk, have });
  return paid;
}

export function buyPerks(week: Week, strike: Strike): Record<'night' | 'hotDrop' | 'artillery' | 'uprising', boolean> {
  const grounded = strike['hot-drop'] ? whyNoHotDrop(week) : undefined;
  if (grounded) week.refuse('rebels', 'hot-drop', grounded);
  return {
    night: strike.night ?? false,
    hotDrop: strike['hot-drop'] === true && !grounded,
    artillery: strike.artillery === true && buyPerk(week, 'artillery'),
    uprising: strike.uprising === true && buyPerk(week, 'uprising'),
  };
}

function whyNoHotDrop(week: Week): Reason | undefined {
  if (!isDestroyed(week, 'starport')) return { why: 'air-superiority' };
  return week.state.dropship ? undefined : { why: 'no-dropship' };
}

function defendSite(week: Week, orders: GarrisonOrders, battle: string, site: Site): Defence {
  const guards = guardsOf(week, site);
  const hidden = hiddenAt(week, orders, site);
  const garrison = week.fit('garrison').map((unit): Placing => {
    if (guards.includes(unit)) return place(week, unit, 'board');
    return hidden.includes(unit) ? place(week, unit, 'hidden') : respond(week, unit, orders.park);
  });
  return {
    garrison,
    standing: standing(week, site),
    support: divisionalSupport(week, battle),
    ...(hidden.length > 0 && { informed: true, allowance: tonsOf(guards) }),
  };
}

function defendBase(week: Week, orders: GarrisonOrders, battle: string): Defence {
  const informed = isInformed(week);
  const garrison = week.fit('garrison').map((unit): Placing => {
    const alert = week.dice.roll(`alert-${unit.id}`, 6);
    if (alert !== ALERT.elastic)
      return { ...place(week, unit, alert === ALERT.shutdown ? 'shutdown' : 'board'), alert };
    return { ...(informed ? place(week, unit, 'hidden') : respond(week, unit, orders.park)), alert };
  });
  return { form: 'defend', garrison, informed, support: divisionalSupport(week, battle, SUPPORT.fromAtBase) };
}

function standUp(week: Week, battle: string, force: readonly Unit[]): Defence {
  const informed = isInformed(week);
  return {
    form: 'stand-up',
    garrison: week.fit('garrison').map((unit) => place(week, unit, 'board')),
    mayHide: (week.rules['hidden-half'] === 'up' ? Math.ceil : Math.floor)(force.length / 2),
    informed,
    ...(informed && { revealed: week.dice.roll(`${battle}-revealed`, 6) }),
    ...(week.rules['stand-up-stakes'] && { cargo: week.state.rebels.cargo }),
  };
}
