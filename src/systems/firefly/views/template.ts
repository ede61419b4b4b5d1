import type { Position } from '../../../core/turn';
import { listed, yamlComment, yamlWord } from '../../../core/words';
import type { Side } from '../events';
import { canFight, isRoute, nextCellId } from '../forces';
import { siteObstacle } from '../growth';
import type { Area, Firefly, Piece } from '../model';
import { reachable } from '../movement';
import { standing } from './position';
import { diceCount, points, squadStatus } from './words';

const HOW_TO_MOVE = 'Each holds where it is. To move it, write the area to reach, or "VIA, TO" to choose the road.';

export function template(now: Position<Firefly>, side: Side): string {
  const head = [yamlComment(`${now.setup.name}: orders of the ${side}.\n${standing(now)}`), `turn: ${now.state.turn}`];
  const parts = side === 'coalition' ? coalition(now) : insurgents(now);
  return `${[head, ...parts].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function holding({ id, at }: Piece, ends: readonly Area[], note = ''): string {
  return `  ${yamlWord(id)}: ${yamlWord(at.id)}  ${yamlComment(`${note}can reach ${choices(ends)}`)}`;
}

function choices(areas: readonly Area[]): string {
  return areas.map((area) => yamlWord(area.id)).join(', ') || 'nowhere';
}

function coalition({ setup, state }: Position<Firefly>): string[][] {
  const { rules, assets } = setup;
  const moves = state.squads.map((squad) => {
    const ends = reachable(setup, squad.at).filter((area) => !isRoute(area));
    return holding(squad, ends, squad.depleted ? `${squadStatus(setup, squad)}; ` : '');
  });
  const raids = state.squads
    .filter((squad) => canFight(rules, squad))
    .flatMap(({ id, at }) =>
      reachable(setup, at)
        .filter(isRoute)
        .map((route) => `  # ${yamlWord(id)}: ${yamlWord(route.id)}`),
    );
  const free = `Convoys roll ${diceCount(rules['protection-dice'])} (${rules['protection-die']}) free at each blocked road.`;
  const price = `Buy up to ${rules['most-protection']} more for this turn, at ${rules['protection-cost']} COIN each.`;
  const prices = listed(assets.map(({ id, cost }) => `${yamlWord(id)} (${cost} COIN)`));
  return [
    [yamlComment(HOW_TO_MOVE), 'move:', ...moves],
    raids.length > 0 && [
      '# A squad that does not move may raid an infiltration route and come back. Remove a # to order it.',
      'raid:',
      ...raids,
    ],
    rules['supply-version'] === 2 && [yamlComment(`${free}\n${price}`), 'protection: 0'],
    assets.length > 0 && [
      yamlComment(`For engagements you expect, one line for each: "AREA: ASSET, ASSET".\nOn offer: ${prices}.`),
      'assets:',
    ],
  ].filter((part) => part !== false);
}

function insurgents({ setup, state }: Position<Firefly>): string[][] {
  const { rules } = setup;
  const sites = setup.areas.filter((area) => !siteObstacle(setup, state, area));
  const found = `A new cell of value ${rules['new-cell-value']} costs ${points(rules['cell-cost'])}. List its area, from: ${choices(sites)}`;
  const next = `The next cell is ${nextCellId(state)}; it can grow and move this turn.`;
  const grow = `Value to add, at ${points(rules['growth-cost'])} each, up to a value of ${rules['most-cell-value']}.`;
  const moves = state.cells.map((cell) => holding(cell, reachable(setup, cell.at)));
  return [
    [yamlComment(`${found}\n${next}`), 'found:'],
    [yamlComment(grow), 'grow:', ...state.cells.map(({ id, value }) => `  ${id}: 0  # value ${value}`)],
    [yamlComment(HOW_TO_MOVE), 'move:', ...moves],
  ];
}
