import type { Block } from './document';
import type { Names } from './names';
import type { Opaque, Position, Types } from './turn';

export interface QuestionOption {
  /** The long flag without its dashes, such as `tank-rsus`. */
  name: string;
  /** What the help shows for its value, such as `N`. Without it the option is a switch. */
  value?: string;
  description: string;
  required?: boolean;
}

/**
 * The command-line options of an odds question. Each getter throws a BadInput that names the option if its value is
 * bad.
 */
export interface OddsOptions {
  text(name: string): string | undefined;
  integer(name: string, least: number, most: number): number | undefined;
  has(name: string): boolean;
  refuse(message: string): never;
}

export interface Odds {
  blocks: Block[];
  /** What `--json` prints. */
  data: unknown;
}

/** One thing that `coin odds` can work out, as the command `coin odds NAME`. */
export interface OddsQuestion<T extends Types = Opaque> {
  name: string;
  description: string;
  /** What follows `coin odds NAME` in the help's example. It works on the system's first scenario. */
  example: string;
  options: readonly QuestionOption[];
  /** The page offers it under this title: for the `position`, or for a `space` with the options `space` and `side`. */
  page?: { title: string; about: 'space' | 'position' };
  answer(position: Position<T>, asked: OddsOptions): Odds;
}

/** Looks up a name that was given in an option, and throws a BadInput if it is unknown. */
export function lookUp<Value>(asked: OddsOptions, names: Names<Value>, text: string): Value {
  return names.find(text) ?? asked.refuse(names.whyNot(text));
}
