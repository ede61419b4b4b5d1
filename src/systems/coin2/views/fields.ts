import type { Path } from '../../../core/problems';
import type { Setup } from '../rules/setup';
import { inSpace, spaceName } from './words';

const TOP: Record<string, string> = {
  turn: 'the turn',
  meter: 'the Propaganda Meter',
  result: 'the result',
  'result.winner': 'the winner',
  'result.reason': 'how the campaign ended',
  red: "RED's forces",
  'red.rp': "RED's RP",
  'red.sp-lost': "RED's total SP lost",
  'red.replenished': 'whether a REPLENISH ran this season',
  'red.units': "RED's MUs",
  'red.convoys': "RED's Convoys",
  'red.penalties': "RED's penalties",
  orange: "ORANGE's resources",
  'orange.rp': "ORANGE's RP",
  'orange.penalties': "ORANGE's penalties",
  spaces: "markers and ORANGE's pieces",
};

const OF_PIECE: Record<string, string> = { at: 'place', sp: 'SP', status: 'status', depleted: 'depletion' };

function spaceField(setup: Setup, [id, key, type]: readonly string[]): string {
  const name = spaceName(setup, id);
  const there = setup.spaceNames.nameOf(id) === undefined ? `in ${id}` : inSpace(setup, id);
  if (key === 'underground' || key === 'active') return `${key.toUpperCase()} ${type ? `${type} ` : ''}IFs ${there}`;
  if (key === 'bases') return `Bases ${there}`;
  if (key === 'oppose') return `OPPOSE ${there}`;
  return key === 'sabotaged' ? `sabotage of ${name}` : `markers and IFs ${there}`;
}

export function fieldName(setup: Setup, path: Path): string {
  const keys = path.map(String);
  const [top, part, id, key] = keys;
  if (top === 'spaces' && part !== undefined) return spaceField(setup, keys.slice(1));
  if ((part === 'units' || part === 'convoys') && id !== undefined) {
    const piece = `${part === 'units' ? 'MU' : 'Convoy'} ${id}`;
    return key === undefined ? piece : `${OF_PIECE[key] ?? key} of ${piece}`;
  }
  return TOP[keys.slice(0, 2).join('.')] ?? keys.join('.');
}
