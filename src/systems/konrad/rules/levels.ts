import { sum } from '../../../core/collections';
import type { Commitment, Scale, Shift } from '../events';
import { BASE_LEVELS, EXTRA_RSU, HEX_POINTS, type Level, type Rules } from './values';

export function commitmentOf(rsus: readonly { tank: boolean }[]): Commitment {
  const tank = rsus.filter((rsu) => rsu.tank).length;
  return { tank, other: rsus.length - tank };
}

export function scaleFor(attack: Commitment, defence: Commitment, rules: Rules): Scale {
  const shifts = [
    ...shiftsOf('attacker', extraAttackers(attack, rules)),
    ...shiftsOf('defender', extraDefenders(defence, rules)),
  ];
  const shift = sum(shifts.map(({ extra, each }) => extra * each));
  const levels = BASE_LEVELS.map(({ level, points }) => ({ level, points: points + shift }));
  return { attack, defence, shifts, shift, levels };
}

export function pointsFor(held: number, otherPoints: number): number {
  return held * HEX_POINTS + otherPoints;
}

export function levelReached(scale: Scale, points: number): Level | undefined {
  return scale.levels.findLast((step) => points >= step.points)?.level;
}

export function pointsToTake(scale: Scale, rules: Rules): number {
  return scale.levels.filter((step) => step.level === rules['takes-sector'])[0].points;
}

function extraAttackers({ tank, other }: Commitment, rules: Rules): Commitment {
  const standIn = rules['stand-in'] && tank === 0 && other > 1 ? 1 : 0;
  const least = rules['short-credit'] ? -1 : 0;
  return { tank: Math.max(least, tank + standIn - 1), other: Math.max(least, other - standIn - 1) };
}

function extraDefenders(defence: Commitment, rules: Rules): Commitment {
  const preferred = rules['free-defender'];
  const free = defence[preferred] > 0 ? preferred : preferred === 'tank' ? 'other' : 'tank';
  return { ...defence, [free]: Math.max(0, defence[free] - 1) };
}

function shiftsOf(role: Shift['role'], extras: Commitment): Shift[] {
  return (['tank', 'other'] as const)
    .filter((kind) => extras[kind] !== 0)
    .map((kind) => ({ role, kind, extra: extras[kind], each: EXTRA_RSU[role][kind] }));
}
