import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { readEditions, systemOf } from '../../engine/editions';
import { readStoredState } from '../../engine/position';
import { editorSchema } from '../../input/editor-schema';
import { Source } from '../../input/source';
import { toYaml } from '../../input/yaml/write';
import { Sealer, sealText } from '../dice/sealing';
import { topRuleSteps } from './ignore';
import { withLock } from './lock';
import { displayPath, loadSource, namesIn } from './read';
import { PACKAGE_ROOT, scenarioDir, startIn, WORKFLOW, WORKFLOW_PATH } from './scenarios';
import { commit, type FileStep, recover } from './transaction';

const GIT_ATTRIBUTES = `* text=auto eol=lf

# For diffs in the game's words: git config diff.coin.command "coin diff"
latest.yaml diff=coin
`;

/** Copies of the schemas, and the setting that makes an editor check and complete each file by them. */
export function editorSteps({ id, sides }: System): FileStep[] {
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
    ...paths.map((path) => ({ put: `.schemas/${path}`, text: editorSchema(readFileSync(join(root, path), 'utf8')) })),
    {
      put: '.vscode/settings.json',
      text: `${JSON.stringify({ 'yaml.schemas': Object.fromEntries(schemas) }, null, 2)}\n`,
    },
  ];
}

/** Starts a campaign at turn 1 of a shipped scenario, with sealed dice, ready for git. */
export async function createCampaign(dir: string, scenario: string, systemId?: string): Promise<System> {
  const folder = scenarioDir(scenario, systemId);
  const source = loadSource(join(folder, 'campaign.yaml'));
  const system = await systemOf(source);
  const hint = `# yaml-language-server: $schema=.schemas/${system.id}/campaign.schema.json\n`;
  const campaign = hint + source.text.replace(/^(seed:|# yaml-language-server).*\n/gm, '');
  const shipped = startIn(folder);
  // As coin will write the next one, so that the first turn's diff shows only what changed.
  const start = toYaml(
    readStoredState({ system, editions: readEditions(system, source) }, new Source('state.yaml', shipped)).file,
  );
  mkdirSync(dir, { recursive: true });
  withLock(dir, () => {
    if (recover(dir)?.command === 'new') return;
    const present = namesIn(dir).find((name) => !/^\.(git|DS_Store|lock-\d+)$/.test(name));
    if (present) refuse(`This folder is not empty: it has ${present}. Choose a new one.`, displayPath(dir));
    const sealer = new Sealer(dir);
    const seal = sealer.seal(1);
    commit(dir, { command: 'new', turn: 1 }, [
      { put: 'campaign.yaml', text: campaign, input: true },
      ...topRuleSteps(dir, ['campaign.yaml']),
      ...sealer.steps,
      { put: 'turn-01/state.yaml', text: shipped.includes('#') ? shipped : start, input: true },
      { put: 'turn-01/dice.yaml', text: sealText(seal) },
      { put: 'latest.yaml', text: start },
      { put: '.gitattributes', text: GIT_ATTRIBUTES },
      { put: WORKFLOW_PATH, text: WORKFLOW },
      ...editorSteps(system),
    ]);
  });
  return system;
}
