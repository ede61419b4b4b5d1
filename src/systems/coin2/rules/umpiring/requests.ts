import type { Request } from '../../../../core/requests';
import { counted, listed, yamlWord } from '../../../../core/words';
import { IF_TYPES, total } from '../irregulars';
import type { Side } from '../setup';
import type { Battle, Turn } from '../turn';
import { percentOf, type Scenario } from './scenario';

function place({ setup }: Turn, battle: Battle): string {
  return `battle ${battle.name} in ${setup.spaces[battle.space].name}`;
}

/** Lines of YAML with their remarks lined up. */
function annotated(lines: readonly (readonly [yaml: string, remark?: string])[]): string {
  const width = Math.max(...lines.map(([yaml]) => yaml.length));
  return lines.map(([yaml, remark]) => (remark ? `${yaml.padEnd(width)}  # ${remark}` : yaml)).join('\n');
}

export function resultRequest(turn: Turn, battle: Battle, scenario: Scenario): Request {
  const { setup, state } = turn;
  const { kind } = battle;
  const lines: [string, string?][] = [
    [`${battle.name}:`, 'in place of any "manual"; or write "late" if it was not played'],
  ];
  if (scenario.units.length > 0) lines.push(['  units:', '% of full strength left; unrecovered vehicles are lost']);
  for (const unit of scenario.units) {
    const { id, strength } = setup.units[unit];
    lines.push([`    ${yamlWord(id)}:`, `went in at ${percentOf(state.units[unit].sp, strength)}`]);
  }
  lines.push(['  ifs:', '% of strength left, one number for each IF']);
  scenario.ifs.forEach((count, type) => {
    if (count > 0) lines.push([`    ${IF_TYPES[type]}: []`, counted(count, 'number')]);
  });
  if (kind === 'offensive') lines.push(['  outposts:', 'held, taken or abandoned']);
  if (kind === 'offensive' || kind === 'ambush-mu') {
    lines.push(
      ['  objectives:', 'who accomplished their mission'],
      ['    red:', 'yes or no'],
      ['    orange:', 'yes or no'],
    );
  }
  if (kind === 'ambush-convoy') {
    lines.push(['  trucks:', 'how many set out'], ['  trucks-lost:', 'destroyed, or short of the exit']);
  }
  if (kind === 'assault' || kind === 'offensive')
    lines.push(['  multiplier: 1', 'more if the forces were too large for one scenario']);
  lines.push(
    ['  roe: []', 'any of urban-fire, buildings, mosque'],
    ['  civilians: 0', 'killed by RED'],
    ['  civilian-vehicles: 0', 'destroyed by RED'],
  );
  return { who: 'umpire', what: `the result of ${place(turn, battle)}`, under: ['battles'], lines: annotated(lines) };
}

export function decisionRequest(turn: Turn, battle: Battle): Request {
  const lines = annotated([[`${battle.name}:`, 'manual or simulated']]);
  return { who: 'umpire', what: `a decision on how ${place(turn, battle)} is settled`, under: ['battles'], lines };
}

export function pickRequest(side: Side, battles: readonly Battle[]): Request {
  const choices = listed([...battles.map(({ name }) => name), 'none'], 'or');
  const lines = annotated([[`${side}:`, choices]]);
  return { who: side, what: 'its pick of one battle to fight by hand', under: ['picks'], lines };
}

export function commitRequest(turn: Turn, battle: Battle): Request {
  const hidden = total(turn.state.spaces[battle.space].underground);
  const lines = annotated([
    [`${yamlWord(turn.setup.spaces[battle.space].id)}:`, `all, none or a count up to ${hidden}`],
  ]);
  return { who: 'orange', what: `the UNDERGROUND IFs that join ${place(turn, battle)}`, under: ['commit'], lines };
}

export function redeployRequest(side: Side): Request {
  const lines = annotated([[`${side}:`, `{${side === 'red' ? 'MU: SPACE' : 'FROM: TO'}, ...}, or default`]]);
  return { who: side, what: 'its choice of where to redeploy', under: ['redeploy'], lines };
}
