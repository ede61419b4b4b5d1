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

/** For each reason, the text that explains it. It is printed after a colon. */
export type Reasons<Obstacle extends { reason: string }, Setup = void> = {
  [Reason in Obstacle['reason']]: string | ((obstacle: Obstacle & { reason: Reason }, setup: Setup) => string);
};

export function reasonIn<Obstacle extends { reason: string }, Setup = void>(
  reasons: Reasons<Obstacle, Setup>,
): (obstacle: Obstacle, setup: Setup) => string {
  return (obstacle, setup) => {
    const words = reasons[obstacle.reason as Obstacle['reason']];
    return typeof words === 'string' ? words : words(obstacle, setup);
  };
}

/** Cuts a turn's events wherever `titleOf` gives a new title. Those before the first go under `opening`. */
export function chaptersOf<Event, Title>(
  events: readonly Event[],
  opening: Title,
  titleOf: (event: Event) => Title | undefined,
): [title: Title, events: Event[]][] {
  const chapters: [Title, Event[]][] = [[opening, []]];
  for (const event of events) {
    const [current, own] = chapters[chapters.length - 1];
    const title = titleOf(event) ?? current;
    if (title === current) own.push(event);
    else chapters.push([title, [event]]);
  }
  return chapters;
}
