import type { Editing, SpaceKind } from '../../core/editing';
import { FOREIGN_KEYS, KIND_NAMES } from './files/setup';
import type { Row } from './rules/battles/rows';
import { DEFAULT_MU_STRENGTH, NONE } from './rules/values';
import type { Coin2, SpaceInfo } from './types';

function kind(id: SpaceInfo['kind'], neverHolds: readonly string[]): SpaceKind {
  return { id, noun: KIND_NAMES[id], isRoad: id === 'loc', lacks: [...FOREIGN_KEYS[id], ...neverHolds] };
}

function mapValues<Value>(table: Readonly<Record<string, Value>>, map: (value: Value) => object): object {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value)]));
}

/** A row of a matrix, as campaign.yaml would hold it. */
function writtenRow({ ifsShare, spShare, ...row }: Row): object {
  const [ifs, sp] = [ifsShare, spShare].map(([part, whole]) =>
    part % whole === 0 ? part / whole : `${part}/${whole}`,
  );
  return { ...row, 'ifs-share': ifs, 'sp-share': sp };
}

export const editing: Editing<Coin2> = {
  spaces: 'spaces',
  noun: 'space',
  kinds: [
    kind('province', ['sabotaged']),
    kind('sanctuary', ['oppose', 'sabotaged', 'active', 'underground.L1R', 'underground.L2R']),
    kind('loc', ['oppose', 'bases']),
  ],
  links: [{ key: 'adjacent', label: 'Adjacent' }],
  sole: ['convoy-entry'],
  abbreviations: ['RED', 'ORANGE', 'RP', 'SP', 'MU', 'IF', 'LoC', 'TOE'],
  pieces: {
    tracks: [['red', 'rp'], ['orange', 'rp'], ['meter']],
    bySpace: 'spaces',
    rosters: [
      {
        noun: 'MU',
        placed: ['red', 'units'],
        listed: 'units',
        prefix: 'M',
        standsIn: ['province', 'loc'],
        strength: { full: 'strength', present: 'sp', usual: DEFAULT_MU_STRENGTH },
        lacks: ['vehicles-lost'],
      },
      { noun: 'Convoy', placed: ['red', 'convoys'], prefix: 'C', standsIn: ['province'] },
    ],
  },
  usualRules: ({ rules }) => ({ matrices: mapValues(rules.matrices, (matrix) => mapValues(matrix, writtenRow)) }),
  advice({ setup, state }) {
    const notes: string[] = [];
    if (setup.convoyEntry === NONE) notes.push('No province has "Convoy entry" ticked, so RED cannot build a Convoy.');
    if (setup.units.length === 0) notes.push('RED has no MUs.');
    if (!setup.provinces.some((index) => setup.spaces[index].population > 0)) {
      notes.push('No province has any population.');
    }
    if (state.spaces.every((space) => space.ifs + space.bases === 0)) notes.push('ORANGE has no pieces.');
    return notes;
  },
};
