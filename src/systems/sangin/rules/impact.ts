import type { Sighting } from '../events';
import { blastDistances, bystanders, caughtAt, nearLine } from './bystanders';
import { known, nameOf } from './figures';
import { type Attack, strike, suppressBy } from './injury';
import { lineTo, survey } from './measuring';
import { ruled, shotModifiers } from './modifiers';
import { type Activation, type Round, rollCheck, rollDice } from './round';
import { inSight, lineBetween, pieceOf } from './sight';
import { AT_RISK, type Optic, PINNED } from './values';
import { blastRadius, firepowerAt, inRange, type Weapon, zoneAt } from './weapons';

/** A shot whose roll to hit is made, at a figure or at a place. */
type Shot = { weapon: Weapon; range?: number; hit: boolean } & (AtFigure | { place: string });

interface AtFigure {
  target: string;
  line: Sighting;
  optic?: Optic;
}

function attackOf({ card, action }: Activation, weapon: Weapon, range?: number): Attack {
  return { by: card.id, action, weapon, firepower: firepowerAt(weapon, range) };
}

function land(round: Round, id: string, attack: Attack, hit: boolean): void {
  if (hit) strike(round, id, attack);
  else if (round.setup.rules['misses-suppress']) suppressBy(round, id, attack, true);
}

/** Attacks all others in the kill zone whom the shooter can see, and returns them. */
function sweepBurst(activation: Activation, weapon: Weapon, { target, optic }: AtFigure): string[] {
  const { round, card, action } = activation;
  const { setup, state } = round;
  const radius = weapon['kill-zone']?.radius ?? 0;
  const others = bystanders(round, [card.id, target]).filter((id) => inSight(state, card.id, id) !== false);
  const unknown = others.filter((id) => !lineBetween(state, target, id) && inSight(state, target, id) !== false);
  const caught = caughtAt(activation, { named: nameOf(setup, target), id: target }, radius, unknown);
  return others.filter((id) => {
    const distance = lineBetween(state, target, id)?.range;
    if (distance === undefined ? !caught.includes(id) : distance > radius) return false;
    const moment = `${action}-on-${id}`;
    if (pieceOf(state, id) === pieceOf(state, card.id)) return false;
    const line = survey(activation, moment, { target: id, weapon, rolls: [`burst-${moment}`] });
    if (!line || !inRange(weapon, line.range)) return false;
    const modifiers = [ruled(round, 'burst', 'Burst'), ...shotModifiers(activation, id, line, weapon, optic)];
    const roll = { name: `burst-${moment}`, skill: weapon.skill, modifiers };
    const hit = rollCheck(round, card.id, roll, (check) => ({
      type: 'burst',
      figure: card.id,
      target: id,
      distance,
      check,
    }));
    land(round, id, attackOf(activation, weapon, line.range), hit);
    return true;
  });
}

function stray(activation: Activation, shot: Shot, swept: readonly string[]): void {
  const { round, card, action } = activation;
  const { weapon } = shot;
  const base = round.setup.rules['stray-shots'][card.experience];
  const atRisk = bystanders(round, swept);
  for (const id of nearLine(activation, 'place' in shot ? shot.place : shot.line)) {
    if (!atRisk.includes(id)) continue;
    const { suppression } = known(round.state.figures, id);
    const chance = Math.floor((base * (PINNED - suppression)) / PINNED);
    const name = `stray-${action}-on-${id}`;
    const [roll] = rollDice(
      round,
      name,
      1,
      100,
      () => `a stray shot at ${nameOf(round.setup, id)}, which hits on ${chance} or less`,
    );
    round.events.push({ type: 'stray', name, figure: card.id, target: id, base, suppression, chance, roll });
    if (roll > chance) continue;
    const line = weapon['long-range'] && lineTo(round, `${action}-on-${id}`, card.id, id, { inches: true });
    strike(round, id, attackOf(activation, weapon, (line ?? shot).range));
    return;
  }
}

function landBullets(activation: Activation, shot: Shot): void {
  const { round, card } = activation;
  const { weapon, range, hit } = shot;
  const attack = attackOf(activation, weapon, range);
  let swept: readonly string[] = [];
  if ('target' in shot) {
    land(round, shot.target, attack, hit);
    if (weapon.burst) swept = sweepBurst(activation, weapon, shot);
  } else if (hit) {
    const place = `"${shot.place}"`;
    const radius = (weapon.burst && weapon['kill-zone']?.radius) || AT_RISK;
    const caught = caughtAt(activation, { named: place, id: place }, radius, bystanders(round, [card.id]));
    for (const id of caught) suppressBy(round, id, attack);
  }
  if (!hit) stray(activation, shot, swept);
}

function landBlast(activation: Activation, shot: Shot): void {
  const { round, card, action } = activation;
  const { weapon, range, hit } = shot;
  const target = 'target' in shot ? shot.target : undefined;
  const mark = 'target' in shot ? shot.target : `"${shot.place}"`;
  const attack = attackOf(activation, weapon, range);
  let where = (name: string): string => `on ${name}`;
  if (!hit) {
    const [inches] = rollDice(round, `scatter-${action}`, 1, round.setup.rules.scatter, () => 'the inches of scatter');
    const [clock] = rollDice(round, `direction-${action}`, 1, 12, () => 'the direction of scatter, on a clock face');
    round.events.push({ type: 'scatter', figure: card.id, target, inches, clock });
    where = (name) => `${inches}" from ${name} towards ${clock} o'clock`;
  }
  const struck = hit && target !== undefined ? [target] : [];
  for (const id of struck) strike(round, id, attack);
  const figures = bystanders(round, struck);
  const point = {
    named: `the ${weapon.name} blast ${where(nameOf(round.setup, mark))}`,
    id: `${weapon.id} ${where(mark)}`,
  };
  const distances = blastDistances(activation, point, blastRadius(weapon), figures);
  for (const id of figures) {
    const distance = distances.get(id);
    if (distance === undefined) continue;
    const caught = zoneAt(weapon, distance);
    round.events.push({ type: 'blast', figure: id, distance, ...(caught && { zone: caught.zone }) });
    if (caught) strike(round, id, { ...attack, firepower: caught.firepower });
  }
}

export function landShot(activation: Activation, shot: Shot): void {
  (shot.weapon.blast ? landBlast : landBullets)(activation, shot);
}
