import { type Path, refuseEntry } from '../../../../core/problems';
import { listed } from '../../../../core/words';
import { operationOf } from '../../orders';
import { operationTitle, PASS, phaseOfOrder, sideOfOrder } from '../../orders/types';
import type { Umpire } from '../../types';
import { traitsOf } from '../battles/kinds';
import type { Redeployer } from '../redeployment';
import type { Battle, Turn } from '../turn';
import { isPropagandaDue, SIDES, type Side } from '../values';
import type { Mode } from './plan';

/** An attack may come to nothing, but to name any other order is a slip, which would have the real battle simulated. */
function refuseIfPeaceful({ orders }: Turn, name: string, path: Path, choices: string): void {
  const side = sideOfOrder(name);
  const order = orders[side].operations[phaseOfOrder(name) - 1] ?? PASS;
  if (operationOf(side, order).attacks) return;
  const cause = `Order ${name} is ${operationTitle(order.kind)}, which starts no battle.`;
  refuseEntry(path, `${cause} ${choices} Correct or remove the name.`);
}

/** After phase 4: refuses the umpire's entries that this turn has no use for. */
export function checkChoices(turn: Turn, umpire: Umpire, plan: ReadonlyMap<Battle, Mode>): void {
  const modes = new Map([...plan].map(([{ name }, mode]) => [name, mode]));
  const choices = modes.size > 0 ? `This turn has ${listed([...modes.keys()])}.` : 'This turn has no battle.';
  for (const side of SIDES) {
    const pick = umpire.picks[side] ?? 'none';
    if (pick !== 'none' && !modes.has(pick))
      refuseEntry(['picks', side], `There is no battle ${pick} to pick. ${choices}`);
    if (umpire.redeploy[side]?.size && !isPropagandaDue(turn.rules, turn.state.turn)) {
      refuseEntry(['redeploy', side], 'No Propaganda Turn follows this turn, so nobody redeploys. Remove the entry.');
    }
  }
  for (const [name, { seen, mode, path }] of umpire.battles) {
    if (modes.has(name)) continue;
    if (seen) refuseEntry(path, `There is no battle ${name}, so it cannot have a result. ${choices}`);
    if (mode === 'simulated') continue;
    refuseIfPeaceful(turn, name, path, choices);
    turn.log?.push({ type: 'no-battle', battle: name });
  }
  for (const [name, { path }] of umpire.forces) {
    refuseIfPeaceful(turn, name, path, choices);
    if (modes.get(name) !== 'simulated') continue;
    refuseEntry(path, `Battle ${name} is simulated, so all its forces fight. Mark it "manual", or remove the entry.`);
  }
  for (const [space, { at }] of umpire.commit) {
    if (turn.battles.some((battle) => traitsOf(battle).attacker === 'red' && battle.space === space)) continue;
    const { name } = turn.setup.spaces[space];
    refuseEntry(at, `RED does not assault ${name}, so no IF can join a defence there. Correct or remove the entry.`);
  }
}

/** Sealed orders cannot know who will have to move, but a choice in mid-turn does, and can be asked for again. */
export function checkRedeploy({ setup }: Turn, umpire: Umpire, side: Side, movers: readonly Redeployer[]): void {
  const name = (space: number): string => setup.spaces[space].name;
  const who = (key: number): string => (side === 'red' ? setup.units[key].id : `the IFs from ${name(key)}`);
  for (const [key, { to, at }] of umpire.redeploy[side] ?? []) {
    const mover = movers.find((one) => one.key === key);
    if (!mover) {
      const others = movers.length > 0 ? `Only ${listed(movers.map((one) => who(one.key)))} can.` : 'Nobody does.';
      refuseEntry(at, `This turn ${who(key)} cannot redeploy. ${others} Correct or remove the entry.`);
    }
    if (mover.choices.includes(to)) continue;
    const rule =
      side === 'red'
        ? 'an adjacent province with a Convoy'
        : 'a sanctuary, or a province with a Base under ORANGE control';
    refuseEntry(at, `${name(to)} is not ${rule}. Send ${who(key)} to ${listed(mover.choices.map(name), 'or')}.`);
  }
}
