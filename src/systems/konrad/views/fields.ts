import type { FieldNames } from '../../../core/field-names';

export const fieldNames: FieldNames = {
  owners: 'owners of the sectors',
  'owners.*': 'owner of $1',
  dsus: 'the DSUs',
  'dsus.*': 'DSU $1',
  'dsus.*.at': 'sector of DSU $1',
  'dsus.*.active': 'activation of DSU $1',
  'dsus.*.replaced': 'division that $1 replaced',
  rsus: 'the RSUs',
  'rsus.*': 'RSU $1',
  'rsus.*.infantry': 'infantry SP of RSU $1',
  'rsus.*.armour': 'armour SP of RSU $1',
  'rsus.*.fp': 'FP of RSU $1',
  'rsus.*.disordered': 'disorder of RSU $1',
};
