import type { Replayed } from '../../engine/dice';
import { turnReport } from '../../engine/report';
import { toYaml } from '../../input/yaml/write';
import { toMarkdown } from '../../report/markdown';
import { isSealed, type Sealer, sealText } from '../dice/sealing';
import { freeze, frozenText } from '../history/frozen';
import type { ResolvedTurn } from '../history/replay';
import type { Campaign } from './campaign';
import type { Step } from './transaction';

export const REPORT = 'report.md';
export const INTERIM = 'interim.md';
export const MAP = 'map.svg';

/** Overrides the campaign's rule that keeps an open turn's files out of git. */
const UNCOVER = '# Written by coin: this turn is resolved, so its files are public.\n!*\n';

/** What `resolve` wrote in a turn's folder for people to read, and can write again. */
export function isPaper(name: string): boolean {
  return name === INTERIM || /^(briefing|private)-.*\.md$/.test(name);
}

/** A resolved turn's next state, then all that tells of it. */
export async function resolvedSteps(campaign: Campaign, turn: ResolvedTurn): Promise<Step[]> {
  const { played } = turn;
  const folder = campaign.folder(played.number);
  const board = campaign.system.views.board?.(played.next, played.outcome.events);
  const map = board && (await import('../../report/map')).drawMap(board, campaign);
  return [
    { put: campaign.path(played.number + 1, 'state'), text: toYaml(played.next.file) },
    { put: `${folder}/${REPORT}`, text: toMarkdown(turnReport(turn, map ? MAP : undefined)) },
    ...(map ? [{ put: `${folder}/${MAP}`, text: map }] : []),
    { put: campaign.path(played.number, 'frozen'), text: frozenText(freeze(played)) },
  ];
}

/** Seals a turn that has just opened, unless its dice are open or the campaign is over. */
export function sealNextSteps(campaign: Campaign, { played, dice }: ResolvedTurn, sealer: Sealer): Step[] {
  const next = played.number + 1;
  if (played.next.file.result || !isSealed(campaign, next)) return [];
  return [{ put: campaign.path(next, 'dice'), text: sealText(sealer.seal(next, dice.seal?.hash)) }];
}

/** Makes a turn's seed and orders public. */
export function uncoverSteps(campaign: Campaign, { played, dice }: ResolvedTurn): Step[] {
  const folder = campaign.folder(played.number);
  return [
    ...(dice.seal ? [{ put: campaign.path(played.number, 'dice'), text: sealText(dice.seal) }] : []),
    { remove: `${folder}/${INTERIM}` },
    { put: `${folder}/.gitignore`, text: UNCOVER },
  ];
}

/** A waiting turn's interim report and papers. */
export function interimSteps(campaign: Campaign, turn: Replayed): { put: string; text: string }[] {
  const { played } = turn;
  const folder = campaign.folder(played.number);
  const papers = campaign.system.views.papers(played.input, played.outcome).map(({ name, privateTo, document }) => {
    const safe = name.replace(/[^\p{L}\p{N}_-]/gu, '-').slice(0, 80);
    return {
      put: `${folder}/${privateTo ? `private-${privateTo}` : 'briefing'}-${safe}.md`,
      text: toMarkdown(document),
    };
  });
  return [{ put: `${folder}/${INTERIM}`, text: toMarkdown(turnReport(turn)) }, ...papers];
}
