import type { Campaign } from '../../campaign/folder/campaign';
import { isFormerFormat } from '../../campaign/folder/former-format';
import { DiscrepancyError } from '../../campaign/history/replay';
import type { TurnStatus } from '../../campaign/history/status';
import { ProblemList } from '../../input/problem-list';
import { amendByMenu } from './corrections';
import { takeOver } from './settings';
import { coin, type Menu, type MenuStep, offerIf, questionStep } from './step';

export function upgradeSteps(campaign: Campaign | undefined): MenuStep[] {
  const isOld = campaign && new ProblemList().attempt(() => isFormerFormat(campaign));
  return offerIf(isOld, ['Upgrade the campaign; no played turn changes', () => coin('upgrade')]);
}

function discrepancySteps({ campaign, discrepancy: { cause, turn, file } }: DiscrepancyError): MenuStep[] {
  const from = Math.max(turn, campaign.first);
  const amend = questionStep('Play on from the changed orders, results or rules', (questions) =>
    amendByMenu(questions, campaign, from),
  );
  const adopt = questionStep(
    'Keep the stored position, and record the difference as an adjustment',
    async (questions) => coin('adopt', campaign.folder(from), '--reason', await questions.reason()),
  );
  if (file === 'latest.yaml') return [adopt];
  return {
    edited: [adopt],
    inputs: [amend, adopt],
    unknown: [adopt, amend],
    waits: [amend],
    hidden: [amend],
    dice: [],
  }[cause];
}

/** For a campaign that cannot go on because of `error`, which has been printed. */
export function repairMenu(error: unknown, campaign: Campaign | undefined): Menu {
  return {
    title: 'The campaign cannot go on as its files stand.',
    lines: [],
    steps: [
      ...upgradeSteps(campaign),
      ['Look again', async () => undefined],
      ...(error instanceof DiscrepancyError ? discrepancySteps(error) : []),
    ],
  };
}

/** What must be done about the dice or another computer's files before the open turn can be played. */
export function secretSteps({ dice, fetch }: TurnStatus): MenuStep[] {
  const isElsewhere = dice.is === 'secret-elsewhere';
  return [
    ...offerIf(fetch || isElsewhere, questionStep('Take over from a handover file or a backup', takeOver)),
    ...offerIf(dice.is === 'moved', ['Set aside what was given for the former position', () => coin('seal')]),
    ...offerIf(['unsealed', 'spent', 'reopened'].includes(dice.is), ['Seal the dice', () => coin('seal')]),
    ...offerIf(
      isElsewhere,
      questionStep('The secret is lost: seal the dice anew', async (questions) =>
        coin('seal', '--lost', '--reason', await questions.reason()),
      ),
    ),
  ];
}
