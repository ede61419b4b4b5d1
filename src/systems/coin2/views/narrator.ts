import { ofType } from '../../../core/events';
import type { Event, EventOf } from '../events';
import { operationTitle } from '../orders/types';
import { sideName } from '../rules/values';
import type { Setup } from '../types';
import { reasonText } from './reasons';
import type { Episode } from './story';
import { tell } from './tell';

/** Puts the events of one turn into sentences. */
export class Narrator {
  private readonly orders: ReadonlyMap<string, EventOf<'order'>>;

  constructor(
    readonly setup: Setup,
    events: readonly Event[],
  ) {
    this.orders = new Map(ofType(events, 'order').map((order) => [order.order, order]));
  }

  /** "RED's MARCH in phase 2 (red-2)". */
  order(name: string): string {
    const order = this.orders.get(name);
    if (!order) return name;
    return `${sideName(order.side)}'s ${operationTitle(order.operation)} in phase ${order.phase} (${name})`;
  }

  episode({ events }: Episode): string[] {
    return events.flatMap((event) => this.sentence(event) ?? []);
  }

  /** Returns undefined for an event that only gives structure, or that a table tells. */
  sentence(event: Event): string | undefined {
    const told = this.tell(event);
    return 'causedBy' in event && event.causedBy ? `${told} The cause is ${this.order(event.causedBy)}.` : told;
  }

  private tell(event: Event): string | undefined {
    if (event.type !== 'skipped') return tell(this.setup, event);
    const order = this.orders.get(event.order);
    return order && reasonText(this.setup, event, order);
  }
}
