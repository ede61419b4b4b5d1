import type { EventOf, NamedGroup } from '../events';
import { addGroup, disarm, type Group, isArmed, namedCounts, subtractGroup } from './irregulars';
import { placeMu, recountIfs, unitIds } from './position';
import { spaceId, type Turn } from './turn';

type Departure = Pick<EventOf<'moved'>, 'by' | 'asked' | 'chosen'>;

export function namedGroup(group: Group): NamedGroup {
  return { underground: namedCounts(group.underground), active: namedCounts(group.active) };
}

/** Moves MUs that stand together along `route`, which lists the spaces entered. `detail` completes the event. */
export function moveMus(
  turn: Turn,
  units: readonly number[],
  route: readonly number[],
  by: EventOf<'moved'>['by'],
  detail?: Pick<EventOf<'moved'>, 'shortOf' | 'chosen'>,
): void {
  const { state } = turn;
  turn.log?.push({
    type: 'moved',
    side: 'red',
    by,
    through: [state.units[units[0]].at, ...route].map((space) => spaceId(turn, space)),
    units: unitIds(turn.setup, units),
    ...detail,
  });
  for (const unit of units) placeMu(state, state.units[unit], route[route.length - 1]);
}

/** Takes IFs out of a space on their way to another. `detail` completes the event. */
export function depart(turn: Turn, from: number, to: number, group: Group, detail: Departure): void {
  subtractGroup(turn.state.spaces[from], group);
  recountIfs(turn.rules, turn.state.spaces[from]);
  turn.log?.push({
    type: 'moved',
    side: 'orange',
    through: [spaceId(turn, from), spaceId(turn, to)],
    ifs: namedGroup(group),
    ...detail,
  });
}

/** Puts IFs that have left their space into another. */
export function arrive(turn: Turn, to: number, group: Group): void {
  if (turn.setup.spaces[to].kind === 'sanctuary' && isArmed(group)) {
    disarm(group);
    turn.log?.push({ type: 'sheltered', space: spaceId(turn, to), ifs: namedCounts(group.underground) });
  }
  addGroup(turn.state.spaces[to], group);
  recountIfs(turn.rules, turn.state.spaces[to]);
}
