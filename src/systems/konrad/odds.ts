import { paragraph, table } from '../../core/document';
import { Names } from '../../core/names';
import type { OddsOptions, OddsQuestion } from '../../core/odds';
import type { Commitment } from './events';
import { commitmentOf, levelReached, pointsFor, pointsToTake, scaleFor } from './rules/levels';
import { VICTORY_HEXES } from './rules/values';
import type { Konrad, Position, Rsu } from './types';
import { scaleBlocks } from './views/papers';
import { levelName } from './views/words';

const MOST_RSUS = 50;

const thresholds: OddsQuestion<Konrad> = {
  name: 'thresholds',
  description: "the points that an attacker needs for each victory level, given both sides' RSUs",
  example: '--tanks 2 --others 1 --defending-others 2',
  options: [
    { name: 'tanks', value: 'N', description: 'attacking tank RSUs' },
    { name: 'others', value: 'N', description: 'attacking non-tank RSUs' },
    { name: 'defending-tanks', value: 'N', description: 'defending tank RSUs' },
    { name: 'defending-others', value: 'N', description: 'defending non-tank RSUs' },
    { name: 'attack', value: 'UNITS', description: 'attacking DSUs or RSUs by name, with commas between' },
    { name: 'defend', value: 'UNITS', description: 'defending DSUs or RSUs by name, with commas between' },
    { name: 'points', value: 'N', description: 'a score to find the level of' },
  ],
  answer(position, asked) {
    const { rules } = position.setup;
    const attack = commitment(position, asked, 'attack', '') ?? { tank: 1, other: 1 };
    const defence = commitment(position, asked, 'defend', 'defending-') ?? { tank: 0, other: 1 };
    const scale = scaleFor(attack, defence, rules);
    const rows = Array.from({ length: VICTORY_HEXES + 1 }, (_, held) => [
      held,
      ...scale.levels.map((step) => step.points - pointsFor(held, 0)),
    ]);
    const blocks = [
      ...scaleBlocks(scale, rules),
      paragraph('Net points needed from all else, by the victory hexes held:'),
      table(['Hexes', ...scale.levels.map((step) => levelName(step.level, rules))], rows),
    ];
    const points = asked.integer('points', -100_000, 100_000);
    const reached = points === undefined ? undefined : levelName(levelReached(scale, points), rules);
    if (reached) blocks.push(paragraph(`A score of ${points} is a ${reached} for the attacker.`));
    return { blocks, data: { ...scale, toTakeSector: pointsToTake(scale, rules), reached } };
  },
};

/** One side's named units plus its counts; nothing if the question says neither. */
function commitment(position: Position, asked: OddsOptions, option: string, prefix: string): Commitment | undefined {
  const [tanks, others] = ['tanks', 'others'].map((kind) => asked.integer(prefix + kind, 0, MOST_RSUS));
  const names = asked.text(option)?.split(',');
  if (!names && tanks === undefined && others === undefined) return undefined;
  const named = commitmentOf([...new Set(names?.flatMap((name) => rsusNamed(position, asked, option, name.trim())))]);
  const sum = { tank: named.tank + (tanks ?? 0), other: named.other + (others ?? 0) };
  if (sum.tank + sum.other > 0) return sum;
  return asked.refuse(`Each side needs at least one RSU. Give --${prefix}tanks, --${prefix}others or --${option}.`);
}

function rsusNamed({ state }: Position, asked: OddsOptions, option: string, text: string): Rsu[] {
  const names = new Names<Rsu[]>('DSU or RSU in play called');
  for (const { dsu, regiments } of state.units) {
    const rsus = regiments.map(({ rsu }) => rsu);
    names.add(dsu.id, dsu.name, rsus);
    for (const rsu of rsus) names.add(rsu.id, rsu.name, [rsu]);
  }
  return names.find(text) ?? asked.refuse(`--${option}: ${names.whyNot(text)}`);
}

export const questions: readonly OddsQuestion<Konrad>[] = [thresholds];
