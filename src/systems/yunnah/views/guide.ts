import type { Lesson } from '../../../core/system';
import type { Side } from '../events';
import { isReady, rosterOf, skillsOf } from '../rules/position';
import { arrivalOf } from '../rules/reinforcements';
import { INSURRECTION, SITES, TARGETS } from '../rules/values';
import type { Order, Position, Unit } from '../types';
import { condition, readiness, standings } from './position';
import { modelLine, skillsText } from './sheets';
import { credits, targetName, unitLabel } from './words';

/** It is the side's own, so the Garrison alone is shown its posts. */
export function forces(position: Position, side: Side): string[] {
  const { setup, state } = position;
  const status = (unit: Unit): string => {
    if (side === 'rebels' || !isReady(unit)) return readiness(unit);
    const post = unit.post ? `last posted at ${targetName(unit.post)}, ` : '';
    return `${post}Elastic Defense turn ${arrivalOf(position, unit).turn}`;
  };
  return [
    `${standings(position)} You have ${credits(state[side].credits)}.`,
    ...rosterOf(state, side).map(
      (unit) =>
        `${unitLabel(setup, unit.id)}: ${modelLine(unit.model)}, skills ${skillsText(unit.model, skillsOf(setup, unit))}, ${status(unit)}`,
    ),
    ...SITES.map((site) => `${TARGETS[site].name}: ${condition(position, site)}`),
  ];
}

export function lesson(): Lesson {
  return {
    aim: [
      `The Rebels win by holding the Palace with infantry for ${INSURRECTION.turns} turns of a battle. It takes ${INSURRECTION.initiative} initiative to try.`,
      'The Garrison wins by driving the Rebels off Yunnah. Either side wins if the other has no force left.',
    ],
    turn: [
      'The Garrison posts its guards in secret. While their initiative is above 0, the Rebels choose a target and strike.',
      'At 0 or less, the Garrison may launch an operation instead.',
      'Battles are played at the table. Beaten units and destroyed targets move the initiative.',
      'In a week without fighting, the Garrison may rebuild and the Rebels may train. Both sides then buy equipment.',
    ],
    orders: {
      recon: "Send a fast unit to see a target's guards. You choose your attack after its report.",
      'ask-informant': "Pay to learn a target's guards. You choose your attack after the report.",
      attack: 'Strike one target. If it has no guards, it falls without a battle.',
      train: 'Raise infantry platoons, which can take the Palace and sabotage.',
      sabotage: 'Give up platoons to wreck the work, should the Garrison rebuild a target.',
      'no-sabotage': 'Say beforehand that you will not sabotage.',
      'if-hunted': 'Say beforehand whether you fight or flee from Search and Destroy.',
      artillery: 'Say beforehand that you call your battery against an operation.',
      'no-artillery': 'Say beforehand that you do not call your battery against an operation.',
      leave: 'Leave the world, and lose the campaign.',
      deploy: 'Post units to guard a target. The others reach its battle late.',
      'same-deployment': "Keep last week's posts.",
      reserve: 'Take units off their posts.',
      'pay-informant': 'Pay for a chance to have extra units hidden at the target that is struck.',
      hide: 'Say which units should hide if the informant delivers.',
      park: 'Keep guards off the board as artillery when another target is struck.',
      'if-attacked': 'Say beforehand whether you meet an attack on the Garrison in your base or in the field.',
      'search-and-destroy': 'Hunt the Rebels for their cargo. They gain much initiative if they win.',
      'cull-the-unrest': 'Destroy buildings, which costs the Rebels initiative.',
      'emergency-evacuation': 'Drive beaten Rebels off the world, which ends the campaign.',
      force: 'Say which units go on the operation.',
      rebuild: 'Repair a target, at the price of giving the Rebels initiative.',
      buy: 'Buy units. The Rebels can do so only while the Starport is destroyed.',
      surrender: 'Give up the campaign.',
    } satisfies Record<Order['kind'], string>,
    basics: ['attack', 'if-hunted', 'deploy', 'deploy', 'if-attacked'],
  };
}
