import type { JSX } from 'preact';
import { Desk } from '../kit/layout';
import { Fields, useBinding } from './fields';
import { Checks, FinishedMap } from './preview';
import { useSession } from './session';

/** Keys of campaign.yaml that this tab does not offer: coin's own, the dice's and the map's. */
const NOT_HERE = ['format', 'system', 'seed', 'first-state', 'changes', 'background', 'draw-links'];

export function RulesTab(): JSX.Element {
  const { system, validation } = useSession();
  const bound = useBinding();
  const whole = bound('campaign', []);
  const isHere = (key: string): boolean => !NOT_HERE.includes(key) && whole.schema.properties?.[key].type !== 'object';
  return (
    <Desk stage={<FinishedMap />}>
      <Checks />
      <section class="card">
        <h2>The campaign</h2>
        <Fields {...whole} only={isHere} />
      </section>
      <section class="card rules">
        <h2>House rules</h2>
        <p class="hint">A field that you leave empty has its usual value.</p>
        <Fields areRules usual={[validation.usualRules, system.usualRules]} {...bound('campaign', ['rules'])} />
      </section>
    </Desk>
  );
}
