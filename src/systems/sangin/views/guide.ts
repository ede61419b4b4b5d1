import type { Lesson } from '../../../core/system';
import type { SideOrder } from '../orders/types';
import { actionPoints, copyState, isDetected, known, playsOnLive, postureAt, sideOf } from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { lift } from '../rules/sight';
import type { Side } from '../rules/values';
import type { Position } from '../types';
import { cardLines } from './position';

export function asSeenBy(position: Position, side: Side): Position {
  const state = copyState(position.state);
  for (const [id, figure] of position.state.figures) {
    if (sideOf(position, id) === side || isDetected(figure)) continue;
    lift(state, id);
    state.figures.delete(id);
  }
  return { setup: position.setup, state };
}

export function forces(position: Position, side: Side): string[] {
  const { setup, state } = position;
  const idle = playsOnLive(position, side)
    ? 'You go on playing live, unless you send other orders.'
    : 'One with no actions holds still, unless you write PLAY LIVE.';
  return [
    `Round ${state.turn}. Your figures are numbered in initiative order. ${idle}`,
    ...initiativeOrder(position).flatMap(({ figure }, index) => {
      if (sideOf(position, figure) !== side) return [];
      const ap = actionPoints(setup.rules, postureAt(known(state.figures, figure).suppression));
      const [first, ...rest] = cardLines(position, figure, ap);
      return [`${index + 1}. ${first}`, ...rest.map((line) => `  ${line}`)];
    }),
    'An enemy that you have not detected is not listed. To look for one, SPOT it by its id.',
  ];
}

const ORDERS: Record<SideOrder['kind'], string> = {
  spot: "Looks for a figure in sight. A pass raises an enemy's spotting meter, and lets you shoot at it.",
  assess: 'Makes a spot check on a figure that was hit, to learn how bad the wound is.',
  aim: 'Helps the next shot of this activation.',
  shoot: 'Fires at an enemy. A hit knocks it down and leaves injury tokens.',
  'area-fire': 'Fires at a place without spotting: a Blast lands there, and bullets suppress those who are there.',
  reload: 'Fills a weapon again.',
  cqb: 'Attacks an enemy within reach.',
  move: 'Walks to a place that you describe, perhaps with a casualty.',
  run: 'Makes the figure easier to spot and harder to hit.',
  stance: "Takes one of the campaign's stances, until the figure moves.",
  recover: 'Sheds some suppression.',
  tempo: 'Turns 1 Tempo into more action points.',
  hide: 'Makes an unseen figure Hidden, and so much harder to spot.',
  'blend-in': 'Makes an unseen figure Covert, which lasts while it moves.',
  mount: 'Takes a seat in a halted vehicle.',
  dismount: 'Leaves a halted vehicle.',
  drive: "Changes the vehicle's speed and says where it goes.",
  hold: 'Leaves the remaining action points unspent.',
  live: 'Lets you play at the table.',
  surrender: 'Gives up the fight.',
};

export function lesson(position: Position, side: Side): Lesson {
  const { rules } = position.setup;
  const seesEnemy = [...position.state.figures].some(
    ([id, figure]) => sideOf(position, id) !== side && isDetected(figure),
  );
  const last = rules['last-round'];
  return {
    aim: [
      rules['last-standing']
        ? 'You win when the enemy has nobody left to activate.'
        : 'You win if the enemy surrenders.',
      ...(last > 0 ? [`After round ${last}, the force with fewer figures out of action wins.`] : []),
    ],
    turn: [
      `Figures activate one at a time by initiative, and each has ${rules['action-points']} action points to spend.`,
      "A check passes on a d100 at or under the figure's skill, with its modifiers.",
      'Fire suppresses its target, which then spots and shoots worse, and in the end is Pinned.',
    ],
    orders: ORDERS,
    basics: seesEnemy ? ['spot', 'shoot', 'move'] : ['move', 'stance'],
  };
}
