// Guided mode: says where a campaign stands, offers the next step, and runs the command for it. It keeps no state of
// its own that matters, so each menu is worked out afresh from the campaign's folder.
import { log } from '@clack/prompts';
import { Campaign } from '../../campaign/folder/campaign';
import { campaignAround } from '../../campaign/folder/find';
import { rememberCampaign } from '../../campaign/folder/recent';
import { sanitize } from '../../report/plain';
import { Cancelled, pick } from '../answer/prompts';
import { exitFor } from '../error-exit';
import { EXIT, enterGuidedMode, print } from '../terminal';
import { repairMenu } from './repair';
import { openOrStart } from './start';
import type { Menu, MenuStep } from './step';
import { Week } from './week';

/** Returns undefined if `work` was cancelled, or has failed and said why. */
async function unlessStopped<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) process.stderr.write(exitFor(error).text);
    return undefined;
  }
}

async function menuOf(dir: string, week: Week): Promise<Menu> {
  let campaign: Campaign | undefined;
  try {
    campaign = await Campaign.open(dir);
    return week.menu(campaign);
  } catch (error) {
    process.stderr.write(`\n${exitFor(error).text}`);
    return repairMenu(error, campaign);
  }
}

export async function guide(): Promise<void> {
  enterGuidedMode();
  print('The arrow keys choose, and Enter confirms. Esc goes back. Ctrl+C stops, and nothing is lost.\n');
  const dir = campaignAround('.') ?? (await unlessStopped(openOrStart));
  if (dir === undefined) return;
  process.chdir(dir);
  rememberCampaign(dir);
  print(`The campaign and its outbox are in ${sanitize(dir)}\n`);
  const week = new Week();
  for (;;) {
    const { title, lines, steps } = await menuOf(dir, week);
    log.info([title, ...lines].map(sanitize).join('\n'));
    const run = await unlessStopped(() => pick<MenuStep[1] | null>('What next?', [...steps, ['Stop', null]]));
    if (!run) break;
    await unlessStopped(run);
  }
  process.exitCode = EXIT.done;
  print('\nEverything is saved. To go on, start coin again.\n');
}
