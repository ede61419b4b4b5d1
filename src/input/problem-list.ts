import { BadInput, type Problem, problemLine } from '../core/problems';

const MOST_SHOWN = 100;

/** Gathers the problems of all files, so that one run reports them all. */
export class ProblemList {
  private readonly problems: Problem[] = [];
  private more = 0;

  get count(): number {
    return this.problems.length + this.more;
  }

  add(describe: () => Problem): void {
    if (this.problems.length < MOST_SHOWN) this.problems.push(describe());
    else this.more++;
  }

  /** Runs `step`. If it throws a BadInput, collects the problems and returns undefined. */
  attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      for (const problem of error.problems) this.add(() => problem);
      this.more += error.more;
      return undefined;
    }
  }

  refuseIfAny(): void {
    if (this.count > 0) this.refuse();
  }

  refuse(): never {
    const files = this.problems.map((problem) => problem.file);
    const distinct = [...new Map(this.problems.map((problem) => [problemLine(problem), problem])).values()];
    distinct.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
    throw new BadInput(distinct, this.more);
  }
}
