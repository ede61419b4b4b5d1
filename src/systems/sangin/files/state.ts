import type { Path, Problems } from '../../../core/problems';
import { record } from '../../../core/record';
import { counted } from '../../../core/words';
import type { StateFile } from '../../../generated/sangin';
import { boundSuppression, known } from '../figures';
import { faultIn } from '../placement';
import type { Figure, Gear, Setup, State } from '../types';
import { unfinishedMessage } from './catalogue';
import { named } from './entries';
import { readGround, readSight, type WrittenLine, writeSight } from './lines';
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
  for (const [id, { value, path }] of named(written, [...at, 'spent'], setup.names.weapons, problems)) {
    if (!gear.some((item) => item.weapon.id === id)) problems.add(path, `${at[1]} has no ${id}. Remove this.`);
    else if (value > 0) spent.set(id, value);
  }
  return spent;
}

function readFired(setup: Setup, written: readonly string[], at: Path, problems: Problems): string[] {
  return written.flatMap((text, index) => {
    const path = [...at, 'fired', index];
    const id = setup.names.weapons.get(text, path, problems);
    const missing = id === undefined ? undefined : setup.unfinished.get(id);
    if (id !== undefined && missing) problems.add(path, unfinishedMessage(id, missing));
    return id ?? [];
  });
}

function readFigure(setup: Setup, id: string, keys: FigureKeys, path: Path, problems: Problems): Figure {
  const { wound = 'unharmed', suppression = 0, role = 'passenger' } = keys;
  const vehicle = keys.in === undefined ? undefined : setup.names.vehicles.get(keys.in, [...path, 'in'], problems);
  if (keys.role && keys.in === undefined)
    problems.add([...path, 'role'], `${id} is in no vehicle. Add "in", or remove this.`);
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
    ground: readGround(keys),
    fired: readFired(setup, keys.fired ?? [], path, problems),
    ran: keys.ran ?? false,
    lit: keys.lit ?? false,
    spent: readSpent(setup, known(setup.cards, id).gear, keys.spent, path, problems),
    seat: vehicle === undefined ? undefined : { vehicle, role },
  };
}

/** Why a figure cannot have its seat, given the figures that are seated already. */
export function seatFault(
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
  const state: State = { turn: file.turn, result: file.result, figures: new Map(), vehicles: new Map(), sight: [] };
  const light = names.lights.find(file.light ?? DAY);
  if (light === undefined) {
    const cause = names.lights.whyNot(file.light ?? DAY);
    problems.add(['light'], `${cause} Night needs its modifiers under night.conditions in campaign.yaml.`);
  }
  if (light !== DAY) state.light = light;

  const figures = named(file.figures, ['figures'], names.figures, problems);
  const seated: Figure['seat'][] = [];
  for (const id of setup.cards.keys()) {
    const { value = {}, path = [] } = figures.get(id) ?? {};
    const figure = readFigure(setup, id, value, path, problems);
    const fault = seatFault(setup, id, figure.seat, seated);
    if (fault) problems.add([...path, 'in'], `${fault} Seat ${id} elsewhere.`);
    seated.push(figure.seat);
    state.figures.set(id, figure);
  }

  const vehicles = named(file.vehicles, ['vehicles'], names.vehicles, problems);
  for (const [id, { gun, 'top-speed': top }] of setup.vehicles) {
    const { value: { speed = 0, spent } = {}, path = [] } = vehicles.get(id) ?? {};
    if (speed > top) problems.add([...path, 'speed'], `The top speed of ${id} is ${top}. Lower this.`);
    state.vehicles.set(id, { speed, spent: readSpent(setup, gun ? [gun] : [], spent, path, problems) });
  }

  const lines: WrittenLine[] = [];
  readSight(setup, file.sight ?? {}, ['sight'], lines, problems);
  state.sight = lines.map(({ path, ...line }) => {
    const fault = faultIn(state, line);
    if (fault) problems.add(path, fault);
    return line;
  });
  return state;
}

/** Leaves out the fixed keys whose values are zero, false or empty. */
function lean<Keys extends object>(keys: Keys): Keys {
  const held = (value: unknown): boolean =>
    value && typeof value === 'object' ? Object.keys(value).length > 0 : !!value;
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => held(value))) as Keys;
}

function writeSpent(spent: ReadonlyMap<string, number>): Record<string, number> {
  return record([...spent].sort(([one], [other]) => (one < other ? -1 : 1)));
}

function writeFigure(figure: Figure): FigureKeys {
  const { level, wound, suppression, tempo, hits, down, ground, fired, ran, lit, spent, seat } = figure;
  const marks = lean({
    hits: hits.map((hit) =>
      lean({ tokens: hit.tokens, 'low-armour-pen': hit.lowArmourPen, suppression: hit.suppression }),
    ),
    down,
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
  return lean({
    turn: state.turn,
    result: state.result,
    light: state.light ?? DAY,
    figures: record([...state.figures].map(([id, figure]) => [id, writeFigure(figure)])),
    vehicles: record(
      [...state.vehicles].map(([id, { speed, spent }]) => [id, { speed, ...lean({ spent: writeSpent(spent) }) }]),
    ),
    sight: writeSight(state),
  });
}
