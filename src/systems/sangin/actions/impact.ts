import { known } from '../figures';
import { type Attack, strike, suppressBy } from '../injury';
import { ruled, shotModifiers } from '../modifiers';
import { blastRequest } from '../requests';
import { type Activation, pinMeasure, type Round, rollCheck, Wait } from '../round';
import { lineBetween } from '../sight';
import { type Optic, PINNED } from '../tables';
import type { Line } from '../types';
import { firepowerAt, inRange, type Weapon, zoneAt } from '../weapons';

/** A shot whose roll to hit is made. */
export interface Shot {
  target: string;
  line: Line;
  weapon: Weapon;
  optic?: Optic;
  hit: boolean;
}

function attackOf({ card, action }: Activation, weapon: Weapon, line: Line): Attack {
  return { by: card.id, action, weapon, firepower: firepowerAt(weapon, line.range) };
}

function land(round: Round, id: string, attack: Attack, hit: boolean): void {
  if (hit) strike(round, id, attack);
  else if (round.setup.rules['misses-suppress']) suppressBy(round, id, attack, true);
}

/** The living figures that an attack might catch besides those it was meant for. */
function bystanders(round: Round, except: readonly string[]): string[] {
  return [...round.state.figures]
    .filter(([id, { wound }]) => wound !== 'kia' && !except.includes(id))
    .map(([id]) => id);
}

/** Attacks all others in the kill zone whom the shooter can see, and returns them. */
function sweepBurst(activation: Activation, { target, weapon, optic }: Shot): string[] {
  const { round, card, action } = activation;
  const swept: string[] = [];
  for (const id of bystanders(round, [card.id, target])) {
    const distance = lineBetween(round.state, target, id)?.range;
    const line = lineBetween(round.state, card.id, id);
    if (distance === undefined || distance > (weapon['kill-zone']?.radius ?? 0)) continue;
    if (!line || line.from === line.to || !inRange(weapon, line.range)) continue;
    const modifiers = [ruled(round, 'burst', 'Burst'), ...shotModifiers(activation, id, line, weapon, optic)];
    const roll = { name: `burst-${action}-on-${id}`, skill: weapon.skill, modifiers };
    const hit = rollCheck(round, card.id, roll, (check) => ({
      type: 'burst',
      figure: card.id,
      target: id,
      distance,
      check,
    }));
    land(round, id, attackOf(activation, weapon, line), hit);
    swept.push(id);
  }
  return swept;
}

function stray(activation: Activation, { line, weapon }: Shot, swept: readonly string[]): void {
  const { round, card, action } = activation;
  const base = round.setup.rules['stray-shots'][card.experience];
  const atRisk = bystanders(round, swept);
  for (const id of line.near.filter((near) => atRisk.includes(near))) {
    const { suppression } = known(round.state.figures, id);
    const chance = Math.floor((base * (PINNED - suppression)) / PINNED);
    const roll = round.dice.roll(`stray-${action}-on-${id}`, 100);
    round.events.push({ type: 'stray', figure: card.id, target: id, base, suppression, chance, roll });
    if (roll > chance) continue;
    strike(round, id, attackOf(activation, weapon, lineBetween(round.state, card.id, id) ?? line));
    return;
  }
}

export function landBullets(activation: Activation, shot: Shot): void {
  const { target, line, weapon, hit } = shot;
  land(activation.round, target, attackOf(activation, weapon, line), hit);
  const swept = weapon.burst ? sweepBurst(activation, shot) : [];
  if (!hit) stray(activation, shot, swept);
}

export function landBlast(activation: Activation, { target, line, weapon, hit }: Shot): void {
  const { round, card, action } = activation;
  const attack = attackOf(activation, weapon, line);
  let where = (mark: string): string => `on ${mark}`;
  if (hit) strike(round, target, attack);
  else {
    const inches = round.dice.roll(`scatter-${action}`, round.setup.rules.scatter);
    const clock = round.dice.roll(`direction-${action}`, 12);
    round.events.push({ type: 'scatter', figure: card.id, target, inches, clock });
    where = (mark) => `${inches}" from ${mark} towards ${clock} o'clock`;
  }
  const figures = bystanders(round, hit ? [target] : []);
  const distances = round.umpire.blast(action);
  if (!distances) throw new Wait(blastRequest(action, weapon, where(known(round.setup.cards, target).name), figures));
  pinMeasure(round, 'blasts', action, `${weapon.id} ${where(target)}`);
  for (const id of figures) {
    const distance = distances.get(id);
    if (distance === undefined) continue;
    const caught = zoneAt(weapon, distance);
    round.events.push({ type: 'blast', figure: id, distance, ...(caught && { zone: caught.zone }) });
    if (caught) strike(round, id, { ...attack, firepower: caught.firepower });
  }
}
