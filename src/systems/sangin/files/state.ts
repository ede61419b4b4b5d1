import { omitEmpty, record } from '../../../core/collections';
import { namedEntries, namedItems, namedOptional } from '../../../core/entries';
import type { Path, Problems } from '../../../core/problems';
import { counted } from '../../../core/words';
import type { StateFile } from '../../../generated/sangin';
import { boundSuppression, known } from '../rules/figures';
import { SIDES, STANDING } from '../rules/values';
import type { Figure, Gear, Setup, State } from '../types';
import { unfinishedMessage } from './catalogue';
import { readGround, readMeasurements, writeMeasurements } from './measurements';
import { DAY } from './setup';

type FigureKeys = NonNullable<StateFile['figures']>[string];

function readSpent(
  setup: Setup,
  gear: readonly Gear[],
  written: Record<string, number> | undefined,
  at: Path,
  problems: Problems,
): Map<string, number> {
  const spent = new Map<string, number>();
  for (const [id, value, path] of namedEntries(setup.names.weapons, written, [...at, 'spent'], problems)) {
    if (!gear.some((item) => item.weapon.id === id)) problems.add(path, `${at[1]} has no ${id}. Remove this.`);
    else if (value > 0) spent.set(id, value);
  }
  return spent;
}

function readFired(setup: Setup, written: readonly string[], at: Path, problems: Problems): string[] {
  return namedItems(setup.names.weapons, written, [...at, 'fired'], problems).map(([id, path]) => {
    const missing = setup.unfinished.get(id);
    if (missing) problems.add(path, unfinishedMessage(id, missing));
    return id;
  });
}

function readFigure(setup: Setup, id: string, keys: FigureKeys, path: Path, problems: Problems): Figure {
  const { wound = 'unharmed', suppression = 0, role = 'passenger' } = keys;
  const vehicle = namedOptional(setup.names.vehicles, keys.in, [...path, 'in'], problems);
  if (keys.role && keys.in === undefined)
    problems.add([...path, 'role'], `${id} is in no vehicle. Add "in", or remove this.`);
  const stance = setup.names.stances.get(keys.stance ?? STANDING, [...path, 'stance'], problems);
  return {
    level: keys.spotted ?? 'undetected',
    wound,
    suppression: boundSuppression(setup.rules, wound, suppression),
    tempo: keys.tempo ?? 0,
    hits: (keys.hits ?? []).map((hit) => ({
      tokens: hit.tokens,
      lowArmourPen: hit['low-armour-pen'] ?? 0,
      suppression: hit.suppression ?? 0,
    })),
    down: keys.down ?? false,
    stance: stance === STANDING ? undefined : stance,
    ground: readGround(keys),
    fired: readFired(setup, keys.fired ?? [], path, problems),
    ran: keys.ran ?? false,
    lit: keys.lit ?? false,
    spent: readSpent(setup, known(setup.cards, id).gear, keys.spent, path, problems),
    seat: vehicle === undefined ? undefined : { vehicle, role },
  };
}

/** Why a figure cannot have its seat, given the figures that are seated already. */
export function whyNotSeat(
  setup: Setup,
  id: string,
  seat: Figure['seat'],
  seated: Figure['seat'][],
): string | undefined {
  if (!seat) return undefined;
  const { side, seats } = known(setup.vehicles, seat.vehicle);
  if (side !== known(setup.cards, id).side) return `${seat.vehicle} belongs to the other force.`;
  const room = seats[seat.role] ?? 0;
  const taken = seated.filter((other) => other?.vehicle === seat.vehicle && other.role === seat.role).length;
  return taken < room ? undefined : `${seat.vehicle} has ${counted(room, `${seat.role}'s seat`)}.`;
}

export function readState(setup: Setup, file: StateFile, problems: Problems): State {
  const { names } = setup;
  const state: State = {
    turn: file.turn,
    result: file.result,
    figures: new Map(),
    vehicles: new Map(),
    sight: new Map(),
    glimpses: new Map(),
    checked: new Set(),
    lastMoves: new Map(),
    unmeasured: { sight: new Set(), cover: new Set(), solidCover: new Set(), bystanders: false },
    live: SIDES.filter((side) => file.live?.includes(side)),
  };
  const light = names.lights.find(file.light ?? DAY);
  if (light === undefined) {
    const cause = names.lights.whyNot(file.light ?? DAY);
    problems.add(['light'], `${cause} Night needs its modifiers under night.conditions in campaign.yaml.`);
  }
  if (light !== DAY) state.light = light;

  const figures = namedEntries(names.figures, file.figures, ['figures'], problems);
  const seated: Figure['seat'][] = [];
  for (const id of setup.cards.keys()) {
    const [, value = {}, path = []] = figures.find(([each]) => each === id) ?? [];
    const figure = readFigure(setup, id, value, path, problems);
    const message = whyNotSeat(setup, id, figure.seat, seated);
    if (message) problems.add([...path, 'in'], `${message} Seat ${id} elsewhere.`);
    seated.push(figure.seat);
    state.figures.set(id, figure);
  }

  const vehicles = namedEntries(names.vehicles, file.vehicles, ['vehicles'], problems);
  for (const [id, { gun, 'top-speed': top }] of setup.vehicles) {
    const [, { speed = 0, spent } = {}, path = []] = vehicles.find(([each]) => each === id) ?? [];
    if (speed > top) problems.add([...path, 'speed'], `The top speed of ${id} is ${top}. Lower this.`);
    state.vehicles.set(id, { speed, spent: readSpent(setup, gun ? [gun] : [], spent, path, problems) });
  }

  readMeasurements(setup, state, file, problems);
  return state;
}

function writeSpent(spent: ReadonlyMap<string, number>): Record<string, number> {
  return record([...spent].sort(([one], [other]) => (one < other ? -1 : 1)));
}

function writeFigure(figure: Figure): FigureKeys {
  const { level, wound, suppression, tempo, hits, down, stance, ground, fired, ran, lit, spent, seat } = figure;
  const marks = omitEmpty({
    hits: hits.map((hit) =>
      omitEmpty({ tokens: hit.tokens, 'low-armour-pen': hit.lowArmourPen, suppression: hit.suppression }),
    ),
    down,
    stance,
    ...ground,
    fired: [...fired],
    ran,
    lit,
    spent: writeSpent(spent),
    in: seat?.vehicle,
    role: seat?.role,
  });
  return { spotted: level, wound, suppression, tempo, ...marks };
}

export function writeState(_setup: Setup, state: State): StateFile {
  return omitEmpty({
    turn: state.turn,
    result: state.result,
    light: state.light ?? DAY,
    live: [...state.live],
    figures: record([...state.figures].map(([id, figure]) => [id, writeFigure(figure)])),
    vehicles: record(
      [...state.vehicles].map(([id, { speed, spent }]) => [id, { speed, ...omitEmpty({ spent: writeSpent(spent) }) }]),
    ),
    ...writeMeasurements(state),
  });
}
