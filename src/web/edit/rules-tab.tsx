import type { JSX } from 'preact';
import { Desk } from '../kit/desk';
import { Checks } from './checks';
import { Fields } from './fields';
import { FinishedMap } from './finished-map';
import { useSession } from './session';

/** Keys that belong to coin, to the dice or to the map. */
const NOT_HERE = ['format', 'system', 'seed', 'changes', 'background', 'draw-links'];

export function RulesTab(): JSX.Element {
  const { draft, change } = useSession();
  const whole = draft.schema('campaign', []);
  return (
    <Desk stage={<FinishedMap />}>
      <Checks />
      <section class="card">
        <h2>The campaign</h2>
        <Fields
          schema={whole}
          value={draft.get('campaign', [])}
          only={(key) => !NOT_HERE.includes(key) && whole.properties?.[key].type !== 'object'}
          onChange={(keys, value) => change((each) => each.with('campaign', keys, value))}
        />
      </section>
      <section class="card rules">
        <h2>House rules</h2>
        <p class="hint">A field that you leave empty has its usual value.</p>
        <Fields
          areRules
          schema={draft.schema('campaign', ['rules'])}
          value={draft.get('campaign', ['rules'])}
          onChange={(keys, value) => change((each) => each.with('campaign', ['rules', ...keys], value))}
        />
      </section>
    </Desk>
  );
}
