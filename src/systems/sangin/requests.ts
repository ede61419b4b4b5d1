import type { Request } from '../../core/requests';
import { yamlComment, yamlWord } from '../../core/words';
import type { Table } from './figures';
import { linesFrom } from './sight';
import { blastRadius, type Weapon } from './weapons';

/** A request tells only of the action that has just happened on the table, never of orders still to come. */
export function moveRequest({ state }: Table, name: string, piece: string, what: string): Request {
  const ground = state.figures.get(piece)?.ground;
  const before = new Map(linesFrom(state, piece).map((line) => [line.to, line.range]));
  const others = [...[...state.figures].filter(([, { seat }]) => !seat), ...state.vehicles].filter(
    ([id]) => id !== piece,
  );
  const lines = [
    `${yamlWord(name)}:  # or one word: unchanged, or unseen (in nobody's sight)`,
    ...(ground
      ? [`  cover:  # was ${ground.cover}; empty is 0`, `  concealment:  # was ${ground.concealment}; empty is 0`]
      : []),
    ...(ground ? [`  overhead:  # was ${ground.overhead ? 'yes' : 'no'}`] : []),
    '  sees:  # for each one now in sight, remove the # and give the inches',
    ...others.map(
      ([id]) => `    ${yamlComment(`${yamlWord(id)}:${before.has(id) ? `  # was ${before.get(id)}` : ''}`)}`,
    ),
  ];
  return { who: 'umpire', what: `the table after ${what} (${name})`, under: ['moves'], lines: lines.join('\n') };
}

export function blastRequest(name: string, weapon: Weapon, where: string, figures: readonly string[]): Request {
  const lines = [
    `${yamlWord(name)}:  ${yamlComment(`none; or for each figure within ${blastRadius(weapon)}", remove the # and give the inches`)}`,
    ...figures.map((id) => `  ${yamlComment(`${yamlWord(id)}:`)}`),
  ];
  const what = `the figures near the ${weapon.name} blast ${where} (${name})`;
  return { who: 'umpire', what, under: ['blasts'], lines: lines.join('\n') };
}
