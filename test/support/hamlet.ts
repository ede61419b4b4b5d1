import { Folder } from './cli';

/** A small invented Coin 2 campaign, for tests of what all systems share. */
export const CAMPAIGN = `format: 1
system: coin2
name: Hamlet
seed: hamlet
spaces:
  camp: {name: Sud Camp, kind: province, population: 1, convoy-entry: true, adjacent: [town, hill]}
  town: {name: Бáзар, kind: province, population: 2, adjacent: [hill]}
  hill: {name: Côte, kind: province, population: 1}
  road: {kind: loc, economy: 1, adjacent: [camp, town]}
  beyond: {kind: sanctuary, adjacent: [hill]}
units:
  1A: {strength: 10}
  1B: {strength: 10}
  V1: {strength: 10, air-assault: true}
`;

export const STATE = `format: 1
turn: 1
meter: 25
red:
  rp: 15
  units:
    1A: {at: camp, sp: 10, status: active}
    1B: {at: camp, sp: 10, status: active}
    V1: {at: camp, sp: 10, status: active}
  convoys:
    C1: {at: camp, depleted: false}
orange:
  rp: 5
spaces:
  town:
    active: {L1: 4}
  hill:
    underground: {L1: 2}
`;

export function orders(turn, red = '', orange = '') {
  const folder = `turn-0${turn}`;
  return {
    [`${folder}/red.yaml`]: `turn: ${turn}\noperations: [${red}]\nactivate: all\n`,
    [`${folder}/orange.yaml`]: `turn: ${turn}\noperations: [${orange}]\n`,
  };
}

/** 1A and 1B march to the town and assault it, as battle red-2. */
export const ATTACK = '{march: {units: [1A, 1B], to: town}}, {assault: town}';

export function hamlet() {
  return Folder.with({ 'campaign.yaml': CAMPAIGN, 'turn-01/state.yaml': STATE });
}

/** Made by `coin new`, in a git repository, then given the hamlet's map. */
export function sealedHamlet() {
  const folder = new Folder();
  folder.git('init', '-q');
  folder.must(0, 'new', '.');
  return folder.write({ 'campaign.yaml': CAMPAIGN.replace('seed: hamlet\n', ''), 'turn-01/state.yaml': STATE });
}

/** Resolves one turn for each of RED's lists of operations, while ORANGE passes. */
export function played(folder, ...redTurns) {
  for (const [index, red] of redTurns.entries()) folder.write(orders(index + 1, red)).must(0, 'resolve');
  return folder;
}

/** MUs at full strength, and every IF of the scenario gone. */
export const RESULT = 'battles:\n  red-2: {units: {1A: 100, 1B: 100}, ifs: {L1: [0, 0, 0, 0]}}\n';
