import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { findOrder } from '../../../core/orders/form';
import { sentenceOf } from '../../../core/orders/print';
import type { Receipt } from '../../../core/system';
import { surrenderReceipt } from '../../../core/views';
import { listed } from '../../../core/words';
import type { Event, Side, Site, Skip } from '../events';
import { whyNotTarget } from '../orders/attack';
import { book } from '../orders/book';
import { keepsPosts } from '../orders/deploy';
import { operationOf } from '../orders/operation';
import { mayPark } from '../orders/park';
import { preview, previewSabotage } from '../resolve';
import { guardsOf } from '../rules/deployment';
import { isDestroyed, rebelsPick } from '../rules/position';
import { ALL, SITES } from '../rules/values';
import type { Week } from '../rules/week';
import type { Order, Orders, Position } from '../types';
import { tellSkipped } from './reasons';
import { accounts } from './report';
import { sentences } from './tell';
import { cite, targetName, unitName } from './words';

const UNKNOWN_POSTS = 'Every other unit keeps its post. The posts are secret, so they cannot be shown or checked here.';

/** These orders take effect only in some weeks, which their sentences do not say. */
const CONDITIONS: Partial<Record<Order['kind'], string>> = {
  hide: 'if the informant delivers',
  park: 'if another target is attacked',
  rebuild: 'if the week passes without combat',
  sabotage: 'if the Garrison rebuilds it',
  artillery: 'if the Garrison launches an operation',
};

/** The page and a clone do not have last week's posts. */
function knowsPosts(position: Position, orders: Orders): boolean {
  return position.state.posts !== 'unknown' || !keepsPosts(position, orders);
}

export function receipt(position: Position, side: Side, orders: Orders): Receipt {
  const { setup } = position;
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const week = preview(position, side, orders);
  const told = (...types: Event['type'][]): string[] => sentences(setup, ofType(week.events, ...types));
  const said = orders.map((order) =>
    [sentenceOf(book.forms[side], position, order), CONDITIONS[order.kind] ?? []].flat().join(', '),
  );
  const notes = [
    ...(side === 'rebels' ? [] : knowsPosts(position, orders) ? told('deployed') : [UNKNOWN_POSTS]),
    ...ofType(week.events, 'scouted')
      .slice(-1)
      .map(() => 'The week will pause for your report, and you will then choose your target.'),
    ...told('trained').map((text) => `If the week passes without action: ${text}`),
  ];
  // The week's fighting can pay a bounty or destroy the Starport, and sabotage depends on what is rebuilt.
  const mayChange = ({ order, reason }: Skip): boolean =>
    side === 'rebels' && ['buy', 'sabotage'].includes(order) && reason !== 'not-for-sale';
  const sabotaged = previewSabotage(position, orders);
  const skipped = ofType([...week.events, ...sabotaged], 'skipped').filter((event) => event.side === side);
  return {
    blocks: [
      list(said.length > 0 ? said : ['No orders.']),
      ...notes.map((note) => paragraph(note)),
      ...accounts(setup, week.events),
    ],
    warnings: [
      ...skipped.map(
        (event) => `${tellSkipped(setup, event)}${mayChange(event) ? " The week's events may change that." : ''}`,
      ),
      ...ofType(sabotaged, 'unspent').map(
        ({ target }) =>
          `As things stand, no rebuilding of ${targetName(target)} can begin, so there is nothing to sabotage.`,
      ),
      ...told('ended'),
      ...(side === 'garrison' ? garrisonWarnings(week, orders) : []),
    ],
  };
}

function garrisonWarnings(week: Week, orders: Orders): string[] {
  const { setup, rules, state } = week;
  const listedIn = (kind: 'hide' | 'park'): string[] =>
    (findOrder(orders, kind)?.units ?? []).filter((id) => id !== ALL);
  const isGuarded = (site: Site): boolean => guardsOf(week, site).length > 0;
  const falls = (site: Site): boolean => site !== 'palace' || rules['empty-palace'] === 'falls';
  const isKnown = knowsPosts(week, orders);
  const bare =
    isKnown && rebelsPick(week)
      ? SITES.filter((site) => falls(site) && !whyNotTarget(week, site) && !isGuarded(site))
      : [];
  const unless = week.loyalty && rules['informant-guards-empty'] ? ', unless the informant delivers' : '';
  return [
    bare.length > 0 && `Unguarded targets fall without a fight${unless}: ${listed(bare.map(targetName))}.`,
    ...SITES.filter((site) => isGuarded(site) && isDestroyed(week, site)).map(
      (site) => `The guards of ${targetName(site)} watch over a ruin, which cannot be attacked.`,
    ),
    ...state.units
      .filter((unit) => isKnown && listedIn('park').includes(unit.id) && !mayPark(week, unit))
      .map(
        ({ id }) =>
          `${unitName(setup, id)} guards no target, so it cannot use an Artillery Park${cite('park-reserves')}.`,
      ),
    ...listedIn('hide')
      .filter((id) => week.whyUnfit('garrison', id))
      .map((id) => `${unitName(setup, id)} is not fit to fight for the Garrison, so it cannot hide.`),
    findOrder(orders, 'hide') && !findOrder(orders, 'pay-informant') && 'Without PAY INFORMANT, no unit hides.',
    findOrder(orders, 'force') && !operationOf(orders) && 'Without an operation, the units that are sent go nowhere.',
  ].filter((warning) => typeof warning === 'string');
}
