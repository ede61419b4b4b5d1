import {
  choicesOf,
  countField,
  type Field,
  onRequest,
  optional,
  type Request,
  reportField,
} from '../../../core/requests';
import { counted, listed } from '../../../core/words';
import { traitsOf } from './battles/kinds';
import type { Forces } from './battles/muster';
import { IF_TYPES, merged, total } from './irregulars';
import { unitIds } from './position';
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

const FATES = choicesOf(['destroyed', 'survived']);
/** The question of who lost anything. */
const LOSERS = ['losses'];

function unitFields({ setup, state }: Turn, unit: number): Field[] {
  const info = setup.units[unit];
  const { id, toe } = info;
  const when = { path: LOSERS, is: [id] };
  const most = percentOf(state.units[unit].sp, info.strength);
  const label = `what is left of ${id}'s full strength; it went in at ${most}%`;
  const strength: Field = { type: 'strength', path: ['units', id], label, most, when, otherwise: most };
  if (toe.length === 0) return [strength];
  const under = ['vehicles-lost', id];
  const kinds = fielded(info, state.units[unit]).flatMap((count, kind) => (count > 0 ? { ...toe[kind], count } : []));
  const together = `${listed(kinds.map(({ vehicle }) => vehicle))} that ${id} lost or did not recover`;
  const counts = kinds.map(({ vehicle, count }): Field => {
    const field = countField(
      [...under, vehicle],
      `${vehicle} that ${id} lost or did not recover, out of ${count}`,
      count,
    );
    return { ...optional(field, when), together };
  });
  return [...counts, { ...strength, insteadOf: under }];
}

/** `when` is the condition on the first question, and so on all of them. */
function lossFields(turn: Turn, scenario: Scenario, when?: Field['when']): Field[] {
  const ifs = scenario.ifs.flatMap((count, index) => {
    const type = IF_TYPES[index];
    // An MU could have a type's name as its id.
    const value = turn.setup.unitNames.find(type) === undefined ? type : `${type} IFs`;
    return count > 0 ? { type, count, value } : [];
  });
  const choices = [
    ...choicesOf(unitIds(turn.setup, scenario.units)),
    ...ifs.map(({ count, value }) => ({ value, label: counted(count, 'IF') })),
  ];
  return [
    { type: 'choices', path: LOSERS, label: 'who lost anything', choices, unstored: true, when },
    ...scenario.units.flatMap((unit) => unitFields(turn, unit)),
    ...ifs.map(({ type, count, value }): Field => {
      const label = `what became of the ${count > 1 ? `${count} ${type} IFs` : `${type} IF`}`;
      const unless = { when: { path: LOSERS, is: [value] }, otherwise: Array<string>(count).fill('survived') };
      return { type: 'strength', path: ['ifs', type], label, most: 100, count, words: FATES, ...unless };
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

function multiplierField({ multiplier }: Scenario): Field {
  const field = { type: 'number', path: ['multiplier'], least: 1, most: 100, fractions: true } as const;
  if (multiplier === 1)
    return onRequest({ ...field, label: 'a multiplier of the losses, if smaller forces were fielded' });
  const label = `the multiplier of the losses: ${multiplier} for the briefing's scaled list, 1 for the full forces`;
  return { ...field, label, suggested: multiplier };
}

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
  },
  countField(['civilians'], 'civilians killed by RED'),
  countField(['civilian-vehicles'], 'civilian vehicles that RED destroyed'),
  reportField(),
];

function fieldsOf(turn: Turn, battle: Battle, scenario: Scenario): Field[] {
  switch (traitsOf(battle).stake) {
    case 'nothing':
      return [...lossFields(turn, scenario), multiplierField(scenario)];
    case 'patrol':
      return [...lossFields(turn, scenario), ...OBJECTIVES];
    case 'convoy':
      return [...lossFields(turn, scenario), ...TRUCKS];
    case 'outposts': {
      // Abandoned outposts fix both sides' losses and who succeeded.
      const when = { path: OUTPOSTS.path, is: ['held', 'taken'] };
      const [red, orange] = OBJECTIVES;
      // Only the side that has the outposts in the end can have succeeded.
      const mission = (field: Field, outcome: string): Field => ({
        ...field,
        when: { path: OUTPOSTS.path, is: [outcome] },
      });
      const missions = [mission(red, 'held'), mission(orange, 'taken')];
      return [OUTPOSTS, ...lossFields(turn, scenario, when), ...missions, { ...multiplierField(scenario), when }];
    }
  }
}

function scheduleRequest(turn: Turn, battle: Battle): Request {
  const labels = {
    time: 'when it is played, such as 2027-01-16 20:00 UTC',
    host: 'who hosts it',
    link: 'a link for the players',
  };
  const fields = (['time', 'host', 'link'] as const).map((key) =>
    optional({ type: 'text', path: [battle.name, key], label: labels[key] }),
  );
  return { who: 'umpire', what: `the time, host and link of ${place(turn, battle)}`, under: ['schedule'], fields };
}

/** Returns none where the attacker has no choice. */
function forcesRequests(turn: Turn, battle: Battle, forces: Forces, scenario: Scenario): Request[] {
  const { attacker } = traitsOf(battle);
  const count = total(scenario.ifs);
  const available = merged(forces.ifs);
  const holdBack: Field = {
    type: 'choices',
    path: [battle.name, 'hold-back'],
    label: 'the MUs that RED holds back',
    choices: choicesOf(unitIds(turn.setup, forces.units)),
  };
  const mix = IF_TYPES.flatMap((type, index) =>
    available[index] > 0
      ? countField([battle.name, 'mix', type], `${type} IFs among the ${count}`, Math.min(count, available[index]))
      : [],
  );
  const hasChoice = attacker === 'red' ? forces.units.length > 1 : mix.length > 1 && count < total(available);
  const fields = (attacker === 'red' ? [holdBack] : mix).map((field) => optional(field));
  const what = `the forces that ${sideName(attacker)} asks for in ${place(turn, battle)}`;
  return hasChoice ? [{ who: 'umpire', what, under: ['forces'], fields }] : [];
}

export function resultRequest(turn: Turn, battle: Battle, forces: Forces, scenario: Scenario): Request {
  const fields = [...fieldsOf(turn, battle, scenario), ...REMARKS.map((field) => onRequest(field))].map((field) => ({
    ...field,
    path: [battle.name, ...field.path],
    insteadOf: field.insteadOf && [battle.name, ...field.insteadOf],
    when: field.when && { ...field.when, path: [battle.name, ...field.when.path] },
  }));
  const instead = { path: [battle.name], choices: [LATE] };
  const extras = [scheduleRequest(turn, battle), ...forcesRequests(turn, battle, forces, scenario)];
  return { who: 'umpire', what: `the result of ${place(turn, battle)}`, under: ['battles'], fields, instead, extras };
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
