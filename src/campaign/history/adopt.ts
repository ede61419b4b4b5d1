import type { Adjustment, StateBase } from '../../core/files';
import { refuse } from '../../core/problems';
import { record } from '../../core/record';
import type { Setup } from '../../core/turn';
import { type Difference, differences } from '../../engine/differences';
import type { Snapshot } from '../../engine/position';
import { adjudicate, readTurn } from '../../engine/turn';
import { Source } from '../../input/source';
import { withItem } from '../../input/yaml/edit';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';
import { resolvedSteps } from '../folder/outputs';
import type { Step } from '../folder/transaction';
import { correctionsOf } from './frozen';
import { DiscrepancyError, editedLatest, replayTurn } from './replay';

/** A difference that is now an adjustment in a turn's umpire.yaml. */
export interface Adoption {
  turn: number;
  differences: Difference[];
  setup: Setup;
  steps: Step[];
}

export function adjustmentBetween(
  from: StateBase,
  to: StateBase,
  when: Adjustment['when'],
  reason: string,
): Adjustment {
  const found = differences(from, to);
  const set = found.filter(({ now }) => now !== undefined).map(({ path, now }) => [path.join('.'), now] as const);
  const remove = found.filter(({ now }) => now === undefined).map(({ path }) => path.join('.'));
  return {
    when,
    reason,
    set: set.length > 0 ? record(set) : undefined,
    remove: remove.length > 0 ? remove : undefined,
  };
}

function withAdjustment(umpire: Source | undefined, adjustment: Adjustment): string {
  return withItem(umpire?.text ?? '', ['adjustments'], adjustment);
}

async function adoptAfter(campaign: Campaign, turn: number, reason: string, latest?: Snapshot): Promise<Adoption[]> {
  const { played, dice, discrepancy } = replayTurn(campaign, turn);
  if (discrepancy && !played) throw new DiscrepancyError(campaign, discrepancy);
  if (!played?.next || !dice) return [];
  const fromLatest = latest && differences(played.next.file, latest.file).length > 0;
  if (fromLatest && discrepancy) {
    refuse(
      `This and ${discrepancy.file} were changed in different ways. Make them agree, or delete this one.`,
      campaign.shown('latest.yaml'),
    );
  }
  const wanted = fromLatest ? latest : campaign.stored(turn + 1);
  const found = differences(played.next.file, wanted.file, true);
  if (found.length === 0) return [];

  const path = campaign.path(turn, 'umpire');
  const text = withAdjustment(
    campaign.file(turn, 'umpire'),
    adjustmentBetween(played.next.file, wanted.file, 'after', reason),
  );
  const files = (name: string): Source | undefined =>
    name === 'umpire' ? new Source(campaign.shown(path), text) : played.files(name);
  const again = adjudicate(
    readTurn(campaign, turn, () => campaign.stored(turn), files),
    dice.seed,
  );
  if (!again.next || differences(again.next.file, wanted.file).length > 0) {
    refuse(
      'The difference cannot be put as paths. Write the adjustment by hand, then run `coin amend`.',
      campaign.shown(path),
    );
  }
  const steps = [
    { put: path, text, input: true },
    ...(await resolvedSteps(campaign, {
      played: { ...again, next: again.next },
      dice,
      corrections: correctionsOf(campaign, turn),
    })),
  ];
  if (turn + 1 === campaign.newest) steps.push({ put: 'latest.yaml', text: toYaml(again.next.file) });
  return [{ turn, differences: found, setup: wanted.setup, steps }];
}

/** No turn comes before the first, so an edit of latest.yaml then belongs before that turn is played. */
function adoptBefore(campaign: Campaign, reason: string, latest: Snapshot): Adoption {
  const turn = campaign.first;
  const { file, setup } = campaign.stored(turn);
  const text = withAdjustment(campaign.file(turn, 'umpire'), adjustmentBetween(file, latest.file, 'before', reason));
  const steps = [
    { put: campaign.path(turn, 'umpire'), text, input: true },
    { put: 'latest.yaml', text: toYaml(file) },
  ];
  return { turn, differences: differences(file, latest.file, true), setup, steps };
}

/** Makes each stored state that its inputs do not give into one that they do, by an adjustment. No state changes. */
export async function planAdoptions(campaign: Campaign, reason: string, only?: number): Promise<Adoption[]> {
  const latest = editedLatest(campaign)?.snapshot;
  if (latest && latest.file.turn !== campaign.newest) {
    refuse(
      `This is an edited copy of turn ${latest.file.turn}, not of the newest. Edit that turn's state.yaml, and delete this.`,
      campaign.shown('latest.yaml'),
    );
  }
  if (campaign.newest === campaign.first) return latest ? [adoptBefore(campaign, reason, latest)] : [];
  const adoptions: Adoption[] = [];
  for (const turn of campaign.resolvedTurns.filter((each) => each === (only ?? each))) {
    adoptions.push(...(await adoptAfter(campaign, turn, reason, turn + 1 === campaign.newest ? latest : undefined)));
  }
  return adoptions;
}
