/**
 * What the doctrines set store by: worths in about SP, and factors on them. The numbers were fitted by playing games
 * on Altar Valley and on random maps. The balance of the `balanced` scenario depends on them: see docs/lab.md.
 */
export const RED = {
  rp: 0.25,
  /** An RP that upkeep needs. */
  upkeepRp: 2.2,
  /** How much of the reserves' upkeep is set aside. */
  reserveUpkeep: 0.38,
  /** SP of reserves kept ACTIVE: a fixed number, and so many for each SP that the provinces lack. */
  reserveSp: 28,
  reservePerLack: 1.9,
  province: 7.6,
  population: 0.76,
  opposedPopulation: 6.4,
  suppression: 1.3,
  /** SP that a garrison adds under OPPOSE, and then for each Base. */
  margin: 2.3,
  marginPerBase: 6.1,
  /** The share of the army beyond which a province is not worth holding. */
  hopeless: 0.6,
  control: 0.74,
  reinforcement: 0.45,
  onward: 0.28,
  flyer: 1.1,
  kill: 1,
  lastIf: 2.2,
  base: 7.1,
  spLost: 1.2,
  bombing: 1.3,
  anger: 0.93,
  sweep: 0.46,
  road: 0.91,
  economy: 2.5,
  convoy: 12,
  newConvoy: 17,
  /** For each SP with a Convoy, or next to one, at a Redeployment. */
  supplied: 0.28,
  nearSupply: 0.093,
  restored: 0.95,
  /** For each RP of LOGISTICS, and in the last phase. */
  income: 0.42,
  lastIncome: 5.9,
};

export const ORANGE = {
  rp: 0.84,
  /** An RP of TAX with an empty purse, and what each RP in hand leaves of that. */
  income: 4.9,
  satiety: 0.85,
  province: 6.2,
  population: 12,
  base: 8.7,
  secondBase: 3.3,
  basePerPopulation: 1.9,
  basePerIf: 0.99,
  /** A Base where RED is the stronger, and one left for a phase without a guard. */
  outweighed: 0.65,
  unguarded: 0.28,
  recruit: 4.2,
  recruitPerBase: 0.75,
  recruitAbroad: 0.58,
  /** Recruiting where RED stands. */
  contested: 1.7,
  reinforced: 0.33,
  reinforcedInContact: 0.38,
  convoy: 10,
  /** An SP that RED loses, which also lowers the meter. */
  spKilled: 2.1,
  ifLost: 0.48,
  /** What is left of a battle's gain for each one before it in the space. */
  repeat: 0.71,
  prey: 3.9,
  conquest: 1.3,
  /** Of a province that is OPPOSE and not RED's. */
  safeConquest: 0.2,
  baseRelieved: 2.6,
  /** A march brings this many SP for each of RED's, and this many more. */
  superiority: 3.2,
  surplus: 20,
  onward: 0.57,
  /** For each SP that a march exposes. */
  exposure: 0.046,
  sabotage: 0.81,
};
