export interface EventBase {
  type: string;
}

export type EventOf<Event extends EventBase, Type extends Event['type']> = Event & { type: Type };

/** An order, or a part of one, that was understood and could not be carried out. A system adds the particulars. */
export interface Skipped<Reason extends string = string> {
  type: 'skipped';
  /** The order's name, or its kind where orders have no names. */
  order: string;
  /** One of the system's closed set of reasons. */
  reason: Reason;
}

export function ofType<Event extends EventBase, Type extends Event['type']>(
  events: readonly Event[],
  ...types: Type[]
): EventOf<Event, Type>[] {
  return events.filter((event): event is EventOf<Event, Type> => types.includes(event.type as Type));
}

export function firstOf<Event extends EventBase, Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
): EventOf<Event, Type> | undefined {
  return events.find((event): event is EventOf<Event, Type> => event.type === type);
}
