import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { systemOf } from '../../engine/editions';
import { Sealer, sealText } from '../dice/sealing';
import { locked } from './lock';
import { loadSource, namesIn, shownPath } from './read';
import { PACKAGE_ROOT, scenarioDir, startOf } from './scenarios';
import { commit, recover, type Step } from './transaction';

const GIT_IGNORE = `# An open turn's files are secret, except these. A resolved turn has a .gitignore that lifts the rule.
**/turn-*/*
!**/turn-*/state.yaml
!**/turn-*/dice.yaml
!**/turn-*/interim.md
!**/turn-*/briefing-*.md

# Orders, receipts and mail that were saved one folder too high.
/*.yaml*
/*.yml*
/*.txt
/*.eml
!/[Cc]ampaign.y*ml
!/latest.yaml

# The dice secret: back it up somewhere else.
/.secret/

# While coin is writing.
/.pending/
/.lock-*
`;

const GIT_ATTRIBUTES = `* text=auto eol=lf

# For diffs in the game's words: git config diff.coin.command "coin diff"
latest.yaml diff=coin
`;

const WORKFLOW = `# Checks every resolved turn, hash and roll.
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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm install --prefix "$RUNNER_TEMP/coin" "\${COIN_PACKAGE:?Set the repository variable COIN_PACKAGE}"
      - run: '"$RUNNER_TEMP/coin/node_modules/.bin/coin" replay'
`;

/** Copies of the schemas, and the setting that makes an editor check and complete each file by them. */
function editorSteps({ id, sides }: System): Step[] {
  const root = join(PACKAGE_ROOT, 'schemas');
  const paths = [id, 'common', 'drawing'].flatMap((group) =>
    namesIn(join(root, group)).map((name) => `${group}/${name}`),
  );
  const patterns = {
    campaign: ['campaign.yaml'],
    state: ['turn-*/state.yaml', 'latest.yaml'],
    ...Object.fromEntries([...sides, 'umpire'].map((name) => [name, [`turn-*/${name}.yaml`]])),
  };
  const schemas = Object.entries(patterns).map(([name, files]) => [`./.schemas/${id}/${name}.schema.json`, files]);
  return [
    ...paths.map((path) => ({ put: `.schemas/${path}`, text: readFileSync(join(root, path)) })),
    {
      put: '.vscode/settings.json',
      text: `${JSON.stringify({ 'yaml.schemas': Object.fromEntries(schemas) }, null, 2)}\n`,
    },
  ];
}

/** Starts a campaign at turn 1 of a shipped scenario, with sealed dice, ready for git. */
export async function createCampaign(dir: string, scenario: string): Promise<void> {
  const source = loadSource(join(scenarioDir(scenario), 'campaign.yaml'));
  const system = await systemOf(source);
  const hint = `# yaml-language-server: $schema=.schemas/${system.id}/campaign.schema.json\n`;
  const campaign = hint + source.text.replace(/^(seed:|# yaml-language-server).*\n/gm, '');
  const start = startOf(scenario);
  mkdirSync(dir, { recursive: true });
  await locked(dir, async () => {
    if (recover(dir)?.command === 'new') return;
    const present = namesIn(dir).find((name) => !/^\.(git|DS_Store|lock-\d+)$/.test(name));
    if (present) refuse(`This folder is not empty: it has ${present}. Choose a new one.`, shownPath(dir));
    const sealer = new Sealer(dir);
    const seal = sealer.seal(1);
    commit(dir, { command: 'new', turn: 1 }, [
      { put: 'campaign.yaml', text: campaign },
      { put: '.gitignore', text: GIT_IGNORE },
      ...sealer.steps,
      { put: 'turn-01/state.yaml', text: start },
      { put: 'turn-01/dice.yaml', text: sealText(seal) },
      { put: 'latest.yaml', text: start },
      { put: '.gitattributes', text: GIT_ATTRIBUTES },
      { put: '.github/workflows/replay.yml', text: WORKFLOW },
      ...editorSteps(system),
    ]);
  });
}
