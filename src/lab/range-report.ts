import { type Block, heading, list, paragraph, strong, table } from '../core/document';
import type { System } from '../core/system';
import { counted, listed, percent } from '../core/words';
import { estimate, resultName, withSign } from './format';
import type { Balance, Fairness } from './range';

const BAR_WIDTH = 20;

const points = withSign((share) => String(Math.round(100 * share) + 0));

/** "RRRRR..........OOOOO": the first side's wins, the draws, and the second side's wins. */
function bar(system: System, { rates }: Balance): string {
  const [first, second] = system.sides.map((side) =>
    system.sideName(side)[0].repeat(Math.round(BAR_WIDTH * rates[side].value)),
  );
  return (first.padEnd(BAR_WIDTH - second.length, '.') + second).slice(0, BAR_WIDTH);
}

function verdictOf(system: System, { key, values, fairest, even }: Fairness): Block[] {
  const { rates, lead, value, notes } = fairest;
  const [first, second] = system.sides.map((side) => system.sideName(side));
  const wins = listed(system.sides.map((side) => `${system.sideName(side)} wins ${percent(rates[side].value)}`));
  const remarks = notes.map((note) => `With ${key}=${value}: ${note}`);
  if (even.length > 0) remarks.unshift(`The sides may be even at ${listed(even.map(String))}.`);
  else if (values.every((each) => each.lead.value * lead.value > 0))
    remarks.unshift(`No value in this range is even: ${lead.value > 0 ? first : second} leads at all of them.`);
  else remarks.unshift('No value that was played is even, but the lead changes sides between two of them.');
  if (rates.draw.value > 0.5)
    remarks.push(
      `At the fairest value ${percent(rates.draw.value)} of the games are drawn, so a win is rare for either side.`,
    );
  return [
    paragraph(
      strong(`The fairest value is ${key}=${value}.`),
      ` There ${wins}. ${first}'s lead, in points of 100 and with its 95% interval, is ${estimate(lead, points)}.`,
    ),
    list(remarks),
  ];
}

function strongerBlocks(system: System, { fairest, stronger }: Fairness): Block[] {
  if (stronger.length === 0) return [paragraph('No stronger bot was tried.')];
  const leader = system.sideName(system.sides[0]);
  const lines = stronger.map(({ bots, games, lead, holds }) => {
    const changed = system.sides.filter((side) => bots[side] !== fairest.bots[side]);
    const who = listed(changed.map((side) => `${bots[side]} for ${system.sideName(side)}`));
    const verdict = holds
      ? `${counted(games, 'game')} cannot tell that from the verdict.`
      : strong('The verdict does not hold for it.');
    return [`With ${who}, ${leader}'s lead is ${estimate(lead, points)}. `, verdict];
  });
  return [heading('With a stronger bot', 3), list(lines)];
}

/** A range's results, its fairest value, and whether that holds for stronger bots. */
export function fairnessBlocks(system: System, fairness: Fairness): Block[] {
  const { key, values, fairest } = fairness;
  const winners = Object.keys(fairest.results);
  const rows = values.map((each) => [
    each.value,
    ...winners.map((winner) => percent(each.rates[winner].value)),
    estimate(each.lead, points),
    bar(system, each),
  ]);
  const head = [
    key,
    ...winners.map((winner) => resultName(system, winner)),
    `${system.sideName(system.sides[0])}'s lead`,
    'Wins',
  ];
  return [
    heading(`Varying ${key}`),
    table(head, rows),
    ...verdictOf(system, fairness),
    ...strongerBlocks(system, fairness),
  ];
}
