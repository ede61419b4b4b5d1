import { type Block, heading, paragraph, table } from '../../core/document';
import type { Odds, OddsOptions, OddsQuestion } from '../../core/odds';
import { range } from '../../core/orders/terms';
import { counted, listed, percent } from '../../core/words';
import { depletionChance, type SupplyChances, supplyChances } from './rules/chances';
import { totalValue, within } from './rules/forces';
import { isBlocked } from './rules/supply';
import { type Die, FACES, type Rules, SUCCESS } from './rules/values';
import type { Firefly, Position } from './types';

const MOST_DICE = 20;
const USUAL = [1, 2, 3, 4, 5, 6];

interface Variant extends SupplyChances {
  version: 1 | 2;
  /** The convoy's dice, free and bought, and the COIN that they cost. */
  protection: number;
  cost: number;
}

/** Version 1, then version 2 with each number of dice bought. */
function variants(rules: Rules, asked: OddsOptions, roads: readonly number[], before: number): Variant[] {
  const only = asked.integer('protection', 0, rules['most-protection']);
  const purchases = only === undefined ? range(0, rules['most-protection']) : [only];
  const variant = (version: 1 | 2, protection: number, cost: number): Variant => {
    const chances = supplyChances({ ...rules, 'supply-version': version }, roads, protection, before);
    return { version, protection, cost, ...chances };
  };
  return [
    variant(1, 0, 0),
    ...purchases.map((bought) => variant(2, rules['protection-dice'] + bought, bought * rules['protection-cost'])),
  ];
}

function title(rules: Rules, { version, protection }: Variant): string {
  return version === 1 ? 'Version 1' : `Version 2, ${protection}${rules['protection-die']}`;
}

function closing(rules: Rules): Block {
  const price = `Protection beyond ${rules['protection-dice']}${rules['protection-die']} costs ${rules['protection-cost']} COIN a die.`;
  return paragraph(
    `${price} This campaign plays version ${rules['supply-version']}. The odds are exact, then rounded.`,
  );
}

function overview(rules: Rules, asked: OddsOptions): Odds {
  const rows = USUAL.map((cells) => ({ cells, variants: variants(rules, asked, [cells], 0) }));
  const head = ['Cell value', ...rows[0].variants.map((variant) => title(rules, variant))];
  const chances = (chance: (variant: Variant) => number): Block =>
    table(
      head,
      rows.map((row) => [row.cells, ...row.variants.map((variant) => percent(chance(variant)))]),
    );
  const levels = rules['supply-levels'];
  const blocks = [
    heading('The chance that one blocked road disrupts supply'),
    chances(({ disrupted }) => disrupted),
    heading(`The chance that it drops from ${levels[0]} to ${levels.at(-1)}`),
    chances((variant) => variant.levels[levels.length - 1]),
    closing(rules),
  ];
  return { blocks, data: { levels, rows } };
}

function supply(now: Position, asked: OddsOptions): Odds {
  const { rules } = now.setup;
  const cells = asked.integer('cells', 1, MOST_DICE);
  if (cells === undefined && !asked.has('now')) return overview(rules, asked);
  if (cells !== undefined && asked.has('now')) asked.refuse('--now takes the cells from the map. Leave out --cells.');
  const blocked = now.setup.areas.filter((area) => isBlocked(now, area));
  const roads = cells === undefined ? blocked.map((area) => totalValue(within(area, now.state.cells))) : [cells];
  if (roads.some((value) => value > MOST_DICE)) asked.refuse(`Odds go up to a cell value of ${MOST_DICE} in one area.`);
  const before = cells === undefined ? now.state.supply : 0;
  const levels = rules['supply-levels'];
  const all = variants(rules, asked, roads, before);
  const places = listed(blocked.map((area, index) => `${area.name} (value ${roads[index]})`)) || 'none';
  const setting =
    cells === undefined
      ? `Blocked roads if nobody moves: ${places}.`
      : `One road is blocked by a cell value of ${cells}.`;
  const rows = [
    ['Disrupted', ...all.map(({ disrupted }) => percent(disrupted))],
    ...levels.map((level, index) => [`Ends ${level}`, ...all.map((variant) => percent(variant.levels[index]))]),
  ];
  const blocks = [
    paragraph(`${setting} Supply starts at ${levels[before]}.`),
    table(['Supply', ...all.map((variant) => title(rules, variant))], rows),
    closing(rules),
  ];
  return { blocks, data: { levels, roads, from: levels[before], variants: all } };
}

function depletion(_: Position, asked: OddsOptions): Odds {
  const only = asked.integer('casualties', 1, 99);
  const dice = Object.keys(FACES) as Die[];
  const rows = (only === undefined ? USUAL : [only]).map((casualties) => ({
    casualties,
    depleted: Object.fromEntries(dice.map((die) => [die, depletionChance(die, casualties)])),
  }));
  const blocks = [
    paragraph(`The chance that a squad is depleted, by its quality. Every roll must be ${SUCCESS} or more.`),
    table(
      ['Casualties', ...dice],
      rows.map(({ casualties, depleted }) => [
        counted(casualties, 'roll'),
        ...dice.map((die) => percent(depleted[die])),
      ]),
    ),
  ];
  return { blocks, data: { rows } };
}

export const questions: readonly OddsQuestion<Firefly>[] = [
  {
    name: 'supply',
    description: 'the two versions of supply disruption, side by side',
    example: '--cells 2',
    options: [
      { name: 'cells', value: 'N', description: 'the total cell value on one road (default: a table of 1 to 6)' },
      { name: 'now', description: 'the roads that are blocked in this position, from its supply level' },
      { name: 'protection', value: 'N', description: 'protection dice bought (default: every number allowed)' },
    ],
    answer: supply,
  },
  {
    name: 'depletion',
    description: 'the chance that casualties deplete a squad',
    example: '--casualties 3',
    options: [{ name: 'casualties', value: 'N', description: 'quality rolls to make (default: a table of 1 to 6)' }],
    answer: depletion,
  },
];
