import { capitalised } from '../../../core/words';
import type { Modifier, Sighting } from '../events';
import type { Card, Figure, NightGear, RangeBand } from '../types';
import { armsOf, known, postureAt, speedOf } from './figures';
import { groundOf } from './measuring';
import type { Activation, Round } from './round';
import { CLOSE_RANGE, OPTICS, type Optic, type Rules, SPOTTING, SUPPRESSOR } from './values';
import type { Weapon } from './weapons';

type Task = 'spot' | 'shoot';
type Numeric = { [Key in keyof Rules]: Rules[Key] extends number ? Key : never }[keyof Rules];

export function ruled(round: Round, ruling: Numeric, label: string, applies = true): Modifier {
  return { label, amount: applies ? round.setup.rules[ruling] : 0, ruling };
}

export function suppressionModifier(round: Round, figure: Figure): Modifier {
  const amount = -Math.floor((figure.suppression * round.setup.rules['suppression-penalty']) / 100);
  return { label: `own suppression (${figure.suppression})`, amount, ruling: 'suppression-penalty' };
}

export function umpireModifiers({ round, action }: Activation): Modifier[] {
  const given = round.umpire.modifiers.get(action)?.value;
  return given ? [{ label: `umpire: ${given.reason}`, amount: given.amount }] : [];
}

export function torchOf(card: Card): NightGear | undefined {
  return card.nightGear.find((gear) => gear.kind === 'torch');
}

/** The best item of each kind counts, and together they win back no more than the dark takes. */
function nightModifiers({ round, card, figure }: Activation, task: Task, range: number): Modifier[] {
  if (round.state.light === undefined) return [];
  const condition = known(round.setup.conditions, round.state.light);
  const modifiers = [{ label: `light (${condition.id})`, amount: condition[task] }];
  const works = { nvg: true, torch: figure.lit, 'ir-laser': card.nightGear.some((gear) => gear.kind === 'nvg') };
  let dark = -condition[task];
  for (const gear of card.nightGear.toSorted((one, other) => other[task] - one[task])) {
    if (!works[gear.kind] || range > (gear.range ?? range)) continue;
    works[gear.kind] = false;
    const amount = Math.min(dark, gear[task]);
    dark -= amount;
    modifiers.push({ label: `gear (${gear.id})`, amount });
  }
  return modifiers;
}

function vehicleModifiers(round: Round, figure: Figure, key: 'from-moving' | 'at-moving', task: Task): Modifier[] {
  if (!figure.seat) return [];
  const speed = speedOf(round, figure);
  const label = `${key === 'at-moving' ? 'target' : 'own vehicle'} (speed ${speed})`;
  return [{ label, amount: speed * known(round.setup.vehicles, figure.seat.vehicle)[key][task] }];
}

function stanceModifier(round: Round, { stance }: Figure, key: 'own' | 'against', task: Task): Modifier {
  const amount = stance === undefined ? 0 : (known(round.setup.stances, stance)[key]?.[task] ?? 0);
  return { label: `${key === 'own' ? '' : 'target '}${stance}`, amount, ruling: 'stances' };
}

function rangeModifier(bands: readonly RangeBand[], task: Task, range: number): Modifier {
  const band = bands.findLast(({ from }) => range >= from);
  return { label: `range (${band?.from}" or more)`, amount: band?.[task] ?? 0, ruling: 'range-bands' };
}

/** What bears on any check by the acting figure, whatever it is aimed at. Where the range can matter, it is known. */
function ownModifiers(activation: Activation, task: Task, range = 0, optic?: Optic, weapon?: Weapon): Modifier[] {
  const { round, figure } = activation;
  return [
    { label: 'Inaccurate', amount: -(weapon?.inaccurate ?? 0) },
    rangeModifier(weapon?.['range-bands'] ?? round.setup.rangeBands, task, range),
    ...(optic ? [{ label: optic.replaceAll('-', ' '), amount: OPTICS[optic][task] }] : []),
    stanceModifier(round, figure, 'own', task),
    ruled(round, 'running-figure', 'ran', figure.ran),
    ...vehicleModifiers(round, figure, 'from-moving', task),
    ...nightModifiers(activation, task, range),
    suppressionModifier(round, figure),
    ...umpireModifiers(activation),
  ];
}

function targetModifiers(round: Round, target: Figure, task: Task): Modifier[] {
  return [stanceModifier(round, target, 'against', task), ...vehicleModifiers(round, target, 'at-moving', task)];
}

/** Only the most telling weapon that the target fired counts. */
function firedModifiers(round: Round, id: string): Modifier[] {
  const arms = armsOf(round, id);
  const options = known(round.state.figures, id).fired.map((weaponId): Modifier[] => {
    const rifle = known(round.setup.weapons, weaponId).skill === 'rifle';
    const fired = ruled(round, rifle ? 'fired-rifle' : 'fired-heavy', 'target fired');
    const quiet = arms.find((arm) => arm.weapon.id === weaponId)?.attachments.includes('suppressor');
    return [fired, { label: 'suppressor', amount: quiet ? -Math.min(SUPPRESSOR, fired.amount) : 0 }];
  });
  const total = ([fired, suppressor]: Modifier[]): number => fired.amount + suppressor.amount;
  return options.sort((one, other) => total(other) - total(one))[0] ?? [];
}

export function spotModifiers(activation: Activation, id: string, line: Sighting, optic?: Optic): Modifier[] {
  const { round, card } = activation;
  const target = known(round.state.figures, id);
  const targetCard = known(round.setup.cards, id);
  const { modifier, radio } = SPOTTING[target.level];
  const meter = [
    { label: capitalised(target.level), amount: modifier },
    { label: 'radio', amount: card.radio ? radio : 0 },
  ];
  const grounded = postureAt(target.suppression) !== 'steady' && (line.range ?? 0) > CLOSE_RANGE;
  const lit = target.lit && round.state.light !== undefined;
  return [
    ...(targetCard.side === card.side ? [] : meter),
    { label: 'concealment', amount: -groundOf(round, id, line).concealment },
    ...firedModifiers(round, id),
    ruled(round, 'gone-to-ground-spot', 'target Gone To Ground', grounded),
    ruled(round, 'running-spot', 'target ran', target.ran),
    { label: "target's torch", amount: lit ? (torchOf(targetCard)?.['gives-away'] ?? 0) : 0 },
    ...targetModifiers(round, target, 'spot'),
    ...ownModifiers(activation, 'spot', line.range, optic),
  ];
}

export function shotModifiers(
  activation: Activation,
  id: string,
  line: Sighting,
  weapon: Weapon,
  optic?: Optic,
): Modifier[] {
  const { round } = activation;
  const target = known(round.state.figures, id);
  const { cover, concealment, overhead } = groundOf(round, id, line);
  const defeated = Math.min(cover, weapon['cover-defeating'] ?? 0);
  return [
    { label: 'cover', amount: -cover },
    { label: 'Cover Defeating', amount: defeated },
    { label: 'concealment', amount: -concealment },
    { label: 'Airburst', amount: weapon.airburst && !overhead ? cover - defeated + concealment : 0 },
    ruled(round, 'down-target', 'target down', target.down),
    ruled(round, 'running-target', 'target ran', target.ran),
    ...targetModifiers(round, target, 'shoot'),
    ...ownModifiers(activation, 'shoot', line.range, optic, weapon),
  ];
}

export function areaFireModifiers(activation: Activation, range: number | undefined, weapon: Weapon): Modifier[] {
  return [
    ruled(activation.round, 'area-fire', 'at a place'),
    ...ownModifiers(activation, 'shoot', range, undefined, weapon),
  ];
}
