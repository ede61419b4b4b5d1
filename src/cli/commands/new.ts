import type { Command } from 'commander';
import { createCampaign } from '../../campaign/folder/create';
import { installHook } from '../../campaign/folder/hook';
import { BLANK, scenarioNames } from '../../campaign/folder/scenarios';
import { code, list, paragraph } from '../../core/document';
import { fold } from '../../core/names';
import { examples } from '../arguments';
import { notify } from '../notices';
import { printBlocks } from '../terminal';

const DRAW = [
  'In that folder, ',
  code('coin edit'),
  ' writes a page on which to draw your map and put the pieces down.',
];

export function define(command: Command): void {
  command
    .description('start a campaign at turn 1 of a shipped scenario')
    .argument('<dir>', 'a new or empty folder')
    .option('--scenario <name>', scenarioNames().join(', '), scenarioNames()[0])
    .addHelpText('after', examples('new altar', `new other --scenario ${scenarioNames().at(-1)}`))
    .action(async (dir: string, { scenario }: { scenario: string }) => {
      await createCampaign(dir, scenario);
      notify(installHook(dir));
      printBlocks(
        paragraph(`Started ${scenario} in ${dir}, with sealed dice.`),
        list([
          ...(fold(scenario) === BLANK ? [DRAW] : []),
          [
            'In that folder, ',
            code('coin handover --out FILE'),
            ' backs up the dice secret. Git leaves it out, and no turn resolves without it.',
          ],
          [code('coin post'), ' writes what to send to the commanders, with the seal of the dice.'],
          ['At any time, ', code('coin status'), ' says what to do next.'],
        ]),
      );
    });
}
