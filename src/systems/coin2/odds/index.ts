import { fold } from '../../../core/names';
import { lookUp, type OddsOptions, type OddsQuestion, type QuestionOption } from '../../../core/odds';
import { counted, quoted } from '../../../core/words';
import { ALL, type OrangeOrder, type RedOrder } from '../orders/types';
import { placeMu, recomputeTallies, unitsAt } from '../rules/position';
import { strikeOn } from '../rules/strikes';
import { NONE, PHASES } from '../rules/values';
import type { Coin2 } from '../types';
import { answer } from './answer';
import { type Battlefield, battlefieldOf, FIELD_OPTIONS } from './battlefield';
import { matrices } from './matrices';
import { meter } from './meter';
import { reach } from './reach';

const FIRST_OPTIONS: readonly QuestionOption[] = [
  { name: 'sweeps', value: 'N', description: 'RED SWEEPs this many times first' },
  { name: 'airstrikes', value: 'N', description: 'then come this many AIRSTRIKEs: gives the exact distribution' },
];

const COMMIT: QuestionOption = { name: 'commit', value: 'N|all', description: 'UNDERGROUND IFs that join the defence' };
const BY: QuestionOption = {
  name: 'by',
  value: 'MU',
  description: 'the MU that attacks (default: the strongest ACTIVE one there)',
};

function countOrAll(asked: OddsOptions, option: string): number | undefined {
  const word = fold(asked.text(option) ?? '');
  return word === 'all' ? ALL : word === 'none' ? 0 : asked.integer(option, 0, 1000);
}

/** RED's operations before the battle, which must fit into `phases`. */
function preparation(asked: OddsOptions, space: number, phases: number): RedOrder[] {
  const [sweeps, strikes] = FIRST_OPTIONS.map(({ name }) => asked.integer(name, 0, phases) ?? 0);
  if (sweeps + strikes > phases)
    asked.refuse(`SWEEPs and AIRSTRIKEs have only ${counted(phases, 'phase')} between them. Ask for fewer.`);
  return [
    ...Array<RedOrder>(sweeps).fill({ kind: 'sweep', spaces: [space] }),
    ...Array<RedOrder>(strikes).fill(strikeOn(space)),
  ];
}

/** The one MU of a free ASSAULT, put where the battle is. */
function attacker({ setup, state, space }: Battlefield, asked: OddsOptions): number {
  const name = asked.text('by');
  if (name === undefined) {
    const ready = unitsAt(state, space).filter((unit) => state.units[unit].active);
    const [strongest] = ready.sort((a, b) => state.units[b].sp - state.units[a].sp);
    return strongest ?? asked.refuse(`No ACTIVE MU is there. Add ${asked.has('in') ? '--by MU' : '--mus SP'}.`);
  }
  const unit = lookUp(asked, setup.unitNames, name);
  if (state.units[unit].at !== NONE) placeMu(state, state.units[unit], space);
  recomputeTallies(setup, state);
  return unit;
}

function redAttack(
  about: Omit<OddsQuestion<Coin2>, 'answer'>,
  kind: 'province' | 'loc',
  order: (field: Battlefield, asked: OddsOptions) => RedOrder,
): OddsQuestion<Coin2> {
  return {
    ...about,
    options: [...FIELD_OPTIONS, ...about.options, COMMIT, ...FIRST_OPTIONS],
    answer(position, asked) {
      const field = battlefieldOf(position, asked, { kind, hidden: false, convoy: false });
      const operations = [...preparation(asked, field.space, PHASES - 1), order(field, asked)];
      const commit = new Map([[field.space, countOrAll(asked, 'commit') ?? 0]]);
      return answer(field, { red: { operations, activate: [] }, orange: { operations: [], commit } }, 'red', asked);
    },
  };
}

function orangeAttack(
  about: Omit<OddsQuestion<Coin2>, 'answer'>,
  order: (space: number, asked: OddsOptions) => OrangeOrder,
): OddsQuestion<Coin2> {
  return {
    ...about,
    options: [...FIELD_OPTIONS, ...about.options, ...FIRST_OPTIONS],
    answer(position, asked) {
      const ground = {
        kind: 'province',
        hidden: about.name === 'ambush',
        convoy: targetOf(asked) === 'convoy',
      } as const;
      const field = battlefieldOf(position, asked, ground);
      const red = { operations: preparation(asked, field.space, PHASES), activate: [] };
      return answer(field, { red, orange: { operations: [order(field.space, asked)] } }, 'orange', asked);
    },
  };
}

function targetOf(asked: OddsOptions): 'mu' | 'convoy' {
  const typed = asked.text('target') ?? 'mu';
  const target = fold(typed);
  return target === 'mu' || target === 'convoy'
    ? target
    : asked.refuse(`--target cannot be ${quoted(typed)}. Write mu or convoy.`);
}

export const questions: readonly OddsQuestion<Coin2>[] = [
  redAttack(
    {
      name: 'assault',
      description: "RED's ASSAULT",
      example: '--mus 10,10,12 --ifs 4L1,2L1R --airstrikes 1',
      options: [],
    },
    'province',
    ({ space }) => ({ kind: 'assault', space }),
  ),
  redAttack(
    { name: 'sortie', description: "RED's SORTIE", example: '--mus 12 --underground 3L1', options: [BY] },
    'province',
    (field, asked) => ({ kind: 'sortie', unit: attacker(field, asked), to: NONE }),
  ),
  redAttack(
    {
      name: 'route-clearance',
      description: "RED's ROUTE CLEARANCE",
      example: '--mus 10 --underground 2L1',
      options: [BY],
    },
    'loc',
    (field, asked) => ({
      kind: 'route-clearance',
      entries: [{ space: field.space, unit: attacker(field, asked), assault: true }],
    }),
  ),
  orangeAttack(
    { name: 'offensive', description: "ORANGE's OFFENSIVE", example: '--ifs 3L2R --mus 10 --inactive 12', options: [] },
    (space) => ({ kind: 'offensive', space }),
  ),
  orangeAttack(
    {
      name: 'ambush',
      description: "ORANGE's AMBUSH",
      example: '--ifs 2L1R --mus 10 --target convoy',
      options: [
        { name: 'target', value: 'mu|convoy', description: 'what is ambushed (default: mu)' },
        { name: 'with', value: 'N|all', description: 'how many UNDERGROUND IFs attack (default: all)' },
      ],
    },
    (space, asked) => ({ kind: 'ambush', space, target: targetOf(asked), with: countOrAll(asked, 'with') ?? ALL }),
  ),
  reach,
  meter,
  matrices,
];
