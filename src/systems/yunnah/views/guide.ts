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
    ...rosterOf(state, side).map((unit) => {
      const label = unitLabel(setup, unit.id);
      const lead = label === unit.model.name ? '' : `${label}: `;
      return `${lead}${modelLine(unit.model)}, skills ${skillsText(unit.model, skillsOf(setup, unit))}, ${status(unit)}`;
    }),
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
      recon: "Sends a fast unit to see a target's guards. You choose your attack after its report.",
      'ask-informant': "Learns a target's guards. You choose your attack after the report.",
      attack: 'Strikes one target. If it has no guards, it falls without a battle.',
      train: 'Raises infantry platoons, which can take the Palace and sabotage.',
      sabotage: "Tries to wreck the Garrison's repairs.",
      'no-sabotage': "Leaves the Garrison's repairs alone.",
      'if-hunted': 'Says beforehand whether you stand or run.',
      artillery: 'Calls your battery to help.',
      'no-artillery': 'Keeps your battery silent.',
      leave: 'Takes your force off the world.',
      deploy: 'Posts units to guard a target.',
      'same-deployment': "Saves writing last week's posts again.",
      reserve: 'Takes units off their posts.',
      'pay-informant': 'Tries to learn where the Rebels will strike.',
      hide: 'Chooses the units for an ambush.',
      park: 'Keeps guards off the board as artillery.',
      'if-attacked': 'Says beforehand whether you fight in your base or in the field.',
      'search-and-destroy': 'Hunts the Rebels. They gain much initiative if they win.',
      'cull-the-unrest': 'Turns your force on the town.',
      'emergency-evacuation': 'Tries to end the campaign.',
      force: 'Lets you keep some units at home.',
      rebuild: 'Repairs a target.',
      buy: 'Adds units. The Rebels can buy only while the Starport is destroyed.',
      surrender: 'Concedes the game to the other side.',
    } satisfies Record<Order['kind'], string>,
    basics: ['attack', 'if-hunted', 'deploy', 'deploy', 'if-attacked'],
  };
}
