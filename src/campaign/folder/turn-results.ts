import { refuse } from '../../core/problems';
import { turnReport } from '../../engine/report';
import type { TurnRecord } from '../../engine/turn';
import { boardAfter } from '../../engine/turn';
import { toYaml } from '../../input/yaml/write';
import { toMarkdown } from '../../report/markdown';
import { isSealed, markSpentStep, Sealer, sealSteps, sealText } from '../dice/sealing';
import { filesFingerprint, freeze, frozenText, stateFingerprint } from '../history/frozen';
import type { ResolvedTurn } from '../history/replay';
import type { Campaign } from './campaign';
import { commitmentHash, commitmentText, hiddenText, lacksHidden, readHidden } from './hidden';
import { secrecySteps, unignoreSteps } from './ignore';
import { INTERIM, MAP, REPORT } from './names';
import { LARGEST_STATE_KB } from './read';
import type { FileStep } from './transaction';

/** The next turn's hidden.yaml, and this turn's public hash of it. A turn that leaves no secrets has neither. */
function secretsOf(
  campaign: Campaign,
  { played, dice }: ResolvedTurn,
): { steps: FileStep[]; commitment?: string; texts: Record<'hidden' | 'commitment', string> } {
  const { number, hidden: values } = played;
  const texts = { hidden: '', commitment: '' };
  if (!campaign.system.secrecy) return { steps: [], texts };
  const paths = { hidden: campaign.path(number + 1, 'hidden'), commitment: campaign.path(number, 'commitment') };
  // If the turn's own file was lost, an empty one records that it was played without.
  const lost = lacksHidden(campaign, number) && number === campaign.newest;
  const steps: FileStep[] = lost ? [{ put: campaign.path(number, 'hidden'), text: hiddenText({ values: {} }) }] : [];
  if (!values) return { steps: [...steps, ...Object.values(paths).map((path) => ({ remove: path }))], texts };
  // A turn that is written again keeps its salt, so that its hash changes only if its secrets do.
  const kept = number < campaign.newest ? readHidden(campaign, number + 1)?.salt : undefined;
  const salt = kept ?? new Sealer(campaign.dir).derive(`hidden/${number}/${dice.seed}`);
  const hash = commitmentHash(played, salt);
  texts.hidden = hiddenText({ salt, values });
  texts.commitment = commitmentText({ hash, next: stateFingerprint(played.next.file) });
  steps.push(
    { put: paths.hidden, text: texts.hidden },
    { keep: paths.hidden, text: texts.hidden },
    { put: paths.commitment, text: texts.commitment },
  );
  return { steps, commitment: hash, texts };
}

/**
 * Writes a resolved turn's next state, report, map and frozen.yaml. `start` is its own state's text, if that is being
 * rewritten.
 */
export async function resolvedSteps(campaign: Campaign, turn: ResolvedTurn, start?: string): Promise<FileStep[]> {
  const { played, dice, corrections } = turn;
  const folder = campaign.folder(played.number);
  const board = boardAfter(played);
  const map = board && (await import('../../report/map')).drawMap(board, campaign);
  const next = toYaml(played.next.file);
  if (Buffer.byteLength(next) > LARGEST_STATE_KB * 1024) {
    refuse(`The next state would be over the limit of ${LARGEST_STATE_KB} KB. Shorten the ids.`, campaign.source.name);
  }
  const { steps, commitment, texts } = secretsOf(campaign, turn);
  const files = filesFingerprint(campaign, played.number, {
    ...texts,
    start,
    next,
    umpire: played.files('umpire')?.text,
    dice: dice.seal && sealText(dice.seal),
  });
  return [
    { put: campaign.path(played.number + 1, 'state'), text: next },
    {
      put: `${folder}/${REPORT}`,
      text: toMarkdown(turnReport({ ...turn, commitment }, map ? MAP : undefined)),
      paper: true,
    },
    ...(map ? [{ put: `${folder}/${MAP}`, text: map }] : []),
    { put: campaign.path(played.number, 'frozen'), text: frozenText({ ...freeze(played), files, corrections }) },
    ...steps,
  ];
}

/** Seals a turn that has just opened, unless its dice are open or the campaign is over. */
export function sealNextSteps(campaign: Campaign, { played, dice }: ResolvedTurn, sealer: Sealer): FileStep[] {
  const next = played.number + 1;
  if (played.next.file.result || !isSealed(campaign, next)) return [];
  return sealSteps(campaign, sealer.seal(next, dice.seal?.hash));
}

/** Makes a turn's seed and orders public, except for secrets. The last turn makes those of every turn public. */
export function revealSteps(campaign: Campaign, { played, dice: { seal } }: ResolvedTurn): FileStep[] {
  const { number, hidden, next } = played;
  return [
    ...(seal ? [markSpentStep(seal), { put: campaign.path(number, 'dice'), text: sealText(seal) }] : []),
    { remove: `${campaign.folder(number)}/${INTERIM}` },
    ...unignoreSteps(campaign, number, hidden !== undefined),
    ...(next.file.result ? secrecySteps(campaign, number, true) : []),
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
