import type { Supply } from '../events';
import type { Regiment, Unit } from '../types';
import type { Day } from './day';
import { supplyAt } from './front';
import type { Arm } from './values';

const ROUNDING = { nearest: Math.round, down: Math.floor, up: Math.ceil };

export function recover(day: Day): void {
  for (const unit of day.state.units) {
    const supply = supplyAt(day, unit.at, unit.dsu.side);
    day.events.push({ type: 'supply', dsu: unit.dsu.id, supply });
    for (const regiment of unit.regiments) {
      const reserve = day.reserves.has(regiment.rsu);
      if (reserve) replace(day, unit, regiment, 'infantry', supply);
      if (day.salvage.has(unit)) replace(day, unit, regiment, 'armour', supply);
      if (reserve) rest(day, regiment);
    }
  }
}

function replace(day: Day, unit: Unit, regiment: Regiment, arm: Arm, supply: Supply): void {
  const { rules } = day.setup;
  const rsu = regiment.rsu.id;
  const short = regiment.rsu.full[arm] - regiment[arm];
  if (short === 0) return;
  const why =
    (supply.source === 'isolated' && 'isolated') ||
    day.retreated.get(unit) ||
    (regiment.disordered && 'disordered') ||
    (arm === 'armour' && !day.salvage.get(unit) && 'denied');
  if (why) {
    day.events.push({ type: 'no-replacements', rsu, arm, why });
    return;
  }
  const percent = rules[`${arm}-percent`];
  const scale = arm === 'infantry' && rules['supply-scales'] ? supply.percent : 100;
  const gained = ROUNDING[rules.rounding]((short * percent * scale) / 10_000);
  regiment[arm] += gained;
  day.events.push({ type: 'replacements', rsu, arm, short, percent, supply: scale, gained });
}

function rest(day: Day, regiment: Regiment): void {
  const { rules } = day.setup;
  const rsu = regiment.rsu.id;
  const to = Math.max(0, regiment.fp - rules['rest-fp']);
  if (to < regiment.fp) day.events.push({ type: 'rested', rsu, from: regiment.fp, to });
  regiment.fp = to;
  if (!regiment.disordered || !rules.rally || day.shaken.has(regiment.rsu)) return;
  regiment.disordered = false;
  day.events.push({ type: 'rallied', rsu });
}
