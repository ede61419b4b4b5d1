/** Sides whose pieces are shared out among several players, who each send their own orders into the side's one file. */
import type { OrdersBase } from '../core/files';
import { fold, Names } from '../core/names';
import type { Order } from '../core/orders/form';
import { isHoldOfRest } from '../core/orders/hold';
import { listOrders } from '../core/orders/read';
import { IGNORE_PROBLEMS, refuse } from '../core/problems';
import type { System } from '../core/system';
import type { Position } from '../core/turn';
import { listed } from '../core/words';

/** A side in a position. */
export interface Team {
  system: System;
  position: Position;
  side: string;
}

/** A side's orders as its file holds them. With `players`, they came one player at a time, from those so far. */
export interface TeamOrders {
  orders: readonly Order[];
  word?: string;
  players?: readonly string[];
}

const WORD_JOIN = ' + ';

/** The pieces of each player, and under the side's own name those that have none, which its headquarters orders. */
export function commandsOf({ system, position, side }: Team): Map<string, string[]> {
  const commands = new Map<string, string[]>();
  for (const [piece, typed] of system.players?.byPiece(position, side) ?? []) {
    const name = typed?.trim() || system.sideName(side);
    const player = [...commands.keys()].find((known) => fold(known) === fold(name)) ?? name;
    commands.set(player, [...(commands.get(player) ?? []), piece]);
  }
  return commands;
}

export function playersOf(team: Team): string[] {
  return [...commandsOf(team).keys()].filter((name) => name !== team.system.sideName(team.side));
}

/** The players who have sent nothing yet, if the side's orders are coming one player at a time. */
export function awaitedPlayers(team: Team, { players }: Pick<TeamOrders, 'players'> = {}): string[] {
  return players ? playersOf(team).filter((player) => !players.map(fold).includes(fold(player))) : [];
}

/** A player, or the side's headquarters, by a name as it was typed. */
export function findPlayer(team: Team, typed: string): string {
  const { system, side } = team;
  if (!system.players) refuse(`In ${system.title} a side's orders come in one message. Leave --player out.`);
  const headquarters = system.sideName(side);
  const names = new Names<string>(`player of ${headquarters} called`);
  for (const player of playersOf(team)) names.add(player, player, player);
  names.add(headquarters, 'HQ', headquarters);
  return names.find(typed) ?? refuse(names.whyNot(typed));
}

function ownerOf(team: Team, order: Order): string {
  const piece = team.system.players?.pieceOf(order);
  const command = piece === undefined ? undefined : [...commandsOf(team)].find(([, pieces]) => pieces.includes(piece));
  return command?.[0] ?? team.system.sideName(team.side);
}

/** Of some orders, those that one player could send: the first one's. */
export function ofOnePlayer(team: Team, orders: readonly Order[]): Order[] {
  return orders.filter((order) => ownerOf(team, order) === ownerOf(team, orders[0]));
}

/** Those who have an order among these. "Everyone else holds" is nobody's. */
function sendersOf(team: Team, orders: readonly Order[]): string[] {
  return [...new Set(orders.filter((order) => !isHoldOfRest(order)).map((order) => ownerOf(team, order)))];
}

export function readTeamOrders({ system, position, side }: Team, file: OrdersBase | undefined): TeamOrders {
  const orders = file ? [...listOrders(system.orders, position, side, file, IGNORE_PROBLEMS).keys()] : [];
  return { orders, word: file?.word?.toString(), players: file?.players };
}

/** Why a player cannot give these orders: a sentence for each piece that is another's. */
export function ordersBeyondCommand(team: Team, player: string, orders: readonly Order[]): string[] {
  const own = commandsOf(team).get(player) ?? [];
  const reasons = orders.flatMap((order) => {
    const [owner, piece] = [ownerOf(team, order), team.system.players?.pieceOf(order)];
    if (owner === player || isHoldOfRest(order)) return [];
    if (piece === undefined) return `Only ${owner} can give an order for the whole side.`;
    return `${piece} takes its orders from ${owner}.${own.length > 0 ? ` ${player} commands ${listed(own)}.` : ''}`;
  });
  return [...new Set(reasons)];
}

/** The players whose orders would be lost if a message that names no sender took the place of all the `earlier` ones. */
export function playersOverruled(team: Team, earlier: TeamOrders, orders: readonly Order[]): string[] {
  if (earlier.players) return [...earlier.players];
  if (playersOf(team).length < 2) return [];
  const senders = sendersOf(team, orders);
  return sendersOf(team, earlier.orders).filter((player) => !senders.includes(player));
}

/** A side's orders with one player's replaced. They keep their place, since the earlier of two rival orders wins. */
export function withPlayerOrders(team: Team, earlier: TeamOrders, player: string, sent: TeamOrders): TeamOrders {
  const isOwn = (order: Order): boolean => !isHoldOfRest(order) && ownerOf(team, order) === player;
  const first = earlier.orders.findIndex(isOwn);
  const others = earlier.orders.filter((order) => !isOwn(order));
  const hasWholeSide = earlier.orders.some(isHoldOfRest);
  const before = earlier.players ?? (hasWholeSide ? playersOf(team) : sendersOf(team, earlier.orders));
  // Every word that was sent is mixed into the dice, so that no player need trust another.
  const words = new Set([...(earlier.word?.split(WORD_JOIN) ?? []), ...(sent.word?.split(WORD_JOIN) ?? [])]);
  return {
    orders: others.toSpliced(first < 0 ? others.length : first, 0, ...sent.orders.filter(isOwn)),
    word: [...words].join(WORD_JOIN) || undefined,
    players: [...new Set([...before, player])],
  };
}
