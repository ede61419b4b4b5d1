// Corrections that are given on the command line, so that nobody has to edit a file. Each gives the campaign
// with drafts in place of its files, to be previewed and then saved.

import { groupBy, record, valueAt } from '../../core/collections';
import { fold, suggestion } from '../../core/names';
import { listOrders } from '../../core/orders/read';
import { IGNORE_PROBLEMS, messageText, type Problems, refuse } from '../../core/problems';
import { quoted } from '../../core/words';
import { editionAt } from '../../engine/editions';
import { Editor } from '../../engine/edits';
import { envelopeOf, ordersOfMessage } from '../../engine/message';
import { readSetting, readSettings, readValue, type UmpireEntry, withEntries } from '../../engine/umpire-entries';
import { writeMessage } from '../../input/messages/write';
import { ProblemList } from '../../input/problem-list';
import { Source } from '../../input/source';
import { withItem, withoutEntry, withValue } from '../../input/yaml/edit';
import type { Campaign } from '../folder/campaign';
import { draftSteps } from '../folder/inputs';
import { commit } from '../folder/transaction';
import { checkHistory } from './check';
import { hasBeenRun } from './frozen';
import { DiscrepancyError } from './replay';
import { attemptTurn } from './resolve';

export interface Corrections {
  /** PATH=VALUE in the turn's umpire.yaml. A later turn's is turn-04/PATH=VALUE. */
  set?: readonly string[];
  /** SIDE.LINE=ORDER, or SIDE+=ORDER. */
  order?: readonly string[];
  /** RULE=VALUE, which holds from the turn on. */
  rule?: readonly string[];
}

export function correctionArguments(corrections: Corrections): string[] {
  return (['set', 'order', 'rule'] as const).flatMap((option) =>
    (corrections[option] ?? []).flatMap((setting) => [`--${option}`, setting]),
  );
}

const REFUSE: Problems = { add: (_, message) => refuse(messageText(message)) };

/** A side's stored orders, a sentence to a line. */
export function orderLines(campaign: Campaign, turn: number, side: string): string[] {
  const { system } = campaign;
  const opening = campaign.opening(turn);
  const source = campaign.file(turn, side);
  const file = source?.read(system.files.formats.orders[side]) ?? {};
  const orders = [...listOrders(system.orders, opening.position, side, file, IGNORE_PROBLEMS).keys()];
  if (orders.length === 0 && !system.orders.phases) return [];
  return writeMessage(envelopeOf(opening, side), orders).trimEnd().split('\n').slice(1);
}

function withUmpireEntries(campaign: Campaign, turn: number, entries: readonly UmpireEntry[]): Campaign {
  const text = withEntries(campaign.file(turn, 'umpire')?.text ?? '', entries);
  return campaign.withDraft(campaign.path(turn, 'umpire'), text);
}

function withUmpireSetting(campaign: Campaign, from: number, typed: string): Campaign {
  const [, later, setting = typed] = /^turn-(\d+)\/(.*)$/s.exec(typed) ?? [];
  const turn = Number(later ?? from);
  campaign.stored(turn);
  if (turn < from) refuse(`Turn ${turn} comes before turn ${from}. Amend from the earlier one.`);
  const umpire = campaign.file(turn, 'umpire') ?? new Source('umpire.yaml', '');
  const { others: entries } = readSettings(campaign, turn, umpire, [], [setting]);
  if (entries.some(({ keys }) => keys[0] === 'pledges'))
    refuse('A pledge that could be changed afterwards would prove nothing. `coin undo` reopens the turn for new ones.');
  return withUmpireEntries(campaign, turn, entries);
}

