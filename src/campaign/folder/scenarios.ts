import { join } from 'node:path';
import { fold, suggestion } from '../../core/names';
import { refuse } from '../../core/problems';
import { listed, quoted } from '../../core/words';
import { registry } from '../../systems/registry';
import { loadSource } from './read';

/** The installed package, seen from the bundle in dist/. */
export const PACKAGE_ROOT = join(__dirname, '..');

/** The small start for a campaign of one's own, which every system has. */
export const BLANK = 'blank';

function shippedNames(): string[] {
  return [...registry.values()].flatMap((system) => system.scenarios);
}

export function scenarioNames(): string[] {
  return [...shippedNames(), BLANK];
}

function systemId(typed: string): string {
  const ids = [...registry.keys()];
  return (
    ids.find((id) => id === fold(typed)) ?? refuse(`There is no system ${quoted(typed)}. ${suggestion(typed, ids)}`)
  );
}

/** The folder of a shipped scenario. A system's name stands for its first scenario, and `system` picks the blank one. */
export function scenarioDir(typed: string, system?: string): string {
  const id = system === undefined ? undefined : systemId(system);
  if (fold(typed) === BLANK) return join(PACKAGE_ROOT, 'blanks', id ?? [...registry.keys()][0]);
  const name = shippedNames().find((each) => fold(each) === fold(typed)) ?? registry.get(fold(typed))?.scenarios[0];
  if (!name) refuse(`There is no scenario ${quoted(typed)}. ${suggestion(typed, scenarioNames())}`);
  const own = id === undefined ? shippedNames() : (registry.get(id)?.scenarios ?? []);
  if (!own.includes(name)) refuse(`${name} is not a scenario of ${id}. Choose ${listed([...own, BLANK], 'or')}.`);
  return join(PACKAGE_ROOT, 'campaigns', name);
}

/** The text of the first state in a scenario's folder. */
export function startIn(folder: string): string {
  return loadSource(join(folder, 'turn-01/state.yaml')).text;
}

export function isShippedStart(text: string): boolean {
  const bare = (state: string): string => state.replace(/#.*|\s/g, '');
  return scenarioNames().some((name) => bare(startIn(scenarioDir(name))) === bare(text));
}

export const WORKFLOW_PATH = '.github/workflows/replay.yml';

export const WORKFLOW = `# Checks every resolved turn, hash and roll.
# Set the repository variable COIN_PACKAGE to the git URL or tarball of the coin release that you use.
name: Replay
on: [push, pull_request]
permissions:
  contents: read
jobs:
  replay:
    runs-on: ubuntu-latest
    env:
      COIN_PACKAGE: \${{ vars.COIN_PACKAGE }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install coin
        run: |
          mkdir "$RUNNER_TEMP/coin" && cd "$RUNNER_TEMP/coin" && npm init --yes
          npm install --allow-git=root --allow-remote=root "\${COIN_PACKAGE:?Set the repository variable COIN_PACKAGE}"
      - name: Replay the campaign
        run: '"$RUNNER_TEMP/coin/node_modules/.bin/coin" replay'
`;
