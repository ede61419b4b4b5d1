import type { JSX } from 'preact';
import { BadInput, type Problem } from '../../core/problems';
import { Sentence } from './prose';

/** What `work` gives, or the problems that it refuses with. */
export function orProblems<Value>(work: () => Value): { value?: Value; problems: readonly Problem[] } {
  try {
    return { value: work(), problems: [] };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { problems: error.problems };
  }
}

export function Problems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <div role="status">
      {problems.map(({ line, message }) => (
        <p class="note bad" key={`${line}${message}`}>
          {line !== undefined && <b>Line {line}: </b>}
          <Sentence text={message} />
        </p>
      ))}
    </div>
  );
}
