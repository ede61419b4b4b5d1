import { Sealer } from '../../campaign/dice/sealing';
import type { Campaign } from '../../campaign/folder/campaign';
import { publishIfWaiting } from '../../campaign/history/published';
import { wishedBattles } from '../../campaign/history/wishes';
import { SeededDice } from '../../core/dice';
import type { Request } from '../../core/requests';
import type { BattleAhead } from '../../core/system';
import { listed } from '../../core/words';
import { ask, TakenBack } from '../answer/prompts';
import { Questions } from './questions';
import { coin, type MenuStep, questionStep } from './step';

/** The battles that the open turn's orders lead to, in a game that lets the umpire choose how they are settled. */
export function battlesAhead(campaign: Campaign): BattleAhead[] {
  const { system, newest } = campaign;
  if (!system.battlesAhead) return [];
  const read = campaign.readTurn(newest);
  const { seed } = new Sealer(campaign.dir).diceFor(campaign, read);
  return system.battlesAhead(read.input, new SeededDice(seed, read.umpire.file.rolls)).map((battle) => ({
    ...battle,
    wishedBy: system.sides.filter(
      (side) => battle.wishedBy.includes(side) || wishedBattles(campaign, side).includes(battle.name),
    ),
  }));
}

export async function chooseBattles({ system }: Campaign, battles: readonly BattleAhead[]): Promise<void> {
  const wish = ({ wishedBy }: BattleAhead): string =>
    wishedBy.length > 0 ? `; wished by ${listed(wishedBy.map(system.sideName))}` : '';
  const ticked = await ask({
    type: 'choices',
    path: [],
    label: 'which are fought by hand? Space ticks one, and the others are simulated.',
    choices: battles.map((battle) => ({ value: battle.name, label: battle.what + wish(battle) })),
    suggested: battles.filter(({ isByHand }) => isByHand).map(({ name }) => name),
  });
  const marks = battles.map(({ name }) => `battles.${name}=${[ticked].flat().includes(name) ? 'manual' : 'simulated'}`);
  await coin('answer', '--set', ...marks);
}

/** A step for each thing that can be added to a waiting battle's briefing, such as its time. */
export function briefingSteps(campaign: Campaign, { extras = [] }: Request): MenuStep[] {
  return extras.map((extra) =>
    questionStep(`Give ${extra.what}`, async (questions) => {
      const settings = await questions.settingsFor(extra, campaign.opening(campaign.newest).umpire.file);
      if (settings.length === 0) return;
      // After a refusal, such as of a link, the answers before the last still stand.
      if (!(await coin('answer', '--set', ...settings))) throw new TakenBack();
      await publishIfWaiting(campaign.dir, 'answer');
    }),
  );
}

/** So that a briefing need not go out twice. */
export async function askBeforeBriefings(campaign: Campaign, requests: readonly Request[]): Promise<void> {
  for (const step of requests.flatMap((request) => briefingSteps(campaign, request).slice(0, 1)))
    await Questions.ask(async (questions) =>
      (await questions.pick('Before the briefing goes out:', [step, ['Leave that for later', null]]))?.(),
    );
}
