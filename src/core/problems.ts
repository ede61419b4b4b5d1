/** The keys and list positions that lead to a value in a file. */
export type Path = readonly (string | number)[];

/** Append this to a path to point at an entry's key, and not at its value. */
export const AT_KEY = -1;

export function dotted(path: Path): string {
  return path.filter((part) => part !== AT_KEY).join('.');
}

/** One thing wrong with the input, and where. */
export interface Problem {
  /**
   * The file's name for messages. With a `path`, it is `campaign`, `state`, `umpire` or a side, and the engine finds
   * the line.
   */
  file?: string;
  path?: Path;
  line?: number;
  column?: number;
  /** The line itself. */
  excerpt?: string;
  message: string;
}

export function problemLine({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${message}` : message;
}

/** Bad input or usage: nothing was written. */
export class BadInput extends Error {
  constructor(
    readonly problems: readonly Problem[],
    /** Further problems that were counted but not described. */
    readonly more = 0,
  ) {
    super(problems.map(problemLine).join('\n'));
  }
}

export function refuse(message: string, file?: string): never {
  throw new BadInput([{ file, message }]);
}

export function refuseIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new BadInput(problems);
}

/** What is wrong with an entry of umpire.yaml that shows only as the turn runs, such as an impossible result. */
export function umpireProblem(path: Path, message: string): Problem {
  return { file: 'umpire', path, message };
}

export function refuseEntry(path: Path, message: string): never {
  throw new BadInput([umpireProblem(path, message)]);
}

/** Collects what is wrong with one file. Whoever read the file turns each path into a line and column. */
export interface Problems {
  /** `message` is a sentence or two: the cause, then what to do. A function is called only if it will be shown. */
  add(path: Path, message: string | (() => string)): void;
}

/** Refuses the turn with all that `check` finds wrong in umpire.yaml, if it finds anything. */
export function checkEntries(check: (problems: Problems) => void): void {
  const found: Problem[] = [];
  check({ add: (path, message) => found.push(umpireProblem(path, messageText(message))) });
  refuseIfAny(found);
}

/** Wraps `problems` so that every path is taken as relative to `at`. */
export function problemsBelow(at: Path, problems: Problems): Problems {
  return { add: (path, message) => problems.add([...at, ...path], message) };
}

export function messageText(message: string | (() => string)): string {
  return typeof message === 'string' ? message : message();
}

/** For reading what was checked before, or will be checked again. */
export const IGNORE_PROBLEMS: Problems = { add: () => undefined };
