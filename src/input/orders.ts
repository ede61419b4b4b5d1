import { isRecord } from '../core/collections';
import type { OrdersBase } from '../core/files';
import { fingerprint } from '../core/fingerprint';
import type { Format } from '../core/format';
import { listOrders, readOrders as ordersIn } from '../core/orders/read';
import { surrender } from '../core/orders/surrender';
import type { Path, Problems } from '../core/problems';
import { IGNORE_PROBLEMS } from '../core/problems';
import { opponentIn } from '../core/sides';
import type { System } from '../core/system';
import type { Position, SideOrders } from '../core/turn';
import { ProblemList } from './problem-list';
import type { Source } from './source';
import { branch } from './yaml/conform';
import { errorsIn, validate } from './yaml/validate';

export interface ReadOrders {
  file: OrdersBase;
  /** In the engine's form. */
  orders: SideOrders;
}

/**
 * Removes the invalid parts of a file, so that misspelt names in the rest are reported in the same run. The returned
 * `problems` maps paths back to the original.
 */
function withoutRefusedParts<File>(
  source: Source,
  format: Format<File>,
  problems: Problems,
): [File, Problems] | undefined {
  const data = source.conformed(format, IGNORE_PROBLEMS);
  if (!isRecord(data)) return undefined;
  const refused = new Set<string>();
  validate(data, format, {
    add: ([key, index]) => refused.add(typeof index === 'number' ? `${key}/${index}` : `${key}`),
  });
  const kept = new Map<string | number, number[]>();
  for (const [key, value] of Object.entries(data)) {
    if (refused.has(key)) delete data[key];
    else if (Array.isArray(value)) {
      const most = branch(format.schema.properties?.[key] ?? {}, 'array')?.maxItems;
      const indexes = [...value.keys()].slice(0, most).filter((index) => !refused.has(`${key}/${index}`));
      kept.set(key, indexes);
      data[key] = indexes.map((index) => value[index]);
    }
  }
  const original = (path: Path): Path =>
    typeof path[1] === 'number' ? path.with(1, kept.get(path[0])?.[path[1]] ?? path[1]) : path;
  return format.validate(data) ? [data, { add: (path, message) => problems.add(original(path), message) }] : undefined;
}

function refuseOtherSides(system: System, side: string, source: Source): void {
  const other = opponentIn(system.sides)(side);
  const fits = (format: Format<unknown>): boolean => format.validate(source.conformed(format, IGNORE_PROBLEMS));
  const { orders } = system.files.formats;
  const own = source.conformed(orders[side], IGNORE_PROBLEMS);
  // Orders that only lack a key, such as a list of passes, could be either side's.
  const onlyLacking = errorsIn(own, orders[side]).every(({ keyword }) => keyword === 'required');
  if (onlyLacking || !fits(orders[other])) return;
  const [ours, theirs] = [system.sideName(side), system.sideName(other)];
  source.refuse([], `These read as orders for ${theirs}, in the file of ${ours}. Save them as ${other}.yaml.`);
}

export function surrenders(system: System, position: Position, side: string, file: OrdersBase | undefined): boolean {
  const orders = file ? listOrders(system.orders, position, side, file, IGNORE_PROBLEMS).keys() : [];
  return [...orders].some(({ kind }) => kind === surrender.kind);
}

const MARK = /^# Template ([0-9a-f]{8})\b/m;

export const UNEDITED =
  'This is the template as coin printed it, and so not orders. Change it, or delete the line "# Template" to give these very orders.';

/** The checksum that a template carries, which shows whether anyone has edited its orders. */
export function templateMark(system: System, side: string, source: Source): string {
  return fingerprint(JSON.stringify(source.conformed(system.files.formats.orders[side], IGNORE_PROBLEMS)));
}

export function isUneditedTemplate(system: System, side: string, source: Source): boolean {
  const mark = MARK.exec(source.text)?.[1];
  return mark !== undefined && mark === templateMark(system, side, source);
}

/** One side's order file. Without a position, only its form is checked. Returns nothing if it has problems. */
export function readOrders(
  system: System,
  side: string,
  source: Source,
  turn: number,
  position: Position | undefined,
  allProblems: ProblemList,
): ReadOrders | undefined {
  const format = system.files.formats.orders[side];
  const countBefore = allProblems.count;
  const whole = new ProblemList().attempt(() => source.read(format));
  if (!whole) {
    const isOwn = allProblems.attempt(() => {
      if (source.isEmpty) source.refuse([], 'This order file is empty. Fill it in; `coin orders` prints a template.');
      if (!format.validate(source.conformed(format, IGNORE_PROBLEMS))) refuseOtherSides(system, side, source);
      return true;
    });
    if (!isOwn) return undefined;
    allProblems.attempt(() => source.read(format));
  }
  const [file, problems] = whole
    ? [whole, source.problems(allProblems)]
    : (withoutRefusedParts(source, format, source.problems(allProblems)) ?? []);
  if (!file || !problems) return undefined;
  if (file.turn !== turn) {
    const age = file.turn < turn ? 'Stale orders are never played' : 'They are not due yet';
    problems.add(
      ['turn'],
      `These orders are for turn ${file.turn}, but this is turn ${turn}. ${age}: ask for this turn's.`,
    );
  }
  const orders = position && ordersIn(system.orders, position, side, file, problems);
  return orders && allProblems.count === countBefore ? { file, orders } : undefined;
}
