import { unsentCount } from '../../campaign/discord/send';
import { readersWithWebhook } from '../../campaign/discord/webhooks';
import { Campaign } from '../../campaign/folder/campaign';
import { loggedAnswers } from '../../campaign/history/answer-log';
import { checkResolvedTurns } from '../../campaign/history/check';
import { type TurnStatus, turnStatus } from '../../campaign/history/status';
import { isPostDue } from '../../campaign/post-record';
import { counted } from '../../core/words';
import { campaignName, whoOwes } from '../../engine/report';
import { endingText, ordersLines } from '../commands/status';
import { restoreAndNotify } from '../notices';
import { askBeforeBriefings, battlesAhead, briefingSteps, chooseBattles } from './battles';
import { commitSteps } from './git';
import { otherSteps } from './other';
import { secretSteps, upgradeSteps } from './repair';
import { sendOption } from './settings';
import { coin, type Menu, type MenuStep, offerIf, submenu } from './step';
import { defaultStep, umpiringSteps } from './umpiring';

/** Where coin sends the posts, sending writes them too, and is offered next. */
async function resolve(before: Campaign): Promise<void> {
  if (!(await coin('resolve', before.folder(before.newest)))) return;
  const campaign = await Campaign.open(before.dir);
  if (campaign.newest === before.newest) await askBeforeBriefings(campaign, turnStatus(campaign).requests);
  if (readersWithWebhook(campaign).length === 0) await coin('post');
}

/** What has to go out before the campaign moves on. */
function outgoingSteps(campaign: Campaign, mayPost: boolean): MenuStep[] {
  const unsent = mayPost ? unsentCount(campaign) : 0;
  return [
    ...offerIf(unsent > 0, [`Send ${counted(unsent, 'message')} to Discord`, () => coin('post', '--send')]),
    ...offerIf(mayPost && unsent === 0 && isPostDue(campaign), ['Write the posts and the page', () => coin('post')]),
    ...commitSteps(campaign),
  ];
}

function remindStep(campaign: Campaign): MenuStep {
  return ['Remind those who are late', () => coin('post', '--remind', ...sendOption(campaign))];
}

function orderSteps(campaign: Campaign, { orders, requests }: TurnStatus): { owed: MenuStep[]; again: MenuStep[] } {
  const { system } = campaign;
  const take = (side: string, label: string): MenuStep => [label, () => coin('take', '--side', side)];
  const isOwed = (side: string): boolean => ['missing', 'held', 'faulty'].includes(orders[side]);
  const held = system.sides.filter((side) => orders[side] === 'held');
  return {
    owed: [
      ...system.sides.filter(isOwed).map((side) => take(side, `Paste the orders of ${system.sideName(side)}`)),
      ...held.map(
        (side): MenuStep => [
          `Let the earlier orders of ${system.sideName(side)} stand`,
          () => coin('take', '--side', side, '--keep-earlier'),
        ],
      ),
      ...offerIf(requests.length > 0, remindStep(campaign)),
      ...requests.filter(({ fields }) => fields).map((request) => defaultStep(campaign, request)),
    ],
    again: system.sides
      .filter((side) => !isOwed(side))
      .map((side) => take(side, `Paste new orders of ${system.sideName(side)}`)),
  };
}

function textOfInputs(campaign: Campaign, stems: readonly string[]): string {
  return JSON.stringify([campaign.newest, ...stems.map((stem) => campaign.file(campaign.newest, stem)?.text)]);
}

/** The steps of a week, the likeliest first. */
export class Week {
  /** The inputs for which these steps were last taken. They leave no trace, and must not be the default twice. */
  private battlesChosenFor?: string;
  private proofreadFor?: string;

