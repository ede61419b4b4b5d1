import {
  type Block,
  code,
  type Document,
  heading,
  linked,
  list,
  paragraph,
  type Span,
  section,
  strong,
  type Text,
} from '../core/document';
import { fieldName } from '../core/field-names';
import type { Edit } from '../core/files';
import { remembered } from '../core/remember';
import type { Request } from '../core/requests';
import type { System } from '../core/system';
import type { Setup } from '../core/turn';
import { capitalised, signed } from '../core/words';
import { oneLine } from '../input/yaml/write';
import { citedRulings } from './cited-rulings';
import type { Replayed } from './dice';
import { diceBlocks, unusedRolls } from './dice-report';
import { type Difference, valueInWords } from './differences';
import type { Edition } from './editions';
import { isReplaced } from './position';
import type { Opening, PlayedTurn } from './turn';

export function campaignName(system: System, { file }: Edition): string {
  return file.name ?? system.title;
}

export function differencesInWords(system: System, setup: Setup, differences: readonly Difference[]): string[] {
  const subjects = system.views.subjects(setup);
  const named = (value: unknown): unknown => {
    const id = typeof value === 'string' ? subjects.find(value) : undefined;
    return id === undefined ? value : (subjects.nameOf(id) ?? id);
  };
  return differences.map(({ path, was, now }) => {
    const [before, after] = [valueInWords(named(was), now), valueInWords(named(now), was)];
    const field = fieldName(system.views.fieldNames, path, (id) => subjects.nameOf(id) ?? id);
    return `${capitalised(field)}: ${before} → ${after}`;
  });
}

function editInWords({ set = {}, add = {}, remove = [] }: Edit): string {
  return [
    ...remove.map((path) => `${path} is removed`),
    ...Object.entries(set).map(([path, value]) => `${path} is now ${oneLine(value).replaceAll('"', '')}`),
    ...Object.entries(add).map(([path, amount]) => `${path} changes by ${signed(amount)}`),
  ].join('; ');
}

function because(reason: string): Span[] {
  return [' (', ...linked(reason), ')'];
}

/** What people decided, as against what the rules gave. */
export function umpiring({ game, number, edition, carried, adjustments, position }: Opening): Text[] {
  const changes = edition.fromTurn === number ? edition.changes : [];
  return [
    ...changes.map((change) => [
      strong('Change from this turn on'),
      ...because(change.reason),
      `: ${editInWords(change)}.`,
    ]),
    ...carried,
    ...adjustments.map(({ when, reason, differences }) => {
      const effects = differencesInWords(game.system, position.setup, differences);
      return [
        strong(`Adjustment ${when === 'instead' ? 'in place of' : when} the turn`),
        ...because(reason),
        `: ${effects.join('; ') || 'no change'}.`,
      ];
    }),
  ];
}

function umpireBlocks({ played, dice }: Replayed): Block[] {
  const { system } = played.game;
  // While the turn waits, a default could tell the other side what stands where.
  const { defaulted = {}, notes = [] } = played.next ? played.umpire.file : {};
  const items: Text[] = [
    ...system.sides.flatMap((side) => {
      const reason = defaulted[side]?.reason;
      return reason === undefined ? [] : [[strong(`${system.sideName(side)} defaulted`), ...because(reason), '.']];
    }),
    ...umpiring(played),
    ...(dice.seal?.replaced ?? []).map(({ hash, reason }) => [
      strong('The dice were sealed anew'),
      ` (${reason}). The hash given up was `,
      code(hash),
      '.',
    ]),
    ...notes.map((note) => [strong('Note:'), ...linked(` ${note}`)]),
    ...unusedRolls(played),
  ];
  return section('From the umpire', items);
}

export function whoOwes(system: System, { who, what }: Request): string {
  return `Owed by ${who === 'umpire' ? 'the umpire' : system.sideName(who)}: ${what}.`;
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

function waitingBlocks({ game, outcome }: PlayedTurn): Block[] {
  if (outcome.status !== 'waiting') return [];
  return [heading('Waiting for'), list(outcome.requests.map((request) => whoOwes(game.system, request)))];
}

function correctionBlocks({ corrections = [] }: Replayed): Block[] {
  return corrections.map((reason) => paragraph(strong('This report was corrected'), ...because(reason), '.'));
}

function titleOf({ game, edition, number, next }: PlayedTurn): string {
  return `${campaignName(game.system, edition)}: turn ${number}${next ? '' : ', so far'}`;
}

function tell({ game: { system }, input, outcome, umpire, next }: PlayedTurn): { summary: Block[]; detail: Block[] } {
  if (!next || !isReplaced(umpire.file)) return system.views.report(input, outcome);
  const summary = [
    paragraph(
      "An adjustment gives this turn's result, so it is not played out here. Its first report tells what happened.",
    ),
  ];
  return { summary, detail: [heading('The position after the turn'), ...system.views.position(next)] };
}

/** A command often gives both the summary and the report. */
const toldOf = remembered(tell);

/** The short version, for the terminal. */
export function turnSummary(turn: Replayed): Document {
  const { played } = turn;
  const { summary } = toldOf(played);
  return {
    title: titleOf(played),
    blocks: [...correctionBlocks(turn), ...summary, ...umpireBlocks(turn), ...waitingBlocks(played)],
  };
}

/** The public report of a turn. That of a waiting turn says nothing of its seed or of rolls to come. */
export function turnReport(turn: Replayed, map?: string): Document {
  const { played } = turn;
  const { summary, detail } = toldOf(played);
  const picture: Block[] = map ? [{ kind: 'image', source: map, caption: `The map after turn ${played.number}` }] : [];
  const ending = played.next ? diceBlocks(turn) : waitingBlocks(played);
  const blocks = [
    ...correctionBlocks(turn),
    ...summary,
    ...picture,
    ...umpireBlocks(turn),
    ...detail,
    ...pledgeBlocks(played),
    ...ending,
  ];
  return { title: titleOf(played), blocks: [...blocks, ...citedRulings(played.game.system, blocks)] };
}
