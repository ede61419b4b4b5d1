import { ofType } from '../../../core/events';
import type { HistoryEntry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import { counted } from '../../../core/words';
import type { Event } from '../events';
import { nameOf, postureAt } from '../rules/figures';
import type { Setup } from '../types';
import { tell } from './tell';
import { POSTURE_NAMES, WOUND_NAMES, weaponName } from './words';

/** These have no arithmetic to leave out. */
const TOLD_IN_FULL: readonly Event['type'][] = [
  ...(['stance', 'hide', 'blend-in', 'reload', 'move', 'mount', 'dismount', 'drive'] as const),
  ...(['skipped', 'level', 'roll-on', 'surrender', 'result'] as const),
];
const NAMING = ['given', 'figure', 'target', 'by', 'casualty', 'vehicle'];

/** An event without its arithmetic; nothing for one that is only bookkeeping. */
export function headline(setup: Setup, event: Event): string | undefined {
  const name = 'figure' in event ? nameOf(setup, event.figure) : '';
  const target = 'target' in event && event.target ? nameOf(setup, event.target) : '';
  switch (event.type) {
    case 'spot':
      return `${name} ${event.check.passed ? 'spots' : 'fails to spot'} ${target}.`;
    case 'shot':
      return `${name} uses the ${weaponName(setup, event.weapon)} on ${target}${event.check.passed ? '' : ' and misses'}.`;
    case 'area-fire':
      return `${name} uses the ${weaponName(setup, event.weapon)} on "${event.place}"${event.check.passed ? '' : ' and misses'}.`;
    case 'cqb':
      return `${name} attacks ${target} in CQB${event.check.passed ? '' : ' and misses'}.`;
    case 'defence':
      return event.check.passed ? `${name} fends off the attack.` : undefined;
    case 'hit':
      return `${nameOf(setup, event.by)} hits ${name}, who is down with ${counted(event.total, 'injury token')}.`;
    case 'injury':
      return `The injury test ${event.wound === event.was ? 'leaves' : 'finds'} ${name} ${WOUND_NAMES[event.wound]}.`;
    case 'suppressed':
    case 'witness':
    case 'wound-suppression': {
      const posture = postureAt(event.to);
      if (event.to <= event.from || posture === postureAt(event.from)) return undefined;
      return `${name} ${posture === 'pinned' ? 'is' : 'has'} ${POSTURE_NAMES[posture]}.`;
    }
    case 'out-of-action':
      return event.ordered ? tell(setup, event) : undefined;
    default:
      return TOLD_IN_FULL.includes(event.type) ? tell(setup, event) : undefined;
  }
}

export function chronicle(setup: Setup, events: readonly Event[]): HistoryEntry[] {
  return events.flatMap((event) => {
    const entries = entryOf(event, headline(setup, event), idsUnder(NAMING, event));
    return event.type === 'out-of-action' ? entries.map((entry) => ({ ...entry, failed: true })) : entries;
  });
}

/** That a figure does not shoot at one that it has just failed to spot goes without saying. */
export function withoutForgoneShots(events: readonly Event[]): Event[] {
  const missed = new Set(
    ofType(events, 'spot').flatMap(({ figure, target, check }) => (check.passed ? [] : `${figure}\0${target}`)),
  );
  return events.filter(
    (event) =>
      event.type !== 'skipped' || event.reason !== 'not-spotted' || !missed.has(`${event.figure}\0${event.other}`),
  );
}

/** Every roll with its target number. A figure's action points are on its card. */
export function commentary(setup: Setup, events: readonly Event[]): string[] {
  return withoutForgoneShots(events).flatMap((event) =>
    event.type === 'action-points' && event.ap > 0 ? [] : (tell(setup, event) ?? []),
  );
}
