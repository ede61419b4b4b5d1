import type { FieldNames } from '../../../core/field-names';

export const fieldNames: FieldNames = {
  'coalition.coin': 'COIN',
  'coalition.supply': 'supply level',
  'coalition.squads': 'squads',
  'coalition.squads.*': 'squad $1',
  'coalition.squads.*.at': 'area of squad $1',
  'coalition.squads.*.depleted': 'depletion of squad $1',
  'coalition.squads.*.rested': 'turns of rest of squad $1',
  'insurgents.growth': 'growth points',
  'insurgents.cells': 'cells',
  'insurgents.cells.*': 'cell $1',
  'insurgents.cells.*.at': 'area of cell $1',
  areas: 'control of settlements',
  'areas.*': 'control of $1',
  'areas.*.controlled': 'control of $1',
  'areas.*.challenged': 'turns towards a change of hands in $1',
};
