import { refuse } from '../../core/problems';
import { turnReport } from '../../engine/report';
import type { TurnRecord } from '../../engine/turn';
import { toYaml } from '../../input/yaml/write';
import { toMarkdown } from '../../report/markdown';
import { isSealed, markSpentStep, type Sealer, sealText } from '../dice/sealing';
import { filesFingerprint, freeze, frozenText } from '../history/frozen';
import type { ResolvedTurn } from '../history/replay';
import type { Campaign } from './campaign';
import { unignoreSteps } from './ignore';
import { INTERIM, MAP, REPORT } from './names';
import { LARGEST_STATE_KB } from './read';
import type { FileStep } from './transaction';

/**
 * Writes a resolved turn's next state, report, map and frozen.yaml. `start` is its own state's text, if that is being
 * rewritten.
 */
export async function resolvedSteps(campaign: Campaign, turn: ResolvedTurn, start?: string): Promise<FileStep[]> {
  const { played, dice, corrections } = turn;
  const folder = campaign.folder(played.number);
  const board = campaign.system.views.board?.(played.next, played.outcome.events);
  const map = board && (await import('../../report/map')).drawMap(board, campaign);
  const next = toYaml(played.next.file);
  if (Buffer.byteLength(next) > LARGEST_STATE_KB * 1024) {
    refuse(`The next state would be over the limit of ${LARGEST_STATE_KB} KB. Shorten the ids.`, campaign.source.name);
  }
  const files = filesFingerprint(campaign, played.number, {
    start,
    next,
    umpire: played.files('umpire')?.text,
    dice: dice.seal && sealText(dice.seal),
  });
  return [
    { put: campaign.path(played.number + 1, 'state'), text: next },
    { put: `${folder}/${REPORT}`, text: toMarkdown(turnReport(turn, map ? MAP : undefined)), paper: true },
    ...(map ? [{ put: `${folder}/${MAP}`, text: map }] : []),
    { put: campaign.path(played.number, 'frozen'), text: frozenText({ ...freeze(played), files, corrections }) },
  ];
}

/** Seals a turn that has just opened, unless its dice are open or the campaign is over. */
export function sealNextSteps(campaign: Campaign, { played, dice }: ResolvedTurn, sealer: Sealer): FileStep[] {
  const next = played.number + 1;
  if (played.next.file.result || !isSealed(campaign, next)) return [];
  return [{ put: campaign.path(next, 'dice'), text: sealText(sealer.seal(next, dice.seal?.hash)) }];
}

/** Makes a turn's seed and orders public. */
export function revealSteps(campaign: Campaign, { played: { number }, dice: { seal } }: ResolvedTurn): FileStep[] {
  return [
    ...(seal ? [markSpentStep(seal), { put: campaign.path(number, 'dice'), text: sealText(seal) }] : []),
    { remove: `${campaign.folder(number)}/${INTERIM}` },
    ...unignoreSteps(campaign, number),
  ];
}

/** A waiting turn's interim report and papers. */
export function interimSteps(campaign: Campaign, turn: TurnRecord): { put: string; text: string }[] {
  const { played } = turn;
  const folder = campaign.folder(played.number);
  const papers = campaign.system.views.papers(played.input, played.outcome).map(({ name, privateTo, document }) => {
    const safe = name.replace(/[^\p{L}\p{N}_-]/gu, '-').slice(0, 80);
    return {
      put: `${folder}/${privateTo ? `private-${privateTo}` : 'briefing'}-${safe}.md`,
      text: toMarkdown(document),
      paper: true,
    };
  });
  return [{ put: `${folder}/${INTERIM}`, text: toMarkdown(turnReport(turn)) }, ...papers];
}
