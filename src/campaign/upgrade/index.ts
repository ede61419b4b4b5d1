import { join } from 'node:path';
import { fingerprint } from '../../core/fingerprint';
import { formerDefaults, readEditions } from '../../engine/editions';
import { FORMAT, Source } from '../../input/source';
import { withValue } from '../../input/yaml/edit';
import { Campaign } from '../folder/campaign';
import { editorSteps } from '../folder/create';
import { isFormerFormat } from '../folder/former-format';
import { campaignRuleSteps } from '../folder/ignore';
import { bytesOf } from '../folder/read';
import { WORKFLOW, WORKFLOW_PATH } from '../folder/scenarios';
import { commit, type FileStep } from '../folder/transaction';
import { refuseUnfetched, replayCampaign } from '../history/check';
import { filesFingerprint, frozenText, hasBeenRun, readFrozen } from '../history/frozen';
import { stopAtEditedLatest } from '../history/replay';
import { type PreservedResult, preserveResult } from './resolved';
import { type Resumed, resumeTurn } from './waiting';

/** The fingerprint of the workflow that format 1 wrote, which fails under npm 12. An edited workflow is left alone. */
const FORMER_WORKFLOW = '6b752e39';

export interface UpgradePlan {
  /** As it was before. */
  campaign: Campaign;
  /** The defaults that have changed, by dotted path, with the values that this campaign keeps. */
  pinned: [path: string, value: unknown][];
  kept: PreservedResult[];
  resumed?: Resumed;
  steps: FileStep[];
}

function upgradedCampaign({ source, system }: Campaign): { text: string; pinned: UpgradePlan['pinned'] } {
  const pinned = formerDefaults(system, source.read(system.files.formats.campaign));
  const text = pinned.reduce(
    (data, [path, value]) => withValue(data, path.split('.'), value),
    withValue(source.text, ['format'], FORMAT),
  );
  readEditions(system, new Source(source.name, text));
  return { text, pinned };
}

function helperSteps(campaign: Campaign): FileStep[] {
  const workflow = bytesOf(join(campaign.dir, WORKFLOW_PATH))?.toString().replaceAll('\r\n', '\n');
  const schemas = campaign.names.includes('.schemas') ? editorSteps(campaign.system) : [];
  return [
    ...(workflow && fingerprint(workflow) === FORMER_WORKFLOW ? [{ put: WORKFLOW_PATH, text: WORKFLOW }] : []),
    ...schemas.filter((step) => 'put' in step && step.put.startsWith('.schemas/')),
  ];
}

/** All that takes an older campaign to today's, with every stored state as it is. It refuses one that was altered. */
async function planUpgrade(campaign: Campaign): Promise<UpgradePlan> {
  refuseUnfetched(campaign);
  campaign.stored(campaign.first);
  const kept: PreservedResult[] = [];
  for (const turn of campaign.resolvedTurns) {
    const result = await preserveResult(campaign, turn);
    if (result) kept.push(result);
  }
  stopAtEditedLatest(campaign);
  const resumed = hasBeenRun(campaign, campaign.newest) ? await resumeTurn(campaign) : undefined;
  const { text, pinned } = upgradedCampaign(campaign);
  const steps: FileStep[] = [
    { put: campaign.fileName, text, input: true },
    ...campaignRuleSteps(campaign),
    ...kept.map(({ turn, umpire }) => ({ put: campaign.path(turn, 'umpire'), text: umpire, input: true })),
    ...(resumed?.steps ?? []),
    ...helperSteps(campaign),
  ];
  return { campaign, pinned, kept, resumed, steps };
}

/** For a campaign that has just been upgraded: marks its turns as checked, so that commands need not replay them. */
function checkedSteps(campaign: Campaign): FileStep[] {
  return campaign.resolvedTurns
    .filter((turn) => campaign.has(turn, 'frozen'))
    .map((turn) => ({
      put: campaign.path(turn, 'frozen'),
      text: frozenText({ ...readFrozen(campaign, turn), files: filesFingerprint(campaign, turn) }),
    }));
}

/** Upgrades a campaign, and replays the result. Returns what it did, or would do. Returns undefined if none is due. */
export function upgradeCampaign(dir: string, isDry = false): Promise<UpgradePlan | undefined> {
  return Campaign.change(dir, async (campaign) => {
    const plan = isFormerFormat(campaign) ? await planUpgrade(campaign) : undefined;
    if (!plan || isDry) return plan;
    const purpose = { command: 'upgrade', turn: campaign.newest };
    commit(dir, purpose, plan.steps);
    const upgraded = await Campaign.open(dir);
    replayCampaign(upgraded);
    commit(dir, purpose, checkedSteps(upgraded));
    return plan;
  });
}
