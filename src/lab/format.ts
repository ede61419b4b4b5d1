import type { System } from '../core/system';
import type { Estimate } from './statistics';

type Writer = (value: number) => string;

export const tenths: Writer = (value) => value.toFixed(1).replace('-0.0', '0.0');
export const withSign =
  (write: Writer): Writer =>
  (value) =>
    value > 0 ? `+${write(value)}` : write(value);

export function interval({ low, high }: Estimate, write: Writer): string {
  return low === null || high === null ? '' : `${write(low)} to ${write(high)}`;
}

/** "12.3 (12.1 to 12.5)". */
export function estimate(value: Estimate, write: Writer): string {
  return value.low === null ? write(value.value) : `${write(value.value)} (${interval(value, write)})`;
}

export function resultName(system: System, winner: string): string {
  return system.sides.includes(winner) ? `${system.sideName(winner)} wins` : 'Draw';
}
