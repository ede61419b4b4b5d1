import { record } from '../../../core/record';
import type { Position } from '../../../core/turn';
import type { OrangeFile, RedFile } from '../../../generated/coin2';
import {
  ALL,
  type OrangeOrder,
  type OrangeOrders,
  type Redeployment,
  type RedOrder,
  type RedOrders,
} from '../orders/types';
import { namedGroup } from '../rules/movement';
import { NONE, type Setup, unitIds } from '../rules/setup';
import { convoyId } from '../rules/state';
import type { Coin2 } from '../types';

type Written<File extends RedFile | OrangeFile> = NonNullable<File['operations']>[number];

/** Orders as their file would hold them. */
export function writeOrders({ setup, state }: Position<Coin2>, orders: RedOrders | OrangeOrders): RedFile | OrangeFile {
  const common = { turn: state.turn };
  const surrender = orders.surrender || undefined;
  if ('activate' in orders) {
    const { activate } = orders;
    return {
      ...common,
      operations: orders.operations.map((order) => redOperation(setup, order)),
      activate: typeof activate === 'string' ? [activate] : (unlessEmpty(unitIds(setup, activate)) ?? ['none']),
      redeploy: destinations(setup, setup.units, orders.redeploy),
      surrender,
    };
  }
  const commit = [...(orders.commit ?? [])].flatMap(([space, count]) =>
    count === 'later' ? [] : [[setup.spaces[space].id, count === ALL ? 'all' : count] as const],
  );
  return {
    ...common,
    operations: orders.operations.map((order) => orangeOperation(setup, order)),
    commit: commit.length > 0 ? record(commit) : undefined,
    redeploy: destinations(setup, setup.spaces, orders.redeploy),
    surrender,
  };
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function destinations(
  setup: Setup,
  movers: readonly { id: string }[],
  choices: Redeployment | undefined,
): Record<string, string> | undefined {
  if (choices === undefined || choices === 'later') return undefined;
  const entries = [...choices].map(([mover, to]) => [movers[mover].id, setup.spaces[to].id] as const);
  return entries.length > 0 ? record(entries) : undefined;
}

function redOperation(setup: Setup, order: RedOrder): Written<RedFile> {
  const id = (space: number): string => setup.spaces[space].id;
  switch (order.kind) {
    case 'suppress':
    case 'sweep':
      return { [order.kind]: order.spaces.map(id) };
    case 'airstrike':
    case 'assault':
      return { [order.kind]: id(order.space) };
    case 'march': {
      const who = order.convoy === NONE ? { units: unitIds(setup, order.units) } : { convoy: convoyId(order.convoy) };
      return { march: { ...who, to: id(order.to), via: unlessEmpty(order.via.map(id)) } };
    }
    case 'air-lift':
      return { 'air-lift': { units: unitIds(setup, order.units), to: id(order.to) } };
    case 'route-clearance':
      return {
        'route-clearance': order.entries.map(({ loc, unit, assault }) => ({
          loc: id(loc),
          unit: setup.units[unit].id,
          assault: assault || undefined,
        })),
      };
    case 'sortie':
      return { sortie: { unit: setup.units[order.unit].id, to: order.to === NONE ? undefined : id(order.to) } };
    case 'replenish': {
      const units = unlessEmpty(unitIds(setup, order.units));
      const convoy = order.convoy === NONE ? undefined : convoyId(order.convoy);
      return { replenish: units || convoy ? { in: id(order.space), units, convoy } : id(order.space) };
    }
    default:
      return order.kind;
  }
}

function orangeOperation(setup: Setup, order: OrangeOrder): Written<OrangeFile> {
  const id = (space: number): string => setup.spaces[space].id;
  switch (order.kind) {
    case 'liberate':
    case 'tax':
      return { [order.kind]: order.spaces.map(id) };
    case 'reinforce':
    case 'offensive':
      return { [order.kind]: id(order.space) };
    case 'rally':
      return {
        rally: order.entries.map(({ space, base, recruits }) => {
          if (base) return { base: id(space) };
          return recruits === ALL ? id(space) : { in: id(space), recruits };
        }),
      };
    case 'march': {
      const from = order.from.map(({ space, group }) => {
        if (typeof group !== 'number') return [id(space), namedGroup(group)] as const;
        return [id(space), group === ALL ? 'all' : group] as const;
      });
      return { march: { to: id(order.to), from: record<(typeof from)[number][1]>(from) } };
    }
    case 'ambush':
      return {
        ambush: { in: id(order.space), target: order.target, with: order.with === ALL ? undefined : order.with },
      };
    default:
      return order.kind;
  }
}
