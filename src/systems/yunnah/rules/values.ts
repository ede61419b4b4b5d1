import type { Side, Site, Skills, Tank, WeightClass } from '../events';
import type { Crew, Model, Rules, Weapon } from '../types';

export const SIDES = ['rebels', 'garrison'] as const satisfies readonly Side[];

/** The names of a week's battles begin with one of these. */
export const FIRST_STRIKE = 'strike-1';
export const OPERATION = 'operation';
/** In a list of units it stands for every one, so no unit may have this name. */
export const ALL = 'all';

/** The keys of a battle's result that list units. */
export const UNIT_LISTS = ['damaged', 'withdrawn', 'destroyed', 'captured', 'salvage', 'left-behind'] as const;

/** `size` is CF. The Mines are counted in buildings, whose number is a house ruling. */
export const TARGETS: Readonly<Record<Site, { name: string; size: number; initiative: number }>> = {
  starport: { name: 'Starport', size: 500, initiative: 2 },
  'geothermal-plant': { name: 'Geothermal Plant', size: 300, initiative: 2 },
  'pr-building': { name: 'PR Building', size: 100, initiative: 2 },
  mines: { name: 'Mines', size: 50, initiative: 0 },
  palace: { name: 'Palace', size: 400, initiative: 0 },
};

export const SITES = Object.keys(TARGETS) as Site[];

/** The heaviest unit of each class, lightest class first. */
export const WEIGHT_CLASSES: readonly (readonly [WeightClass, number])[] = [
  ['light', 35],
  ['medium', 55],
  ['heavy', 75],
  ['assault', Number.POSITIVE_INFINITY],
];

export const INITIATIVE = { start: 3, perClass: 0.5, perk: 1, losingFace: 1, sabotage: 1 };
/** BattleTech's usual skills for a green, a regular and a veteran crew. */
export const CREW_SKILLS: Readonly<Record<Crew, Skills>> = {
  green: { gunnery: 5, piloting: 6 },
  regular: { gunnery: 4, piloting: 5 },
  experienced: { gunnery: 3, piloting: 4 },
};
export const PLATOON_GUNNERY = 5;
export const INFORMANT_FEE = 100_000;
export const MINE_BOUNTY = 100_000;
export const RECON = { mp: 6, needs: 6 };
export const LOYALTY = { needs: 3, always: 6 };
export const SABOTAGE_NEEDS = 4;
export const MOST_ATTEMPTS = 20;
export const TRAINING = { free: 1, prBonus: 1, platoon: 10_000, weapons: 30_000 };
export const UPRISING_BONUS = 1;
export const ELASTIC = { base: 10, slow: 2, jump: 1, blackout: 1, aerospaceTurn: 1 };
export const PARK_SHEETS = 6;
export const SUPPORT = { from: 11, fromAtBase: 1, behemothsFrom: 16, needs: 6 };
export const ALERT = { elastic: 5, shutdown: 6, wakes: 8 };
export const INSURRECTION = { initiative: 7, turns: 5 };
export const SEARCH = { won: 4, withdrew: -1 };
export const CULL = { cf: 30, perBuilding: -1 };
export const EVACUATION_INITIATIVE = -5;

export const TANKS: Readonly<Record<Tank, Model>> = {
  po: { id: 'po', name: 'Po Heavy Tank', type: 'vehicle', tons: 60, mp: 4 },
  behemoth: { id: 'behemoth', name: 'Behemoth', type: 'vehicle', tons: 100, mp: 2 },
};

function platoon(weapon: Weapon, name: string): Model {
  return { id: `${weapon}-platoon`, name: `${name} platoon`, type: 'infantry', tons: 3, mp: 1, weapon };
}

/** Cheapest first, which is the order in which saboteurs are picked. */
export const PLATOONS: Readonly<Record<Weapon, Model>> = {
  rifle: platoon('rifle', 'Rifle'),
  mg: platoon('mg', 'MG'),
  srm: platoon('srm', 'SRM'),
  lrm: platoon('lrm', 'LRM'),
};

/** The house rulings, as they stand unless a campaign changes them. */
export const DEFAULT_RULES: Rules = {
  'class-scoring': 'by-class',
  'own-losses': 'withdrawn',
  'destroyed-scores': true,
  'infantry-scores': false,
  overspend: true,
  'ask-artillery': true,
  'standing-deployment': true,
  'secret-posts': true,
  'recon-shows': 'target',
  'jump-bonus': true,
  'park-reserves': false,
  'support-rolled-to': 30,
  'support-in-operations': true,
  'informant-must-succeed': true,
  'informant-lasts': false,
  'informant-guards-empty': true,
  'hidden-half': 'down',
  'stand-up-stakes': false,
  'withdrawn-go-on': false,
  'mine-buildings': 6,
  'damage-lasts': true,
  'empty-palace': 'battle',
  'ruined-palace': 'mission-fails',
  'undefended-is-combat': true,
  'rebuild-delay': 0,
  'most-recruits': 4,
  'uprising-stays': false,
  'repair-weeks': 0,
  'salvage-weeks': 2,
  'import-weeks': 2,
  'crew-cost': 50_000,
  'rebel-income': 0,
  'garrison-income': 0,
  'evacuation-threshold': 'or-worse',
  'dropship-tons': 400,
  'dropship-cost': 100_000,
  inoperable: 'destroyed',
  'rebels-fight-on': false,
};