function withOrderLines(campaign: Campaign, turn: number, typedSide: string, settings: readonly string[]): Campaign {
  const { system } = campaign;
  const side =
    system.sides.find((each) => fold(each) === typedSide) ??
    refuse(`There is no side ${quoted(typedSide)}. ${suggestion(typedSide, system.sides)}`);
  const lines = orderLines(campaign, turn, side);
  for (const { path, text, isItem } of settings.map(readSetting)) {
    const index = isItem ? lines.length : Number(path.split('.')[1]) - 1;
    if (!isItem && lines[index] === undefined) {
      const present = lines.map((line, place) => `${side}.${place + 1} is ${quoted(line)}`);
      refuse(`There is no order ${quoted(path)}. ${[...present, `${side}+= adds one.`].join('; ')}`);
    }
    const phase = /^\d+\. /.exec(lines[index] ?? '')?.[0];
    lines[index] = phase ? `${phase}${text || system.orders.phases?.idle.kind}` : text;
  }
  const sent = { name: `${system.sideName(side)}'s orders`, text: lines.join('\n').trim() || 'No orders' };
  // The lines are the umpire's own, so only their problems are told, with no offer to pass over them.
  const problems = new ProblemList();
  const { fileText } = problems.attempt(() => ordersOfMessage(campaign.opening(turn), side, sent)) ?? problems.refuse();
  // The word is mixed into the dice, which must keep their rolls. The players say whom a default is for.
  const { word, players } = campaign.file(turn, side)?.read(system.files.formats.orders[side]) ?? {};
  const text = Object.entries({ word, players }).reduce(
    (all, [key, value]) => (value === undefined ? all : withValue(all, [key], value)),
    fileText,
  );
  const corrected = campaign.withDraft(campaign.path(turn, side), text);
  return campaign.has(turn, side) ? corrected : withUmpireEntries(corrected, turn, [{ keys: ['defaulted', side] }]);
}

/** PATH=VALUE of campaign.yaml as it holds in `turn`. Without a value, the entry is to be taken out. */
function campaignEntry(campaign: Campaign, turn: number, typed: string): UmpireEntry {
  const { files, views } = campaign.system;
  const { file, setup } = editionAt(campaign, turn);
  const { path, text } = readSetting(typed);
  const editor = new Editor(
    file,
    files.formats.campaign,
    ['format', 'system', 'changes'],
    views.subjects(setup),
    REFUSE,
  );
  const { keys, schema } = editor.follow(path, []) ?? refuse('There is no such entry.');
  if (text !== '') return { keys, value: readValue(text, schema) };
  return valueAt(file, keys) === undefined ? refuse(`${quoted(path)} is not set. Give a value.`) : { keys };
}

function withRules(campaign: Campaign, turn: number, rules: readonly string[], reason: string): Campaign {
  const entries = rules.map((rule) => campaignEntry(campaign, turn, `rules.${rule.replace(/^rules\./, '')}`));
  const set = entries.flatMap(({ keys, value }) => (value === undefined ? [] : [[keys.join('.'), value] as const]));
  const remove = entries.flatMap(({ keys, value }) => (value === undefined ? [keys.join('.')] : []));
  const change = {
    'from-turn': turn,
    reason,
    ...(set.length > 0 && { set: record(set) }),
    ...(remove.length > 0 && { remove }),
  };
  return campaign.withDraft(campaign.fileName, withItem(campaign.source.text, ['changes'], change));
}

/** With keys of campaign.yaml set for the whole campaign, such as its deadline. */
export function withCampaignSettings(campaign: Campaign, settings: readonly string[]): Campaign {
  return settings.reduce((edited, typed) => {
    const { keys, value } = campaignEntry(edited, 0, typed);
    const { text } = edited.source;
    return edited.withDraft(
      edited.fileName,
      value === undefined ? withoutEntry(text, keys) : withValue(text, keys, value),
    );
  }, campaign);
}

export function withCorrections(
  campaign: Campaign,
  turn: number,
  { set = [], order = [], rule = [], reason = 'a preview' }: Corrections & { reason?: string },
): Campaign {
  let corrected = rule.length > 0 ? withRules(campaign, turn, rule, reason) : campaign;
  for (const setting of set) corrected = withUmpireSetting(corrected, turn, setting);
  for (const [side, lines] of groupBy(order, (typed) => fold(readSetting(typed).path.split('.')[0])))
    corrected = withOrderLines(corrected, turn, side, lines);
  return corrected;
}

/** Refuses drafts that would change a resolved turn, or what a waiting one has published. Check the history first. */
export function checkDrafts(campaign: Campaign): void {
  const { newest } = campaign;
  try {
    checkHistory(campaign);
  } catch (error) {
    if (!(error instanceof DiscrepancyError)) throw error;
    const howToFix = 'For a change from a turn on, add it under "changes:" in campaign.yaml.';
    refuse(`That would change turn ${error.discrepancy.turn}, which has been played. ${howToFix}`);
  }
  campaign.opening(newest);
  if (hasBeenRun(campaign, newest)) attemptTurn(campaign, campaign.readTurn(newest));
}

/** For drafts that leave the past as it was. Call it within `Campaign.change`. */
export function saveDrafts(campaign: Campaign, command: string): void {
  checkDrafts(campaign);
  commit(campaign.dir, { command, turn: campaign.newest }, draftSteps(campaign));
}
