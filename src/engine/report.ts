import { isRecord, memoize } from '../core/collections';
import {
  type Block,
  code,
  type Document,
  heading,
  linked,
  paragraph,
  type Span,
  section,
  strong,
  type Text,
} from '../core/document';
import { fieldName } from '../core/field-names';
import type { Edit } from '../core/files';
import type { Request } from '../core/requests';
import { citedIn } from '../core/rulings';
import type { System, TurnReport } from '../core/system';
import type { Setup } from '../core/turn';
import { capitalised, listed } from '../core/words';
import { diceBlocks, unusedRolls } from './dice-report';
import { type Difference, differences, valueInWords } from './differences';
import { type Edition, editionAt, type Game } from './editions';
import { houseRules, rulingsUnder } from './house-rules';
import { isReplacedByAdjustment } from './position';
import type { Opening, PlayedTurn, TurnRecord } from './turn';

/** The text of each ruling that `blocks` cite, in the manual's order. */
function citedRulings({ game, edition }: Opening, blocks: readonly Block[]): Block[] {
  const ids = new Set(citedIn(JSON.stringify(blocks)));
  const cited = ids.size > 0 ? rulingsUnder(game.system, edition).filter(({ id }) => ids.has(id)) : [];
  const items = cited.map(({ id, subject, text }) => [strong(`${id}. ${subject}.`), ` ${text}`]);
  return section('Rulings cited', items);
}

export function campaignName(system: System, { file }: Edition): string {
  return file.name ?? system.title;
}

export function differencesInWords(system: System, setup: Setup, differences: readonly Difference[]): string[] {
  const subjects = system.views.subjects(setup);
  const named = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    const id = subjects.find(value);
    if (id !== undefined) return subjects.nameOf(id) ?? id;
    return system.sides.includes(value) ? system.sideName(value) : value;
  };
  return differences.map(({ path, was, now }) => {
    const [before, after] = [valueInWords(named(was), now), valueInWords(named(now), was)];
    const field = fieldName(system.views.fieldNames, path, (id) => subjects.nameOf(id) ?? id);
    return `${capitalised(field)}: ${before} → ${after}`;
  });
}

/** What an edition changes besides the rules, such as a unit's strength. */
function setupChanges(system: System, now: Edition, before: Edition): string[] {
  const nameOf = (key: string | number): string | undefined =>
    [now, before].map(({ setup }) => system.views.subjects(setup).nameOf(String(key))).find(Boolean);
  return differences({ ...before.file, rules: {} }, { ...now.file, rules: {} }).map(({ path, was, now: value }) => {
    const says = system.files.formats.campaign.schema.properties?.[path[0]]?.['x-says'];
    if (isRecord(says) && String(value) in says) return `${says[String(value)]}.`;
    // The name of a unit or a space says enough without the list that it is in.
    const keys = path.length > 1 && nameOf(path[1]) ? path.slice(1) : path;
    const field = capitalised(
      keys
        .map((key) => nameOf(key) ?? String(key).replaceAll('-', ' '))
        .reverse()
        .join(' of '),
    );
    if (isRecord(was ?? value)) return `${field} ${was ? 'leaves' : 'joins'} the campaign.`;
    const named = (each: unknown): unknown => (Array.isArray(each) ? each.map((id) => nameOf(id) ?? id) : each);
    const shown = valueInWords(named(value), was);
    if (value === undefined) return `${field} is no longer set.`;
    return `${field} is now ${shown}${was === undefined ? '' : `, not ${valueInWords(named(was), value)}`}.`;
  });
}

/** The changes that start with an edition, and why. */
export function changeInWords(game: Game, edition: Edition, lead: string, { rulesOnly = false } = {}): Text[] {
  const before = editionAt(game, edition.fromTurn - 1);
  const sentences = [
    ...houseRules(game.system, edition, before),
    ...(rulesOnly ? [] : setupChanges(game.system, edition, before)),
  ];
  const told = edition.changes.filter((change) => !rulesOnly || isRuleChange(change));
  const reasons = reasonSuffix(told.map(({ reason }) => reason).join('; '));
  return sentences.length > 0 ? [[strong(lead), ...reasons, `: ${sentences.join(' ')}`]] : [];
}

function isRuleChange({ set = {}, add = {}, remove = [] }: Edit): boolean {
  return [...Object.keys({ ...set, ...add }), ...remove].some((path) => /^rules\b/i.test(path));
}

function reasonSuffix(reason: string): Span[] {
  return [' (', ...linked(reason), ')'];
}

/** The umpire's and the sides' decisions, as distinct from what the rules gave. */
export function umpireDecisions({ game, number, edition, carried, adjustments, position }: Opening): Text[] {
  return [
    ...(edition.fromTurn === number ? changeInWords(game, edition, 'Change from this turn on') : []),
    ...carried,
    ...adjustments.map(({ when, reason, differences }) => {
      const effects = differencesInWords(game.system, position.setup, differences);
      return [
        strong(`Adjustment ${when === 'instead' ? 'in place of' : when} the turn`),
        ...reasonSuffix(reason),
        `: ${effects.join('; ') || 'no change'}.`,
      ];
    }),
  ];
}

