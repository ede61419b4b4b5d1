import type { Form, Order } from './form';

export interface PhrasingContext<At> {
  position: At;
  side: string;
  /** The order just before, unless it was given to somebody else. */
  previous?: Order;
}

/** Turns a way of speaking into a sentence of the grammar. A function gives nothing where the phrasing does not apply. */
export type Phrasing<At = unknown> = readonly [
  said: RegExp,
  meant: string | ((groups: string[], context: PhrasingContext<At>) => string | undefined),
];

/** The words of a game's commanders, beyond those that its orders are printed with. */
export interface Vocabulary<At = unknown, Kind extends string = string> {
  /** Other verbs for each kind of order. A stored order file may use one, so none is ever taken away. */
  verbs: Partial<Record<Kind, readonly string[]>>;
  /** Tried, alone and one after another, on a sentence of a message that does not read as it stands. */
  phrasings: readonly Phrasing<At>[];
  /** Sentences that the grammar would take for something that their writer may not mean, and what to tell the writer. */
  unclear?: readonly (readonly [said: RegExp, why: string])[];
  /** What else a heading may call each side. */
  sides?: Readonly<Record<string, readonly string[]>>;
  /** A pattern for the names of the game's money, by which a note of cost is known. */
  money?: string;
}

export function withVerbs({ verbs }: Pick<Vocabulary, 'verbs'>, forms: readonly Form[]): Form[] {
  return forms.map((form) => ({ ...form, verbs: [...(form.verbs ?? []), ...(verbs[form.kind] ?? [])] }));
}