  menu(campaign: Campaign): Menu {
    const { system, newest } = campaign;
    checkResolvedTurns(campaign);
    const { edition, position, umpire } = campaign.opening(newest);
    const { result } = position.file;
    const status = result ? undefined : turnStatus(campaign, false);
    restoreAndNotify(campaign);
    const name = campaignName(system, edition);
    const owed = status && !status.frozen ? status.requests.filter(({ fields }) => fields) : [];
    const rest = [
      submenu('Umpiring', () => umpiringSteps(campaign, owed)),
      submenu('More', () => otherSteps(campaign)),
    ];
    if (!status) {
      const steps = [...outgoingSteps(campaign, true), ...rest];
      return { title: `${name} is over`, lines: result ? [endingText(campaign, result)] : [], steps };
    }
    const { frozen, fetch, requests, remarks } = status;
    const deadline = owed.length > 0 && (umpire.file.deadline ?? edition.file.deadline);
    const secret = secretSteps(status);
    const isAnswered = frozen && status.status !== 'waiting';
    return {
      title: `${name}, turn ${newest}${frozen && !isAnswered ? ', which waits' : ''}`,
      lines: [
        ...(frozen && !fetch ? requests.map((request) => whoOwes(system, request)) : ordersLines(campaign, status)),
        ...(isAnswered && status.status === 'ready' ? ['Every answer is in.'] : []),
        ...(deadline ? [`Deadline: ${deadline}`] : []),
        ...remarks,
      ],
      steps: [
        ...secret,
        ...outgoingSteps(campaign, secret.length === 0 && !isAnswered),
        ...(fetch ? [] : this.turnSteps(campaign, status, secret.length === 0)),
        ...rest,
      ],
    };
  }

  private turnSteps(campaign: Campaign, status: TurnStatus, hasDice: boolean): MenuStep[] {
    const check = offerIf(
      status.status === 'faulty',
      ['Show what is wrong with the files', () => coin('check')],
      ...upgradeSteps(campaign),
    );
    const isReady = status.status === 'ready' && hasDice;
    if (!status.frozen) {
      const { owed, again } = orderSteps(campaign, status);
      return [...check, ...owed, ...(isReady ? this.playSteps(campaign) : []), ...again];
    }
    const [first, ...more] = status.requests;
    return [
      ...check,
      ...offerIf(first && hasDice, [`Enter ${more.length > 0 ? 'the answers' : first?.what}`, () => coin('answer')]),
      ...status.requests.flatMap((request) => briefingSteps(campaign, request)),
      ...offerIf(
        status.requests.some(({ who }) => who !== 'umpire'),
        remindStep(campaign),
      ),
      ...offerIf(isReady, [`Finish turn ${campaign.newest}`, () => resolve(campaign)]),
      ...offerIf(isReady && loggedAnswers(campaign).length > 0, ['Take back the last answer', () => coin('answer')]),
    ];
  }

  private playSteps(campaign: Campaign): MenuStep[] {
    const [orders, inputs] = [textOfInputs(campaign, campaign.system.sides), textOfInputs(campaign, campaign.inputs)];
    const battles = battlesAhead(campaign);
    const { file } = campaign.opening(campaign.newest).edition;
    const simulatesAll = 'battles' in file && file.battles === 'simulate';
    const isOpen = battles.some(({ wishedBy, isMarked }) => wishedBy.length > 0 || !(isMarked || simulatesAll));
    const choose: MenuStep = [
      `Choose which battles are fought by hand (the turn has ${counted(battles.length, 'battle')})`,
      async () => {
        await chooseBattles(campaign, battles);
        this.battlesChosenFor = orders;
      },
    ];
    // A round that is played live has nothing to proofread yet.
    const hasOrders = campaign.system.sides.some((side) => campaign.has(campaign.newest, side));
    const proofread: MenuStep = [
      'Proofread the report',
      async () => {
        if (await coin('resolve', '--dry-run')) this.proofreadFor = inputs;
      },
    ];
    const steps = [
      ...(battles.length > 0 ? [{ step: choose, isDue: isOpen && this.battlesChosenFor !== orders }] : []),
      { step: proofread, isDue: hasOrders && this.proofreadFor !== inputs },
      { step: [`Play turn ${campaign.newest}`, () => resolve(campaign)] as const, isDue: true },
    ];
    return steps.toSorted((a, b) => Number(b.isDue) - Number(a.isDue)).map(({ step }) => step);
  }
}
