import { SeededDice } from '../../../core/dice';
import { type Block, list } from '../../../core/document';
import { counted, listed } from '../../../core/words';
import { deploy, payInformant } from '../deployment';
import { leave } from '../endings';
import { buy, train } from '../logistics';
import { mobilise } from '../operations';
import { loseFace, saboteurs } from '../rebuilding';
import { mayPark } from '../reinforcements';
import { missionName } from '../requests';
import { refuseStrike } from '../resolve';
import { SITES } from '../rules';
import { scout } from '../scouting';
import { idsOf, isDestroyed, picker } from '../state';
import { buyPerks, launch } from '../strikes';
import type { GarrisonOrders, Position, RebelOrders, Side } from '../types';
import { Week } from '../week';
import { chronicle } from './narrate';
import { accounts } from './report';
import { targetName, unitName, unitNames } from './words';

type Notes = { lines: (string | false | undefined)[]; warnings: string[] };

/** A week to try one side's orders in. Its dice are not the turn's, and nothing that they decide is shown. */
export function rehearsal(position: Position): Week {
  return new Week(position, new SeededDice('rehearsal'));
}

export function receipt(
  position: Position,
  side: Side,
  orders: RebelOrders | GarrisonOrders,
): { blocks: Block[]; warnings: string[] } {
  const week = rehearsal(position);
  const { lines, warnings } = 'scouting' in orders ? tryRebels(week, orders) : tryGarrison(week, orders);
  buy(week, side, orders.buy);
  const told = (...types: string[]): string[] =>
    chronicle(
      position.setup,
      week.events.filter(({ type }) => types.includes(type)),
    ).map(({ text }) => text);
  const understood = [...told('deployed'), ...lines, ...told('trained', 'bought'), orders.surrender && 'Surrender.'];
  if (orders.surrender) warnings.push('These orders concede the campaign.');
  return {
    blocks: [list(understood.filter((line) => typeof line === 'string')), ...accounts(position.setup, week.events)],
    warnings: [...told('refused', 'ended'), ...warnings],
  };
}

function tryRebels(week: Week, orders: RebelOrders): Notes {
  const { setup } = week;
  const { scouting, attack, sabotage } = orders;
  const picks = picker(week.state) === 'rebels';
  if (orders.leave) leave(week);
  if (!picks) refuseStrike(week, orders, week.state.initiative);
  const pauses = picks && scout(week, 'strike-1', scouting);
  const force = picks && attack && launch(week, 'strike-1', attack);
  if (force) buyPerks(week, attack);
  // After a report the Rebels may still call the attack off, and train.
  if (pauses) week.struck.length = 0;
  const plans = SITES.filter((site) => sabotage?.[site]).map(
    (site) => `${counted(sabotage?.[site] ?? 0, 'attempt')} at ${targetName(site)}`,
  );
  const warnings =
    plans.length > 0 && saboteurs(week).length === 0 ? ['Sabotage takes a platoon, and the Rebels have none.'] : [];
  train(week, orders.train);
  const perks = (['night', 'artillery', 'uprising', 'hot-drop', 'go-on'] as const).filter((perk) => attack?.[perk]);
  return {
    warnings,
    lines: [
      ...scouting.recon.map(({ unit, target }) => `Scout ${targetName(target)} with ${unitName(setup, unit)}.`),
      ...scouting.informant.map((target) => `Ask an informant about ${targetName(target)}.`),
      pauses && 'The week will pause for your report, and you will then choose your target.',
      force
        ? `Attack ${targetName(attack.target)} with ${unitNames(setup, idsOf(force))}${perks.length > 0 ? ` (${perks.join(', ')})` : ''}.`
        : !pauses && 'No attack.',
      orders.ifHunted && `Against Search and Destroy: ${orders.ifHunted}.`,
      orders.defensiveArtillery && 'Use artillery against a Garrison operation.',
      sabotage && `Sabotage of rebuilding: ${listed(plans) || 'none'}.`,
      orders.leave && 'Leave Yunnah.',
    ],
  };
}

function tryGarrison(week: Week, orders: GarrisonOrders): Notes {
  const { setup } = week;
  const { hide, park, operation } = orders;
  deploy(week, orders);
  const informed = payInformant(week, orders);
  const force = mobilise(week, orders);
  const picks = picker(week.state) === 'garrison';
  const bare = SITES.filter(
    (site) => site !== 'palace' && !isDestroyed(week, site) && ![...week.posts.values()].includes(site),
  );
  const warnings = [
    !picks && bare.length > 0 && `Unguarded targets fall without a fight: ${listed(bare.map(targetName))}.`,
    ...[...new Set(week.posts.values())]
      .filter((site) => isDestroyed(week, site))
      .map((site) => `The guards of ${targetName(site)} watch over a ruin, which cannot be attacked.`),
    ...park
      .filter((id) => !mayPark(week, id))
      .map(
        (id) => `${unitName(setup, id)} guards no target, so it cannot use an Artillery Park (ruling park-reserves).`,
      ),
    ...(hide ?? [])
      .filter((id) => week.whyUnfit('garrison', id))
      .map((id) => `${unitName(setup, id)} is not fit to fight for the Garrison, so it cannot hide.`),
    hide && !orders.informant && 'Without "informant: yes", no unit hides.',
    orders.force && !operation && 'Without an "operation", the force goes nowhere.',
  ];
  if (force) week.fought.push('operation');
  const rebuilt = loseFace(week, orders.rebuild);
  return {
    warnings: warnings.filter((warning) => typeof warning === 'string'),
    lines: [
      informed &&
        `Pay an informant; if it delivers, hide ${hide ? `${unitNames(setup, hide)}, in that order` : 'the heaviest units'}.`,
      park.length > 0 && `Artillery Parks: ${unitNames(setup, park)}.`,
      orders.ifAttacked && `If the Garrison itself is attacked: ${orders.ifAttacked}.`,
      operation && force && `Launch ${missionName(operation)} with ${unitNames(setup, idsOf(force))}.`,
      picks && !force && 'No operation.',
      rebuilt.length > 0 && `If the week has no combat, rebuild ${listed(rebuilt.map(targetName))}.`,
    ],
  };
}
