import type { JSX } from 'preact';
import type { Choice as Option } from '../../core/requests';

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
