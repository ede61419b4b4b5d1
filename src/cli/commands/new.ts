import type { Command } from 'commander';
import { createCampaign } from '../../campaign/folder/create';
import { installHook } from '../../campaign/folder/hook';
import { BLANK, scenarioNames } from '../../campaign/folder/scenarios';
import { code, list, paragraph, type Text } from '../../core/document';
import { fold } from '../../core/names';
import { registry } from '../../systems/registry';
import { examples } from '../arguments';
import { notify } from '../notices';
import { advice, printBlocks } from '../terminal';

const TYPE = [
  'In that folder, put your own forces into campaign.yaml and turn-01/state.yaml. Their comments say how, and ',
  code('coin check'),
  ' finds mistakes.',
];
const DRAW = [code('coin edit'), ' writes a page on which to draw your map.'];

export function define(command: Command): void {
  const systems = [...registry.keys()];
  command
    .description('start a campaign at turn 1 of a shipped scenario, or a blank one for your own')
    .argument('<dir>', 'a new or empty folder')
    .option('--scenario <name>', `${scenarioNames().join(', ')} (default: ${scenarioNames()[0]})`)
    .option('--system <id>', `the game of ${BLANK}: ${systems.join(', ')} (default: ${systems[0]})`)
    .addHelpText('after', examples('new altar', `new mine --scenario ${BLANK} --system ${systems.at(-1)}`))
    .action(async (dir: string, options: { scenario?: string; system?: string }) => {
      const scenario = options.scenario ?? registry.get(fold(options.system ?? ''))?.scenarios[0] ?? scenarioNames()[0];
      const system = await createCampaign(dir, scenario, options.system);
      const isBlank = fold(scenario) === BLANK;
      notify(installHook(dir));
      printBlocks(
        paragraph(`Started ${isBlank ? `a blank campaign of ${system.title}` : scenario} in ${dir}, with sealed dice.`),
        list([
          ...(isBlank ? [TYPE, ...(system.editing ? [DRAW] : [])] : []),
          ...advice<Text>(
            [
              'In that folder, ',
              code('coin handover --out FILE'),
              ' backs up the dice secret. Git leaves it out, and no turn resolves without it.',
            ],
            [code('coin post'), ' writes what to send to the commanders, with the seal of the dice.'],
            ['In that folder, ', code('coin'), ' alone leads you through each week.'],
          ),
        ]),
      );
    });
}
