import { mkdirSync } from 'node:fs';
import { Campaign } from '../campaign/folder/campaign';
import { campaignAround } from '../campaign/folder/find';
import { turnFolder } from '../campaign/folder/names';
import { displayPath, namesIn } from '../campaign/folder/read';
import { commit, type FileStep } from '../campaign/folder/transaction';
import { attemptTurn, stepsOf } from '../campaign/history/resolve';
import { refuse } from '../core/problems';
import { toYaml } from '../input/yaml/write';
import { type Experiment, prepareArena } from './arena';
import { ordersText } from './bots';
import { gameSeed, playGame } from './game';
import { emptyTally } from './tally';

export function checkSaveFolder(dir: string): void {
  const [present] = namesIn(dir);
  if (present) refuse(`This folder is not empty: it has ${present}. Choose a new one.`, displayPath(dir));
  if (campaignAround(dir)) refuse('This folder is inside a campaign. Choose one outside it.', displayPath(dir));
}

/** Plays one game of the first variant again, files its orders as a campaign, and resolves each turn as `resolve` does. */
export async function saveGame(experiment: Experiment, number: number, dir: string): Promise<void> {
  const [variant] = experiment.variants;
  const arena = await prepareArena(variant);
  const { lab, system, start } = arena;
  const seed = gameSeed(experiment, number);
  const first = start.file.turn;
  const steps: FileStep[] = [
    { put: 'campaign.yaml', text: `# Game ${number} of coin simulate.\n${toYaml({ seed })}${variant.campaign}` },
    { put: `${turnFolder(first)}/state.yaml`, text: variant.state },
  ];
  const { course } = playGame(arena, seed, experiment.budget, emptyTally(lab), (position, orders) => {
    const { turn } = lab.standing(position.state);
    for (const side of system.sides) {
      const bot = turn === first && variant.plans[side] ? undefined : variant.bots[side];
      const text = ordersText(system, position, turn, side, orders[side], bot);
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
