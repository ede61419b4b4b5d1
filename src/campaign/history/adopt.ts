import { record } from '../../core/collections';
import type { Adjustment, StateBase } from '../../core/files';
import { refuse } from '../../core/problems';
import type { Setup } from '../../core/turn';
import { type Difference, differences } from '../../engine/differences';
import type { Snapshot } from '../../engine/position';
import { adjudicate } from '../../engine/turn';
import { withItem } from '../../input/yaml/edit';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';
import { LATEST } from '../folder/names';
import { commit, type FileStep, type ReplacedFile } from '../folder/transaction';
import { resolvedSteps } from '../folder/turn-results';
import { correctionsOf } from './frozen';
import { DiscrepancyError, editedLatest, type ResolvedTurn, replayTurn } from './replay';

/** A difference that is now an adjustment in a turn's umpire.yaml. */
export interface Adoption {
  turn: number;
  differences: Difference[];
  setup: Setup;
  steps: FileStep[];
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

function withAdjustment(campaign: Campaign, turn: number, adjustment: Adjustment): string {
  return withItem(campaign.file(turn, 'umpire')?.text ?? '', ['adjustments'], adjustment);
}

/** A turn with one more adjustment, and its umpire.yaml. Returns undefined unless the turn then ends as `wanted`. */
export function playAdjusted(
  campaign: Campaign,
  turn: number,
  adjustment: Adjustment,
  seed: string,
  wanted: StateBase,
): { umpire: string; played: ResolvedTurn['played'] } | undefined {
  const umpire = withAdjustment(campaign, turn, adjustment);
  const { next, ...played } = adjudicate(campaign.readWithOverrides(turn, { umpire }), seed);
  return next && differences(next.file, wanted).length === 0 ? { umpire, played: { ...played, next } } : undefined;
}

async function adoptAfter(campaign: Campaign, turn: number, reason: string, latest?: Snapshot): Promise<Adoption[]> {
  const { played, dice, discrepancy } = replayTurn(campaign, turn);
  if (discrepancy && !played) throw new DiscrepancyError(campaign, discrepancy);
  if (!played?.next || !dice) return [];
  const fromLatest = latest && differences(played.next.file, latest.file).length > 0;
  if (fromLatest && discrepancy) {
    refuse(
      `This and ${discrepancy.file} were changed in different ways. Make them agree, or delete this one.`,
      campaign.display(LATEST),
    );
  }
  const wanted = fromLatest ? latest : campaign.stored(turn + 1);
  const found = differences(played.next.file, wanted.file, true);
  if (found.length === 0) return [];

  const path = campaign.path(turn, 'umpire');
  const adjustment = adjustmentBetween(played.next.file, wanted.file, 'after', reason);
  const again =
    playAdjusted(campaign, turn, adjustment, dice.seed, wanted.file) ??
    refuse(
      'The difference cannot be put as paths. Write the adjustment by hand, then run `coin amend`.',
      campaign.display(path),
    );
  const steps = [
    { put: path, text: again.umpire, input: true },
    ...(await resolvedSteps(campaign, { played: again.played, dice, corrections: correctionsOf(campaign, turn) })),
  ];
  if (turn + 1 === campaign.newest) steps.push({ put: LATEST, text: toYaml(again.played.next.file) });
  return [{ turn, differences: found, setup: wanted.setup, steps }];
}

/** Adopts an edit of latest.yaml in the first turn. With no earlier turn, it becomes an adjustment before this one. */
function adoptBefore(campaign: Campaign, reason: string, latest: Snapshot): Adoption {
  const turn = campaign.first;
  const { file, setup } = campaign.stored(turn);
  const text = withAdjustment(campaign, turn, adjustmentBetween(file, latest.file, 'before', reason));
  const steps = [
    { put: campaign.path(turn, 'umpire'), text, input: true },
    { put: LATEST, text: toYaml(file) },
  ];
  return { turn, differences: differences(file, latest.file, true), setup, steps };
}

async function planAdoptions(campaign: Campaign, reason: string, only?: number): Promise<Adoption[]> {
  const latest = editedLatest(campaign)?.snapshot;
  if (latest && latest.file.turn !== campaign.newest) {
    refuse(
      `This is an edited copy of turn ${latest.file.turn}, not of the newest. Edit that turn's state.yaml, and delete this.`,
      campaign.display(LATEST),
    );
  }
  if (campaign.newest === campaign.first) return latest ? [adoptBefore(campaign, reason, latest)] : [];
  const adoptions: Adoption[] = [];
  for (const turn of campaign.resolvedTurns.filter((each) => each === (only ?? each))) {
    adoptions.push(...(await adoptAfter(campaign, turn, reason, turn + 1 === campaign.newest ? latest : undefined)));
  }
  return adoptions;
}

/** Records each hand edit of a stored state as an adjustment, so that the campaign replays. No state changes. */
export async function adopt(
  campaign: Campaign,
  reason: string,
  only?: number,
): Promise<{ adoptions: Adoption[]; setAside: ReplacedFile[] }> {
  const adoptions = await planAdoptions(campaign, reason, only);
  const steps = adoptions.flatMap((adoption) => adoption.steps);
  return { adoptions, setAside: commit(campaign.dir, { command: 'adopt', turn: only ?? campaign.first }, steps) };
}
