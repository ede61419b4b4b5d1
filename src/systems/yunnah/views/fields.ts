import type { FieldNames } from '../../../core/field-names';

export const fieldNames: FieldNames = {
  turn: 'the week',
  rebels: 'the Rebels',
  garrison: 'the Garrison',
  'rebels.dropship': "the Rebels' drop ship",
  'rebels.routed': 'a lost Search and Destroy as the last fight',
  'rebels.crews-killed': 'Rebel crews killed',
  '*.cargo': 'tons of cargo of the $1',
  '*.raised': 'units raised by the $1',
  'rebels.units.*': 'Rebel unit $1',
  'garrison.units.*': 'Garrison unit $1',
  '*.units.*.repair': 'weeks of repair of $2',
  '*.units.*.transit': 'weeks in transit of $2',
  'targets.*': 'the $1',
  'targets.mines.damage': 'buildings lost at the Mines',
  'targets.*.damage': 'CF lost by the $1',
  'targets.*.destroyed': 'destruction of the $1',
  'targets.*.rebuilding': 'weeks of rebuilding of the $1',
};