function umpireBlocks({ played, dice }: TurnRecord, level?: 3): Block[] {
  const { system } = played.game;
  // While the turn waits, a default could tell the other side what stands where.
  const { defaulted = {}, notes = [] } = played.next ? played.umpire.file : {};
  const items: Text[] = [
    ...system.sides.flatMap((side) => {
      const reason = defaulted[side]?.reason;
      const name = owedBy(system, { who: side, players: played.awaited[side] });
      return reason === undefined ? [] : [[strong(`${name} defaulted`), ...reasonSuffix(reason), '.']];
    }),
    ...umpireDecisions(played),
    ...(dice.seal?.replaced ?? []).map(({ hash, reason }) => [
      strong('The dice were sealed anew'),
      ` (${reason}). The hash given up was `,
      code(hash),
      '.',
    ]),
    ...notes.map((note) => [strong('Note:'), ...linked(` ${note}`)]),
    ...unusedRolls(played),
  ];
  return section('From the umpire', items, level);
}

export function owedBy(system: System, { who, players }: Pick<Request, 'who' | 'players'>): string {
  if (players) return listed(players);
  return who === 'umpire' ? 'the umpire' : system.sideName(who);
}

export function whoOwes(system: System, request: Request): string {
  return `Owed by ${owedBy(system, request)}: ${request.what}.`;
}

/** The engine has refused any orders that do not match their pledge. */
function pledgeBlocks({ game: { system }, umpire, orderFiles }: PlayedTurn): Block[] {
  const items = system.sides.flatMap((side): Text[] => {
    const pledge = umpire.file.pledges?.[side];
    const verdict = orderFiles[side] ? 'which its orders match' : 'but it sent no orders';
    return pledge === undefined
      ? []
      : [[`Pledge of ${system.sideName(side)}: `, code(String(pledge)), `, ${verdict}.`]];
  });
  return section('Pledges', items);
}

function commitmentBlocks({ played, commitment }: TurnRecord): Block[] {
  const what = played.game.system.secrecy?.what;
  if (!commitment) return [];
  return [
    heading('Kept secret'),
    paragraph(
      `Until the campaign ends, ${what} stay secret. This hash will then show that they were not changed: `,
      code(commitment),
    ),
  ];
}

function waitingBlocks({ game, outcome }: PlayedTurn, level?: 3): Block[] {
  if (outcome.status !== 'waiting') return [];
  const items = outcome.requests.map((request) => [
    strong(`${capitalised(owedBy(game.system, request))}:`),
    ` ${request.what}.`,
  ]);
  return section('Waiting for', items, level);
}

function correctionBlocks({ corrections = [] }: TurnRecord): Block[] {
  return corrections.map((reason) => paragraph(strong('This report was corrected'), ...reasonSuffix(reason), '.'));
}

function titleOf({ game, edition, number, next }: PlayedTurn): string {
  return `${campaignName(game.system, edition)}: turn ${number}${next ? '' : ', so far'}`;
}

function buildReport({ game: { system }, input, outcome, umpire, next, isWithheld }: PlayedTurn): TurnReport {
  if (!next || !(isWithheld || isReplacedByAdjustment(umpire.file))) return system.views.report(input, outcome);
  const why = isWithheld
    ? `This turn cannot be played out here, since ${system.secrecy?.what} are secret. The report.md in its folder tells what happened.`
    : "An adjustment gives this turn's result, so it is not played out here. Its first report tells what happened.";
  return {
    summary: [paragraph(why)],
    battles: [],
    losses: {},
    detail: [heading('The position after the turn'), ...system.views.position(next)],
  };
}

/** A command often gives both the summary and the report. */
export const cachedReport = memoize(buildReport);

/** The short version, for the terminal. */
export function turnSummary(turn: TurnRecord): Document {
  const { played } = turn;
  const { summary } = cachedReport(played);
  return {
    title: titleOf(played),
    blocks: [...correctionBlocks(turn), ...summary, ...umpireBlocks(turn, 3), ...waitingBlocks(played, 3)],
  };
}

/** The public report of a turn. That of a waiting turn says nothing of its seed or of rolls to come. */
export function turnReport(turn: TurnRecord, map?: string): Document {
  const { played } = turn;
  const { summary, detail } = cachedReport(played);
  if (played.isWithheld) return { title: titleOf(played), blocks: [...summary, ...detail] };
  const picture: Block[] = map ? [{ kind: 'image', source: map, caption: `The map after turn ${played.number}` }] : [];
  const ending = played.next ? diceBlocks(turn) : waitingBlocks(played);
  const blocks = [
    ...correctionBlocks(turn),
    ...summary,
    ...picture,
    ...umpireBlocks(turn),
    ...detail,
    ...commitmentBlocks(turn),
    ...pledgeBlocks(played),
    ...ending,
  ];
  return { title: titleOf(played), blocks: [...blocks, ...citedRulings(played, blocks)] };
}
