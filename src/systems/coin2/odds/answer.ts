import { sum } from '../../../core/collections';
import { type Block, heading, list, paragraph, table } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { Odds, OddsOptions } from '../../../core/odds';
import { counted, listed, percent } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { operationOf } from '../orders';
import type { Orders } from '../orders/types';
import { strikesOrdered } from '../rules/strikes';
import { DIE, enemyOf, type Side, sideName } from '../rules/values';
import type { Setup } from '../types';
import { matchupLines, rowText } from '../views/battle';
import { Narrator } from '../views/narrator';
import { orderText } from '../views/report';
import { controlCell } from '../views/words';
import type { Battlefield } from './battlefield';
import { type BattleEnd, distribution, nextRows, playOut } from './outcomes';

function costs({ rules }: Setup, orders: Orders): Record<Side, number> {
  const cost = (side: Side): number =>
    sum(orders[side].operations.map((order) => operationOf(side, order).cost(rules)));
  return { red: cost('red'), orange: cost('orange') };
}

function planLines(setup: Setup, orders: Orders): string[] {
  const rp = costs(setup, orders);
  return (['orange', 'red'] as const).flatMap((side) => {
    const texts = orders[side].operations.map((order) => orderText(setup, side, order));
    return texts.length > 0 ? [`${sideName(side)}: ${texts.join(', then ')}. ${rp[side]} RP.`] : [];
  });
}

function nextRowLines(setup: Setup, battle: EventOf<'battle'>): string[] {
  const { attacker, defender } = nextRows(setup.rules, battle);
  const [ours, theirs] = [sideName(battle.attacker), sideName(enemyOf(battle.attacker))];
  return [
    attacker ? `${attacker.sp} more SP for ${ours} would reach ${attacker.ratio}.` : `${ours} has the best row.`,
    defender ? `${defender.sp} more SP for ${theirs} would make it ${defender.ratio}.` : `${ours} has the worst row.`,
  ];
}

/** What happened, as the report would tell it. RP are left out, since the question lends each side enough. */
function story(setup: Setup, events: readonly Event[]): string[] {
  const told = events.filter((event) => event.type !== 'declared' && event.type !== 'rp');
  const narrator = new Narrator(setup, told);
  const gains = ofType(events, 'rp').filter(({ cause }) => cause !== 'operation' && cause !== 'pass');
  return [
    ...told.flatMap((event) =>
      event.type === 'battle'
        ? [...matchupLines(setup, event), ...rowText(setup, event)]
        : (narrator.sentence(event) ?? []),
    ),
    ...gains.map(({ side, amount }) => `${sideName(side)} gains ${amount} RP.`),
  ];
}

function tabulate(outcomes: readonly (BattleEnd & { ways: number })[], of: number): { blocks: Block[]; mean: object } {
  const meanOf = (key: 'ifsLost' | 'spLost' | 'basesLost'): number =>
    sum(outcomes.map((each) => each[key] * each.ways)) / of;
  const mean = { ifsLost: meanOf('ifsLost'), spLost: meanOf('spLost'), basesLost: meanOf('basesLost') };
  const raid = outcomes.some(({ convoy }) => convoy);
  const rows = outcomes.map((each) => [
    each.struck,
    `${each.ways}/${of}`,
    percent(each.ways / of),
    each.ratio ?? 'no battle',
    each.ifsLost,
    each.spLost,
    each.basesLost,
    controlCell(each.control),
    ...(raid ? [each.convoy ?? 'unharmed'] : []),
  ]);
  const head = ['IFs struck', 'Exactly', 'Chance', 'Row', 'IFs lost in all', 'SP lost', 'Bases lost', 'Control after'];
  const means = [`ORANGE loses ${mean.ifsLost.toFixed(2)} IFs`, `RED ${mean.spLost.toFixed(2)} SP`];
  return {
    blocks: [table([...head, ...(raid ? ['Convoy'] : [])], rows), paragraph(`On average ${listed(means)}.`)],
    mean,
  };
}

/** Plays `orders`, whose last one for `side` is the attack. One that cannot even be declared is refused. */
export function answer(field: Battlefield, orders: Orders, side: Side, asked: OddsOptions): Odds {
  const { setup } = field;
  const phases = strikesOrdered(orders).map(({ phase }) => phase);
  const strikes = phases.length;
  const operations = orders.red.operations.filter((_, slot) => !phases.includes(slot + 1));
  const calm = { ...orders, red: { ...orders.red, operations } };
  const { outcome, events } = playOut(field, calm, []);
  const failure = ofType(events, 'skipped').findLast(({ order }) => order.startsWith(side));
  if (failure && !firstOf(events, 'declared')) {
    const howToFix =
      failure.reason === 'no-active-mu' && asked.has('in') ? ' To try other MUs there, add --bring.' : '';
    asked.refuse(`This attack cannot be ordered. ${new Narrator(setup, events).sentence(failure)}${howToFix}`);
  }
  const battle = firstOf(events, 'battle');
  const of = DIE ** strikes;
  const outcomes = distribution(field, orders, strikes);
  const { blocks, mean } = tabulate(outcomes, of);
  return {
    blocks: [
      list(planLines(setup, orders)),
      heading(strikes > 0 ? 'Without AIRSTRIKEs' : 'No dice are rolled', 3),
      list([...story(setup, events), ...(battle ? nextRowLines(setup, battle) : [])]),
      ...(strikes > 0 ? [heading(`After ${counted(strikes, 'AIRSTRIKE')}`, 3), ...blocks] : []),
    ],
    data: {
      rp: costs(setup, orders),
      withoutAirstrikes: {
        ...outcome,
        matrix: battle?.result.matrix ?? null,
        sides: battle?.sides ?? null,
        nextRow: battle ? nextRows(setup.rules, battle) : null,
      },
      outcomes: outcomes.map((each) => ({ ...each, of, chance: each.ways / of })),
      mean,
    },
  };
}
