import type { Campaign } from '../../campaign/folder/campaign';
import { hasBegun } from '../../campaign/history/published';
import { print } from '../terminal';
import { typedPath } from './questions';
import { upgradeSteps } from './repair';
import { sendOption, settingSteps } from './settings';
import { coin, type MenuStep, offerIf, questionStep } from './step';

async function replay(): Promise<void> {
  if (await coin('replay')) print('\nEvery turn gives the same result when it is played again.\n');
}

/** What an ordinary week does not need. */
export function otherSteps(campaign: Campaign): MenuStep[] {
  const { system, first, newest } = campaign;
  const isBegun = hasBegun(campaign);
  const takesOrders = !isBegun && !campaign.stored(newest).file.result;
  const fromFile = questionStep('Take orders from a saved message or mail', async (questions) => {
    const side = await questions.side(system, 'Whose are they?');
    await coin('take', '--side', side, await questions.line('Which file? You can drag it here.', typedPath));
  });
  const pledge = questionStep('Pledge orders, if you also command a side', async (questions) => {
    const side = await questions.side(system, 'Whose pledge?');
    const posted = await questions.line(
      'Paste the pledge that was posted. For your own orders, just press Enter.',
      String,
    );
    await coin('pledge', '--side', side, ...(posted ? ['--record', posted] : []));
  });
  return [
    ['Show the position', () => coin('show', '--now')],
    ...offerIf(isBegun || newest > first, ['Show the last report', () => coin('report')]),
    ['Write the posts and the page again', () => coin('post')],
    ...offerIf(takesOrders, [
      "Add each side's guide to every order to the posts",
      () => coin('post', '--guide', ...sendOption(campaign)),
    ]),
    ...offerIf(takesOrders, fromFile, pledge),
    ['Check that every turn replays', replay],
    ...offerIf(system.editing, ['Write the set-up page, for the map and the pieces', () => coin('edit')]),
    ...settingSteps(campaign),
    ...upgradeSteps(campaign),
  ];
}
