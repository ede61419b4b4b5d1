import { fold } from './names';

/** A value as umpire.yaml holds it, and what it means where the word alone does not say. */
export interface Choice {
  value: string;
  label?: string;
}

export type Answer = string | number | boolean | readonly (string | number)[];

interface FieldBase {
  /** Where the answer goes, below the request's `under`. */
  path: readonly string[];
  /** What is asked, as a phrase: "what is left of 1A, which went in at 85%". */
  label: string;
  /** It may be left out. */
  optional?: boolean;
  /** It is optional and rare, so it is asked only if the umpire picks it when reviewing the other answers. */
  onRequest?: boolean;
  /** Consecutive fields with the same label here are asked on one line, with spaces between their answers. */
  together?: string;
  /** The answer only decides which other fields are asked, and is not written down. Without it, they all are. */
  unstored?: boolean;
  /** The prompt's default. It is never used without asking. */
  suggested?: Answer;
  /** It is asked only if the field at `path` was given one of these answers. With `among`, one of those below it. */
  when?: { path: readonly string[]; among?: readonly string[]; is: readonly Answer[] };
  /** What is recorded if the answer that `when` looks at rules this field out. */
  otherwise?: Answer;
  /** It is never asked. Given with `--set`, it takes the place of the fields below this path. */
  insteadOf?: readonly string[];
}

/** One value that a request asks for. With `count`, the answer is a list of that many. */
export type Field = FieldBase &
  (
    | { type: 'choice'; choices: readonly Choice[] }
    /**
     * `none` is the word that is stored when nothing is picked. `ordered` choices keep the order they are given in.
     * A prompt for a `subset` offers only what was picked in the field that `when` looks at.
     */
    | { type: 'choices'; choices: readonly Choice[]; none?: string; ordered?: boolean; subset?: boolean }
    | { type: 'number'; least: number; most?: number; fractions?: boolean; words?: readonly Choice[]; count?: number }
    /**
     * A percentage of full strength, which people may also give as `85%` or `11/13`. In a list, `words` can be counted,
     * as in "2 destroyed", and the last of the words then stands for the rest.
     */
    | { type: 'strength'; most: number; count?: number; words?: readonly Choice[] }
    | { type: 'yes-no' }
    | { type: 'text'; count?: number }
  );

/** One change to umpire.yaml. Without a value, the entry is taken out. */
export interface UmpireEntry {
  keys: readonly string[];
  value?: unknown;
  /** The value joins the list that stands there. */
  isItem?: boolean;
}

/** One typed line that a terminal asks for in place of a request's fields. It may answer later requests too. */
export interface LinePrompt {
  label: string;
  /** Shown while nothing is typed. */
  hint: string;
  /** Shown when "?" is typed. */
  help: readonly string[];
  /** Throws a BadInput for a line that is not understood. */
  read(text: string): UmpireEntry[];
}

/** Something that a person must supply before the turn can go on. `what` is public, so it holds no secret. */
export interface Request {
  /** A side, or `umpire`. Only they are shown the fields. */
  who: string;
  /** The players who owe it, where a side has several. They are named in place of `who`. */
  players?: readonly string[];
  /** What is owed, as a phrase: "the result of battle red-3 in Doshi". */
  what: string;
  /** The path in umpire.yaml under which the fields go; `[]` is the top level. */
  under: readonly string[];
  fields?: readonly Field[];
  /** The answers are formalities that change no result, so a trial takes these, by their keys below `under`. */
  inTrial?: Readonly<Record<string, Answer>>;
  /** Words that stand at `path`, below `under`, in place of all the fields: `late` for a battle's result. */
  instead?: { path: readonly string[]; choices: readonly Choice[] };
  /** What may be given meanwhile, the commonest first, such as when a battle is played. It does not end the wait. */
  extras?: readonly Request[];
  /** Lines that a terminal shows above the question, such as a figure's card. */
  context?: readonly string[];
  line?: LinePrompt;
}

export function choicesOf(values: readonly string[]): Choice[] {
  return values.map((value) => ({ value }));
}

/** Choices that are labelled with their names, where those say more than their ids. */
export function choicesNamed(ids: readonly string[], nameOf: (id: string) => string): Choice[] {
  return ids.map((value) => ({ value, ...(fold(nameOf(value)) !== fold(value) && { label: nameOf(value) }) }));
}

/** A whole number from 0 up. */
export function countField(path: readonly string[], label: string, most?: number): Field {
  return { type: 'number', path, label, least: 0, most };
}

/** The link that a battle's line in the summary ends with. */
export function reportField(...under: string[]): Field {
  return { type: 'text', path: [...under, 'report'], label: 'a link to the after-action report' };
}

export function optional(field: Field, when?: Field['when']): Field {
  return { ...field, optional: true, ...(when && { when }) };
}

export function onRequest(field: Field, when?: Field['when']): Field {
  return { ...optional(field, when), onRequest: true };
}

class Wait {
  constructor(readonly requests: readonly Request[]) {}
}

/** Stops the turn here, if anything is owed. It is played again from its start once the answers are in. */
export function waitFor(requests: readonly Request[]): void {
  if (requests.length > 0) throw new Wait(requests);
}

/** Stops the turn for a missing answer. It never returns, so it fits in `answer ?? waitOn(request)`. */
export function waitOn(request: Request): never {
  throw new Wait([request]);
}

/** Runs `play` until it waits. Returns the open requests, which are none if the turn ran to its end. */
export function playUntilWait(play: () => void): readonly Request[] {
  try {
    play();
    return [];
  } catch (error) {
    if (error instanceof Wait) return error.requests;
    throw error;
  }
}
