import type { Form, Order } from './form';

export interface PhrasingContext<At> {
  position: At;
  side: string;
  /** The orders just before it, as far back as they were given to the same pieces. */
  earlier: readonly Order[];
}

/** As a method, so that a game's own position fits where shared code knows only that there is one. */
interface Rephraser<At> {
  rephrase(groups: string[], context: PhrasingContext<At>): string | undefined;
}

/** Turns a way of speaking into a sentence of the grammar. A function returns undefined where it does not apply. */
export type Phrasing<At = unknown> = readonly [said: RegExp, meant: string | Rephraser<At>['rephrase']];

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
  /** Fills in what a message left out, where only one thing fits. Returns an error message if several do. */
  complete?(scene: At, order: Order): Order | string;
  /** The name under `battles` in umpire.yaml of the battle that an operation starts, if that may be simulated. */
  battleOf?(side: string, phase: number, order: Order): string | undefined;
}

export function withVerbs({ verbs }: Pick<Vocabulary, 'verbs'>, forms: readonly Form[]): Form[] {
  return forms.map((form) => ({ ...form, verbs: [...(form.verbs ?? []), ...(verbs[form.kind] ?? [])] }));
}
