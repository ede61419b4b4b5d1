import { join } from 'node:path';
import { fold, suggestion } from '../../core/names';
import { refuse } from '../../core/problems';
import { quoted } from '../../core/words';
import { registry } from '../../systems/registry';
import { loadSource } from './read';

/** The installed package, seen from the bundle in dist/. */
export const PACKAGE_ROOT = join(__dirname, '..');

/** The skeleton for a campaign of one's own. */
export const BLANK = 'blank';

export function scenarioNames(): string[] {
  return [...registry.values()].flatMap((system) => system.scenarios);
}

/** The folder of a shipped scenario. A system's name stands for its first scenario. */
export function scenarioDir(typed: string): string {
  const name = scenarioNames().find((each) => fold(each) === fold(typed)) ?? registry.get(fold(typed))?.scenarios[0];
  if (!name) refuse(`There is no scenario ${quoted(typed)}. ${suggestion(typed, scenarioNames())}`);
  return join(PACKAGE_ROOT, 'campaigns', name);
}

export function startOf(scenario: string): string {
  return loadSource(join(scenarioDir(scenario), 'turn-01/state.yaml')).text;
}

export function isShippedStart(text: string): boolean {
  const bare = (state: string): string => state.replace(/#.*|\s/g, '');
  return scenarioNames().some((name) => bare(startOf(name)) === bare(text));
}
