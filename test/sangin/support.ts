import type { StateFile } from '../../src/generated/sangin';
import { sangin } from '../../src/systems/sangin';
import type { Event, EventOf } from '../../src/systems/sangin/events';
import { play } from '../support/play';

type Keys = Record<string, unknown>;

export interface Skirmish {
  /** Laid over the cards of A and B (BLUE), and Y and Z (RED), who activate in that order. */
  cards?: Record<string, Keys>;
  campaign?: Keys;
  rules?: Keys;
  figures?: Record<string, Keys>;
  /** By default A and Z see each other at 10". */
  sight?: Keys;
  state?: Keys;
  blue?: Keys;
  red?: Keys;
  /** Both sides play live. */
  live?: boolean;
  rolls?: Record<string, number | number[]>;
  umpire?: Keys;
}

export const SKILLS = { spot: 60, rifle: 50, cqb: 40, 'infantry-weapons': 45, 'crew-served-weapons': 35 };

/** Leaves the suppression meter where the round's events put it, and lets a test shoot without spotting. */
export const BARE = { recovery: 0, 'spot-to-shoot': false };

export function filesOf({
  cards = {},
  ...skirmish
}: Skirmish): Record<'campaign' | 'state' | 'blue' | 'red' | 'umpire', Keys> {
  const card = (id: string, side: string, initiative: number): Keys => ({
    side,
    initiative,
    skills: SKILLS,
    weapons: ['assault-rifle'],
    ...cards[id],
  });
  const figures = {
    ...cards,
    A: card('A', 'blue', 40),
    B: card('B', 'blue', 30),
    Y: card('Y', 'red', 20),
    Z: card('Z', 'red', 10),
  };
  const { rules = {}, sight = { A: { Z: 10 } }, blue = {}, red = {}, rolls = {} } = skirmish;
  const { A, B, Y, Z, ...extra } = figures;
  return {
    campaign: {
      format: 3,
      system: 'sangin',
      seed: 'test',
      'first-state': 'exact',
      figures: { A, B, Y, Z, ...extra },
      rules,
      ...skirmish.campaign,
    },
    state: { turn: 1, figures: skirmish.figures ?? {}, sight, ...skirmish.state },
    blue: { turn: 1, activations: blue, live: skirmish.live },
    red: { turn: 1, activations: red, live: skirmish.live },
    umpire: { rolls, ...skirmish.umpire },
  };
}

export type Played = ReturnType<typeof play> & {
  of<Type extends Event['type']>(type: Type): EventOf<Type>[];
  figure(id: string): NonNullable<StateFile['figures']>[string];
  /** The total that the named roll had to meet. */
  chance(roll: string): number | undefined;
  skipped: string[];
  file: StateFile;
};

export function playFiles(files: Record<keyof ReturnType<typeof filesOf>, Keys | string>): Played {
  const played = play(sangin, files);
  const events = played.events as Event[];
  const file = played.state as StateFile;
  const of = <Type extends Event['type']>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  return {
    ...played,
    file,
    of,
    figure: (id) => file.figures?.[id] ?? {},
    chance: (roll) =>
      events.flatMap((event) => ('check' in event && event.check.name === roll ? event.check.chance : []))[0],
    skipped: of('skipped').map((event) => event.reason),
  };
}

export function fight(skirmish: Skirmish): Played {
  return playFiles(filesOf(skirmish));
}

/** Z activates before A, so that what A does to Z is still on Z's card when the round ends. */
export function fightLast(skirmish: Skirmish): Played {
  const cards = { ...skirmish.cards, A: { initiative: 0, ...skirmish.cards?.A } };
  return fight({ ...skirmish, cards, rules: { ...BARE, ...skirmish.rules } });
}
