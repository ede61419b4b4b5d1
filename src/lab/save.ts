import { mkdirSync } from 'node:fs';
import { Campaign, turnFolder } from '../campaign/folder/campaign';
import { campaignAround } from '../campaign/folder/find';
import { namesIn, shownPath } from '../campaign/folder/read';
import { commit, type Step } from '../campaign/folder/transaction';
import { attemptTurn, stepsOf } from '../campaign/history/resolve';
import { refuse } from '../core/problems';
import { toYaml } from '../input/yaml/write';
import { ordersText } from './bots';
import { gameSeed, playGame } from './game';
import { emptyTally } from './tally';
import type { Experiment, Table } from './trial';

export function checkSaveFolder(dir: string): void {
  const [present] = namesIn(dir);
  if (present) refuse(`This folder is not empty: it has ${present}. Choose a new one.`, shownPath(dir));
  if (campaignAround(dir)) refuse('This folder is inside a campaign. Choose one outside it.', shownPath(dir));
}

/** Plays one game of the first trial again, files its orders as a campaign, and resolves each turn as `resolve` does. */
export async function saveGame(experiment: Experiment, table: Table, number: number, dir: string): Promise<void> {
  const { lab, system, start } = table;
  const [trial] = experiment.trials;
  const seed = gameSeed(experiment, number);
  const first = start.file.turn;
  const steps: Step[] = [
    { put: 'campaign.yaml', text: `# Game ${number} of coin simulate.\n${toYaml({ seed })}${trial.campaign}` },
    { put: `${turnFolder(first)}/state.yaml`, text: trial.state },
  ];
  const { course } = playGame(table, seed, experiment.budget, emptyTally(lab), (position, orders) => {
    const { turn } = lab.standing(position.state);
    for (const side of system.sides) {
      // A plan is written as it was played: among bots, no choice waits for later.
      const text = ordersText(
        system,
        position,
        turn,
        side,
        orders[side],
        turn === first && trial.plans[side] ? undefined : trial.bots[side],
      );
      steps.push({ put: `${turnFolder(turn)}/${side}.yaml`, text });
    }
  });
  mkdirSync(dir, { recursive: true });
  commit(dir, { command: 'simulate', turn: first }, steps);
  for (let turn = first; turn < first + course.length; turn++) {
    await Campaign.change(dir, async (campaign) => {
      const attempt = attemptTurn(campaign, campaign.readTurn(turn));
      commit(dir, { command: 'resolve', turn }, await stepsOf(campaign, attempt));
    });
  }
}
