/** The keys and list positions that lead to a value in a file. */
export type Path = readonly (string | number)[];

/** Collects what is wrong with one file. Whoever read the file turns each path into a line and column. */
export interface Problems {
  /** `message` is a sentence or two: the cause, then the mend. A function is called only if it will be shown. */
  add(path: Path, message: string | (() => string)): void;
}

export function messageText(message: string | (() => string)): string {
  return typeof message === 'string' ? message : message();
}

/** For reading what was checked before, or will be checked again. */
export const UNHEARD: Problems = { add: () => undefined };

export interface Fault {
  /** `campaign`, `state`, `umpire` or a side. */
  file: string;
  path: Path;
  message: string;
}

/** Bad input that shows only while the turn runs, such as a result that its battle cannot have. */
export class Refusal extends Error {
  readonly faults: Fault[];

  constructor(...faults: Fault[]) {
    super(faults.map((fault) => fault.message).join('\n'));
    this.faults = faults;
  }
}
