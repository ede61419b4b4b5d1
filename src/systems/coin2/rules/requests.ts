import { choicesOf, countField, type Field, optional, type Request } from '../../../core/requests';
import { counted, listed } from '../../../core/words';
import { traitsOf } from './battles/kinds';
import { IF_TYPES, total } from './irregulars';
import type { Redeployer } from './redeployment';
import { type Battle, spaceId, type Turn } from './turn';
import { percentOf, type Scenario } from './umpiring/scenario';
import { ROE } from './umpiring/umpire';
import { SIDES, type Side, sideName } from './values';
import { fielded } from './vehicles';

const LATE = { value: 'late', label: 'not played in time, so it is simulated' };

function place({ setup }: Turn, battle: Battle): string {
  return `battle ${battle.name} in ${setup.spaces[battle.space].name}`;
}

function unitFields({ setup, state }: Turn, unit: number): Field[] {
  const info = setup.units[unit];
  const { id, toe } = info;
  const most = percentOf(state.units[unit].sp, info.strength);
  const label = `what is left of ${id}'s full strength; it went in at ${most}%`;
  const strength: Field = { type: 'strength', path: ['units', id], label, most };
  if (toe.length === 0) return [strength];
  const under = ['vehicles-lost', id];
  const counts = fielded(info, state.units[unit]).flatMap((most, kind): Field[] => {
    const { vehicle } = toe[kind];
    const label = `${vehicle} that ${id} lost or did not recover, out of ${most}`;
    return most > 0 ? [countField([...under, vehicle], label, most)] : [];
  });
  return [...counts, { ...strength, insteadOf: under }];
}

function lossFields(turn: Turn, scenario: Scenario): Field[] {
  return [
    ...scenario.units.flatMap((unit) => unitFields(turn, unit)),
    ...scenario.ifs.flatMap((count, type): Field[] => {
      const label = `what is left of ${count > 1 ? 'each of ' : ''}the ${counted(count, `${IF_TYPES[type]} IF`)}`;
      return count > 0 ? [{ type: 'strength', path: ['ifs', IF_TYPES[type]], label, most: 100, count }] : [];
    }),
  ];
}

const OBJECTIVES = SIDES.map(
  (side): Field => ({
    type: 'yes-no',
    path: ['objectives', side],
    label: `whether ${sideName(side)} accomplished its mission`,
  }),
);

const MULTIPLIER: Field = {
  type: 'number',
  path: ['multiplier'],
  label: 'what the losses are multiplied by, if the forces were too large for one scenario',
  least: 1,
  most: 100,
  fractions: true,
  optional: true,
};

const OUTPOSTS: Field = {
  type: 'choice',
  path: ['outposts'],
  label: "what became of RED's outposts",
  choices: choicesOf(['held', 'taken', 'abandoned']),
};

const TRUCKS: readonly Field[] = [
  { type: 'number', path: ['trucks'], label: 'trucks that set out', least: 1, most: 1000 },
  countField(['trucks-lost'], 'trucks destroyed or short of the exit', 1000),
];

const REMARKS: readonly Field[] = [
  {
    type: 'choices',
    path: ['roe'],
    label: 'rules of engagement that RED broke',
    choices: Object.entries(ROE).map(([value, label]) => ({ value, label })),
    optional: true,
  },
  optional(countField(['civilians'], 'civilians killed by RED')),
  optional(countField(['civilian-vehicles'], 'civilian vehicles that RED destroyed')),
  { type: 'text', path: ['report'], label: 'a link to the after-action report', optional: true },
];

function fieldsOf(battle: Battle, losses: readonly Field[]): Field[] {
  switch (traitsOf(battle).stake) {
    case 'nothing':
      return [...losses, MULTIPLIER];
    case 'patrol':
      return [...losses, ...OBJECTIVES];
    case 'convoy':
      return [...losses, ...TRUCKS];
    case 'outposts': {
      // Abandoned outposts fix both sides' losses and who succeeded.
      const when = { path: OUTPOSTS.path, is: ['held', 'taken'] };
      return [OUTPOSTS, ...[...losses, ...OBJECTIVES, MULTIPLIER].map((field) => ({ ...field, when }))];
    }
  }
}

export function resultRequest(turn: Turn, battle: Battle, scenario: Scenario): Request {
  const fields = [...fieldsOf(battle, lossFields(turn, scenario)), ...REMARKS].map((field) => ({
    ...field,
    path: [battle.name, ...field.path],
    insteadOf: field.insteadOf && [battle.name, ...field.insteadOf],
    when: field.when && { ...field.when, path: [battle.name, ...field.when.path] },
  }));
  const instead = { path: [battle.name], choices: [LATE] };
  return { who: 'umpire', what: `the result of ${place(turn, battle)}`, under: ['battles'], fields, instead };
}

export function decisionRequest(turn: Turn, battle: Battle): Request {
  const label = `how ${place(turn, battle)} is settled`;
  const choices = [{ value: 'manual', label: 'fought by hand' }, { value: 'simulated' }];
  const fields: Field[] = [{ type: 'choice', path: [battle.name], label, choices }];
  return { who: 'umpire', what: `a decision on ${label}`, under: ['battles'], fields };
}

export function pickRequest({ setup }: Turn, side: Side, battles: readonly Battle[]): Request {
  const choices = [
    ...battles.map(({ name, space }) => ({ value: name, label: setup.spaces[space].name })),
    { value: 'none' },
  ];
  const fields: Field[] = [{ type: 'choice', path: [side], label: `the battle that ${sideName(side)} picks`, choices }];
  return { who: side, what: 'its pick of one battle to fight by hand', under: ['picks'], fields };
}

export function commitRequest(turn: Turn, battle: Battle): Request {
  const what = `the UNDERGROUND IFs that join ${place(turn, battle)}`;
  const most = total(turn.state.spaces[battle.space].underground);
  const path = [spaceId(turn, battle.space)];
  const fields: Field[] = [{ type: 'number', path, label: what, least: 0, most, words: choicesOf(['all', 'none']) }];
  return { who: 'orange', what, under: ['commit'], fields };
}

export function redeployRequest(turn: Turn, side: Side, movers: readonly Redeployer[]): Request {
  const { setup } = turn;
  const name = (space: number): string => setup.spaces[space].name;
  const fields = movers.map(
    ({ key, from, choices, fallback }): Field => ({
      type: 'choice',
      path: [side, side === 'red' ? setup.units[key].id : spaceId(turn, key)],
      label: `where ${side === 'red' ? `${setup.units[key].id} goes` : 'the IFs go'} from ${name(from)}`,
      choices: choices.map((to) => ({ value: spaceId(turn, to), label: name(to) })),
      suggested: setup.spaces[fallback]?.id,
    }),
  );
  const who =
    side === 'red'
      ? listed(movers.map(({ key }) => setup.units[key].id))
      : `the IFs from ${listed(movers.map(({ from }) => name(from)))}`;
  const instead = { path: [side], choices: [{ value: 'default', label: 'as the rules choose' }] };
  return { who: side, what: `its choice of where to redeploy ${who}`, under: ['redeploy'], fields, instead };
}
