import { fold, Names } from '../../../core/names';
import { lookUp, type OddsOptions, type QuestionOption } from '../../../core/odds';
import type { Position } from '../../../core/turn';
import { listed, quoted } from '../../../core/words';
import { addGroup, type Counts, groupSize, IF_TYPES, subtractGroup } from '../rules/irregulars';
import { copyState, emptySpace, recomputeTallies } from '../rules/position';
import { NONE } from '../rules/values';
import type { Coin2, Setup, SpaceInfo, State } from '../types';

/** A position of its own, and the space in it where the battle is. */
export interface Battlefield {
  setup: Setup;
  state: State;
  space: number;
}

/** The battlefield's defaults, for forces that are typed as options. */
interface Ground {
  kind: 'province' | 'loc';
  /** The IFs that are typed, in `--ifs` or `--bring`, are UNDERGROUND. */
  hidden: boolean;
  convoy: boolean;
}

const TYPED_OPTIONS: readonly QuestionOption[] = [
  { name: 'mus', value: 'SP,...', description: 'typed forces: the SP of each ACTIVE MU' },
  { name: 'inactive', value: 'SP,...', description: 'typed forces: the SP of each INACTIVE MU' },
  { name: 'ifs', value: 'IFS', description: 'typed forces: the IFs that can fight, such as 4L1,2L2R' },
  { name: 'underground', value: 'IFS', description: 'typed forces: further IFs, which are UNDERGROUND' },
  { name: 'bases', value: 'N', description: 'typed forces: Bases' },
  { name: 'mountain', description: 'typed forces: the province is mountain' },
];

export const FIELD_OPTIONS: readonly QuestionOption[] = [
  { name: 'in', value: 'SPACE', description: 'a space of the position, with the forces that are there' },
  {
    name: 'bring',
    value: 'FORCE,...',
    description: 'with --in: as if these had come too: MUs, IFs such as 2L1R, or all the IFs of a space',
  },
  ...TYPED_OPTIONS,
];

const MOST = 1000;
const IFS = /^(\d{1,3})?\s*(l\d+r?)$/i;

/** The items of a list. Spaces may stand for its commas, as PowerShell passes them on, where that is not in doubt. */
function pieces(asked: OddsOptions, option: string, isItem: (text: string) => boolean): string[] {
  return (asked.text(option)?.split(',') ?? []).flatMap((typed) => {
    const piece = typed.trim();
    const words = piece.split(/\s+/);
    return !isItem(piece) && words.every(isItem) ? words : piece;
  });
}

const isNumber = (text: string): boolean => /^\d+$/.test(text);
const isIfs = (text: string): boolean => IFS.test(text);

function strengths(asked: OddsOptions, option: string): number[] {
  return pieces(asked, option, isNumber).map((piece) =>
    isNumber(piece) && Number(piece) >= 1 && Number(piece) <= MOST
      ? Number(piece)
      : asked.refuse(
          `--${option} cannot have ${quoted(piece)}. Give each MU's SP, from 1 to ${MOST}, such as 10,10,12.`,
        ),
  );
}

function addIfs(counts: Counts, asked: OddsOptions, option: string, given = pieces(asked, option, isIfs)): void {
  for (const piece of given) {
    const [, count, word = ''] = IFS.exec(piece) ?? [];
    const type = IF_TYPES.findIndex((each) => fold(each) === fold(word));
    const howToFix = `Give counts of ${listed(IF_TYPES, 'or')}, such as 4L1,2L2R.`;
    if (type < 0) asked.refuse(`--${option} cannot have ${quoted(piece)}. ${howToFix}`);
    counts[type] += Number(count ?? 1);
  }
}

