import { refuse } from '../../core/problems';
import { reopenedNotice } from '../../engine/notices';
import type { DiceFile } from '../../generated/common';
import type { Campaign } from '../folder/campaign';
import { campaignRuleSteps } from '../folder/ignore';
import { SECRET } from '../folder/names';
import { commit } from '../folder/transaction';
import { hasBegun } from '../history/published';
import { refuseIfOver } from '../history/resolve';
import { Retirement } from '../history/retire';
import { noticeStep, untoldCorrections } from '../notices';
import { isSealed, playedUnderStep, readSeal, Sealer, sealSteps, undoneElsewhere } from './sealing';

const TAKEN_BACK = 'the turn was taken back after its seed was revealed';

/** Seals the open turn's dice. A valid seal is never replaced, since that would be a re-roll. */
export function sealOpenTurn(
  campaign: Campaign,
  howSecretWasLost?: () => string,
): { hash: string; isNew: boolean; hasNewSecret: boolean; notices: string[] } {
  const turn = campaign.newest;
  refuseIfOver(campaign, { number: turn, position: campaign.stored(turn) });
  if (!isSealed(campaign, turn)) {
    refuse('The dice are open. To seal them, see "Open dice" in docs/dice.md.', campaign.source.name);
  }
  const sealer = new Sealer(campaign.dir);
  const retired = new Retirement(campaign, 'revert');
  const soundSeal = (old?: DiceFile): DiceFile => {
    if (!old) return sealer.seal(turn, readSeal(campaign, turn - 1)?.hash);
    if (sealer.isSpent(campaign, old)) {
      retired.laterTurns(turn);
      // Unless the turn still counts as run, git has removed its answers, and any that are there now are new.
      if (hasBegun(campaign)) retired.attempt(turn);
      else retired.reports(turn).records(turn).outputs(turn);
      retired.steps.push(
        noticeStep(reopenedNotice(campaign, turn, TAKEN_BACK, true), untoldCorrections(campaign, turn)),
      );
      return sealer.reseal(old, TAKEN_BACK);
    }
    const undone = undoneElsewhere(campaign);
    if (undone) retired.laterTurns(turn).attempt(turn).steps.push(playedUnderStep(old));
    if (undone === 'earlier') retired.orders(turn);
    if (sealer.opens(old)) return old;
    // A secret that does not open the seal came from elsewhere, and others may know it.
    sealer.withSecret(undefined);
    if (howSecretWasLost) {
      // A turn that waits goes on, with the answers that it has.
      retired.outputs(turn);
      return sealer.reseal(old, `the secret was lost: ${howSecretWasLost()}`);
    }
    const howToFix = 'Restore it with `coin handover --from BACKUP`, or run `coin seal --lost --reason TEXT`.';
    return refuse(
      `Turn ${turn} is sealed, but the secret that opens it is not here. ${howToFix}`,
      campaign.display(SECRET),
    );
  };
  const old = readSeal(campaign, turn);
  const seal = soundSeal(old);
  commit(campaign.dir, { command: 'seal', turn }, [
    ...campaignRuleSteps(campaign),
    ...retired.steps,
    ...sealer.steps,
    ...(seal === old ? [] : sealSteps(campaign, seal)),
  ]);
  return { hash: seal.hash, isNew: seal !== old, hasNewSecret: sealer.steps.length > 0, notices: retired.notices };
}
