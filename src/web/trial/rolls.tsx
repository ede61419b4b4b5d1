import type { JSX } from 'preact';
import type { Roll } from '../../core/dice';
import { range } from '../../core/orders/terms';

/** Each die that the turn rolled, to be turned to any face. */
export function Rolls({
  rolls,
  onRoll,
}: {
  rolls: readonly Roll[];
  onRoll(name: string, faces: number[]): void;
}): JSX.Element {
  return (
    <div class="choices">
      {rolls.map(({ name, sides, faces }) => (
        <span class="roll" key={name}>
          {name}
          {faces.map((face, die) => (
            <select
              key={die}
              aria-label={faces.length > 1 ? `${name}, die ${die + 1}` : name}
              value={face}
              onChange={(event) => onRoll(name, faces.with(die, Number(event.currentTarget.value)))}
            >
              {range(1, sides).map((each) => (
                <option key={each} value={each}>
                  {each}
                </option>
              ))}
            </select>
          ))}
        </span>
      ))}
    </div>
  );
}
