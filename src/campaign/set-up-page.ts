import { join } from 'node:path';
import { refuse } from '../core/problems';
import type { System } from '../core/system';
import { systemOf } from '../engine/editions';
import { ProblemList } from '../input/problem-list';
import { Source } from '../input/source';
import { pictureOf } from '../report/map/picture';
import type { SetUpData } from '../report/page/set-up';
import { readSeal } from './dice/sealing';
import type { Campaign } from './folder/campaign';
import { SET_UP_MARK } from './folder/names';
import { loadSource } from './folder/read';
import { BLANK, scenarioDir, startIn } from './folder/scenarios';
import { hasBeenRun } from './history/frozen';
import { pageFile } from './page-file';

const NO_SCRIPT = `<p class="note" ${SET_UP_MARK}>If this notice stays, the set-up page cannot start here. Open it on a computer, in a browser from 2023 or later.</p>`;

function blankFiles(system?: string): { campaign: string; state: string } {
  const folder = scenarioDir(BLANK, system);
  return { campaign: loadSource(join(folder, 'campaign.yaml')).text, state: startIn(folder) };
}

function html(system: System, data: Omit<SetUpData, 'system'>): string {
  const title = `Set up ${system.title}`;
  return pageFile({ page: 'edit', system: system.id, title, body: NO_SCRIPT, data: { ...data, system: system.id } });
}

/** The set-up page for a campaign that has no folder yet. */
export async function blankSetUpPage(): Promise<string> {
  const { campaign: text, state } = blankFiles();
  return html(await systemOf(new Source('campaign.yaml', text)), {
    campaign: { path: 'campaign.yaml', text },
    state: { path: 'turn-01/state.yaml', text: state },
    drawingOnly: false,
    signsOfPlay: ['turn-01/frozen.yaml', 'turn-02/state.yaml'],
    isExample: true,
  });
}

/** The files need only be valid YAML: the page shows any other problem, and can fix many of them. */
export function setUpPage(campaign: Campaign): string {
  const { system, source, first, newest } = campaign;
  if (!system.editing) {
    const howToFix = 'Change campaign.yaml and the first state.yaml in a text editor, and then run `coin check`.';
    refuse(`${system.title} has no map, so it has no set-up page. ${howToFix}`, source.name);
  }
  const statePath = campaign.path(newest, 'state');
  const state = campaign.file(newest, 'state') ?? refuse('This file is missing.', campaign.display(statePath));
  // This refuses a file that is not YAML.
  state.peek('turn');
  const name = source.peek('background');
  const blank = blankFiles(system.id);
  const hash = new ProblemList().attempt(() => readSeal(campaign, first))?.hash;
  return html(system, {
    folder: campaign.dir,
    seal: hash === undefined ? undefined : { path: campaign.path(first, 'dice'), hash },
    campaign: { path: campaign.fileName, text: source.text },
    state: { path: statePath, text: state.text },
    picture: name ? new ProblemList().attempt(() => pictureOf(campaign.picture(name), name)) : undefined,
    drawingOnly: newest > first || hasBeenRun(campaign, first),
    signsOfPlay: [campaign.path(first, 'frozen'), campaign.path(first + 1, 'state')],
    isExample: source.text.endsWith(blank.campaign) && state.text === blank.state,
  });
}
