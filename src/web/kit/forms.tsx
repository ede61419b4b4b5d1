import type { JSX } from 'preact';
import { BadInput, type Problem } from '../../core/problems';
import type { Choice as Option } from '../../core/requests';
import { Sentence } from './prose';

interface Props {
  value: string;
  options: readonly Option[];
  onChosen(value: string): void;
  required?: boolean;
  'aria-label'?: string;
}

/** A value that is none of the options is shown as it was typed. */
export function Choice({ value, options, onChosen, ...attributes }: Props): JSX.Element {
  const all = options.some((each) => each.value === value) ? options : [...options, { value }];
  return (
    <select {...attributes} value={value} onChange={(event) => onChosen(event.currentTarget.value)}>
      {all.map((each) => (
        <option key={each.value} value={each.value}>
          {each.label ?? each.value}
        </option>
      ))}
    </select>
  );
}

/** Returns the result of `work`, or the problems of the BadInput that it throws. */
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
