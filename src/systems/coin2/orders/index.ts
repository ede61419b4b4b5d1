import type { OrangeFile, RedFile } from '../../../generated/coin2';
import type { OperationKind } from '../events';
import { bitOf, changeRp, type Turn } from '../rules/turn';
import { ofSide, type Side } from '../rules/values';
import type { Operation } from './operation';
import { ambush } from './orange/ambush';
import { liberate } from './orange/liberate';
import { march as orangeMarch } from './orange/march';
import { offensive } from './orange/offensive';
import { rally } from './orange/rally';
import { reinforce } from './orange/reinforce';
import { tax } from './orange/tax';
import { pass, passIncome } from './pass';
import { airLift } from './red/air-lift';
import { airstrike } from './red/airstrike';
import { assault } from './red/assault';
import { convoy } from './red/convoy';
import { logistics } from './red/logistics';
import { march as redMarch } from './red/march';
import { replenish } from './red/replenish';
import { routeClearance } from './red/route-clearance';
import { sortie } from './red/sortie';
import { suppress } from './red/suppress';
import { sweep } from './red/sweep';
import { type OrangeOrder, type OrangeOrderOf, orderName, PASS, type RedOrder, type RedOrderOf } from './types';

/** What an entry of a file's `operations` can name: one of the schema's bare words, or one of its keys. */
type NamedBy<Entry> = Entry extends string ? (string extends Entry ? never : Entry) : keyof Entry;

/** An operation that only the schema or only the code knows does not compile. */
type InSchema<File extends RedFile | OrangeFile> = Record<NamedBy<NonNullable<File['operations']>[number]>, unknown>;

export const RED_OPERATIONS: { [Kind in RedOrder['kind']]: Operation<RedOrderOf<Kind>> } = {
  suppress,
  march: redMarch,
  'air-lift': airLift,
  airstrike,
  'route-clearance': routeClearance,
  sortie,
  sweep,
  assault,
  convoy,
  replenish,
  logistics,
  pass,
} satisfies InSchema<RedFile>;

export const ORANGE_OPERATIONS: { [Kind in OrangeOrder['kind']]: Operation<OrangeOrderOf<Kind>> } = {
  rally,
  reinforce,
  liberate,
  march: orangeMarch,
  offensive,
  ambush,
  tax,
  pass,
} satisfies InSchema<OrangeFile>;

export function operationOf(side: Side, { kind }: { kind: OperationKind }): Operation<RedOrder | OrangeOrder> {
  const operations: Record<string, Operation<RedOrder | OrangeOrder>> = side === 'red'
    ? RED_OPERATIONS
    : ORANGE_OPERATIONS;
  return operations[kind];
}

/** Carries out one side's order for a phase. One of which nothing runs is a paid PASS (A7, C1). */
export function carryOut(turn: Turn, side: Side, phase: number): void {
  turn.side = side;
  turn.phase = phase;
  const order = ofSide(turn.orders, side).operations[phase - 1] ?? PASS;
  turn.log?.push({ type: 'order', order: orderName(side, phase), side, phase, operation: order.kind });
  if (order !== PASS && operationOf(side, order).run(turn, order)) {
    turn.ran |= bitOf(side, phase);
    return;
  }
  turn.log?.push({ type: 'passed', order: orderName(side, phase), failed: order.kind !== 'pass' });
  changeRp(turn, side, passIncome(turn), 'pass');
}