/** A map of one space under the campaign's rules. */
function typedField(
  { setup, state }: Position<Coin2>,
  asked: OddsOptions,
  { kind, hidden, convoy }: Ground,
): Battlefield {
  if (asked.has('bring')) asked.refuse('--bring needs a space to come to. Add --in SPACE.');
  if (kind === 'loc' && (asked.has('mountain') || asked.has('bases')))
    asked.refuse('A LoC has no mountains and no Bases.');
  const mus = [
    ...strengths(asked, 'mus').map((sp) => ({ at: 0, sp, active: true })),
    ...strengths(asked, 'inactive').map((sp) => ({ at: 0, sp, active: false })),
  ];
  const units = mus.map(({ sp }, unit) => ({
    id: `MU${unit + 1}`,
    name: `MU${unit + 1}`,
    strength: sp,
    airAssault: false,
    type: 'mechanised' as const,
    toe: [],
  }));
  const name = kind === 'loc' ? 'LoC X' : 'Province X';
  const terrain = asked.has('mountain') ? 'mountain' : 'normal';
  const info: SpaceInfo = { ...setup.spaces[0], id: kind, name, kind, terrain, adjacent: [] };
  const [spaceNames, unitNames] = [new Names<number>('space'), new Names<number>('MU')];
  spaceNames.add(info.id, name, 0);
  for (const [unit, { id }] of units.entries()) unitNames.add(id, id, unit);
  const space = {
    ...emptySpace(),
    oppose: kind === 'province',
    bases: asked.integer('bases', 0, setup.rules['bases-per-space']) ?? 0,
  };
  addIfs(hidden ? space.underground : space.active, asked, 'ifs');
  addIfs(space.underground, asked, 'underground');
  const [provinces, locs] = kind === 'loc' ? [[], [0]] : [[0], []];
  return {
    setup: {
      ...setup,
      spaces: [info],
      units,
      provinces,
      locs,
      sanctuaries: [],
      convoyEntry: NONE,
      spaceNames,
      unitNames,
    },
    state: {
      ...copyState(state),
      result: undefined,
      meter: setup.rules.meter.top,
      spLost: 0,
      units: mus,
      convoys: convoy ? [{ number: 1, at: 0, depleted: false }] : [],
      spaces: [space],
    },
    space: 0,
  };
}

/** Puts an MU, the IFs of another space, or further IFs into the battlefield. */
function bring({ setup, state, space }: Battlefield, asked: OddsOptions, name: string, hidden: boolean): void {
  const there = state.spaces[space];
  const from = setup.spaceNames.find(name);
  if (setup.unitNames.find(name) === undefined && from !== undefined) {
    const origin = state.spaces[from];
    if (from === space || groupSize(origin) === 0)
      asked.refuse(`No IF can come from ${name}. Leave it out of --bring.`);
    addGroup(there, origin);
    subtractGroup(origin, origin);
  } else if (setup.unitNames.find(name) === undefined && isIfs(name)) {
    addIfs(hidden ? there.underground : there.active, asked, 'bring', [name]);
  } else {
    const mu = state.units[lookUp(asked, setup.unitNames, name)];
    if (mu.at === NONE) asked.refuse(`${name} is destroyed. Leave it out of --bring.`);
    mu.at = space;
  }
}

function mapField(
  { setup, state: given }: Position<Coin2>,
  asked: OddsOptions,
  where: string,
  { hidden }: Ground,
): Battlefield {
  const typed = TYPED_OPTIONS.find(({ name }) => asked.has(name));
  if (typed) asked.refuse(`--in takes its forces from the position. Leave out either it or --${typed.name}.`);
  if (given.result) asked.refuse('The campaign is over. Name an earlier turn with --turn, or type the forces.');
  const field = { setup, state: copyState(given), space: lookUp(asked, setup.spaceNames, where) };
  const isForce = (name: string): boolean =>
    isIfs(name) || (setup.unitNames.find(name) ?? setup.spaceNames.find(name)) !== undefined;
  for (const name of pieces(asked, 'bring', isForce)) bring(field, asked, name, hidden);
  return field;
}

export function battlefieldOf(position: Position<Coin2>, asked: OddsOptions, ground: Ground): Battlefield {
  const where = asked.text('in');
  if (where === undefined && !asked.has('ifs') && !asked.has('underground')) {
    asked.refuse('Say who fights: --in SPACE, or typed forces such as --mus 10,10 --ifs 4L1.');
  }
  const field = where === undefined ? typedField(position, asked, ground) : mapField(position, asked, where, ground);
  recomputeTallies(field.setup, field.state);
  return field;
}
