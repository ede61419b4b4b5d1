import type { Campaign } from '../../campaign/folder/campaign';
import { hasBegun } from '../../campaign/history/published';
import { omitEmpty, record, valueAt } from '../../core/collections';
import { list, paragraph } from '../../core/document';
import { fieldName } from '../../core/field-names';
import type { Adjustment } from '../../core/files';
import { BadInput } from '../../core/problems';
import type { Request } from '../../core/requests';
import { adjust } from '../../engine/position';
import { differencesInWords, owedBy } from '../../engine/report';
import { oneLine } from '../../input/yaml/write';
import { printBlocks } from '../terminal';
import { askUntilAccepted, changeRule, correctTurn, entriesOfTurn } from './corrections';
import type { Questions } from './questions';
import { handOver } from './settings';
import { coin, type MenuStep, offerIf, questionStep } from './step';
import { askChange, type Browsed, settingOf, type ValueChange } from './values';

/** A number is recorded as a gain or a loss, which still holds after the turn, or if an earlier turn is corrected. */
function editOf(state: unknown, changes: readonly ValueChange[]): Pick<Adjustment, 'set' | 'add' | 'remove'> {
  const [set, add, remove] = [record<unknown>(), record<number>(), [] as string[]];
  for (const { keys, value } of changes) {
    const [path, was] = [keys.join('.'), valueAt(state, keys) ?? 0];
    if (value === undefined) remove.push(path);
    else if (typeof value === 'number' && typeof was === 'number') add[path] = value - was;
    else set[path] = value;
  }
  return omitEmpty({ set, add, remove });
}

async function adjustPosition(questions: Questions, campaign: Campaign, penalised?: string): Promise<void> {
  const { system, newest: turn } = campaign;
  const { position, umpire } = campaign.opening(turn);
  const ids = system.views.subjects(position.setup);
  const state: Browsed = {
    title: 'What is to change?',
    schema: system.files.formats.state.schema,
    data: position.file,
    ids,
    hidden: ['format', 'turn', 'result', 'hidden'],
    nameOf: (keys) => fieldName(system.views.fieldNames, keys, (id) => ids.nameOf(id) ?? id),
  };
  const preview = async (changes: readonly ValueChange[]): Promise<boolean> => {
    const adjustments = [{ reason: 'a preview', ...editOf(position.file, changes) }];
    try {
      const [{ differences }] = adjust(campaign, position, 'after', { ...umpire, file: { adjustments } }).applied;
      const effects = differencesInWords(system, position.setup, differences);
      printBlocks(effects.length > 0 ? list(effects) : paragraph('That changes nothing.'));
      return effects.length > 0;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      printBlocks(list(error.problems.map(({ message }) => message)));
      return false;
    }
  };
  const changes = await askUntilAccepted(questions, () => askChange(questions, state), preview);
  if (!changes) return;
  const when = await questions.pick('When does it take effect?', [
    ...(hasBegun(campaign) ? [] : [[`Now, before turn ${turn} is played`, 'before'] as const]),
    [`At the end of turn ${turn}`, 'after'],
  ]);
  const reason = `${penalised ? `penalty for ${system.sideName(penalised)}: ` : ''}${await questions.reason()}`;
  await coin('answer', '--set', `adjustments+=${oneLine({ reason, when, ...editOf(position.file, changes) })}`);
}

async function penalise(questions: Questions, campaign: Campaign): Promise<void> {
  const { system } = campaign;
  const side = await questions.side(system, 'Which side?');
  const isLasting =
    system.files.formats.umpire.schema.properties?.penalties !== undefined &&
    (await questions.pick('What kind of penalty?', [
      ['A change of the position, such as a loss of points', false],
      ['A handicap in all its later battles, which each briefing states', true],
    ]));
  if (!isLasting) return adjustPosition(questions, campaign, side);
  const penalty = `${await questions.text('What is the handicap?')} (${await questions.reason()})`;
  if (await questions.confirm(`From now on, briefings will say of ${system.sideName(side)}: ${penalty}`, 'Record it'))
    await coin('answer', '--set', `penalties.${side}+=${penalty}`);
}

/** `request` is for the side's orders, and its fields say why the turn goes on without them. */
export function defaultStep({ system, newest }: Campaign, request: Request): MenuStep {
  const name = owedBy(system, request);
  const series = async (questions: Questions): Promise<void> => {
    const settings = await questions.settingsFor(request);
    const effect = `${name} will give no orders in turn ${newest}, unless you take some before it is played.`;
    if (await questions.confirm(effect, `Default ${name}`)) await coin('answer', '--set', ...settings);
  };
  return questionStep(`Default ${name}, and go on without those orders`, series);
}

async function moveDeadline(questions: Questions, campaign: Campaign): Promise<void> {
  const { umpire, edition, number: turn } = campaign.opening(campaign.newest);
  const was = umpire.file.deadline ?? edition.file.deadline;
  const deadline = await questions.text(`When are the orders for turn ${turn} due?${was ? ` Until now: ${was}` : ''}`);
  const note = `The deadline was moved to ${deadline} (${await questions.reason()}).`;
  if (await questions.confirm(`The report will say: ${note}`, 'Move it'))
    await coin('answer', '--set', `deadline=${deadline}`, `notes+=${note}`);
}

async function addNote(questions: Questions): Promise<void> {
  await coin('answer', '--set', `notes+=${await questions.text('The note:')}`);
}

async function changeEntry(questions: Questions, campaign: Campaign): Promise<void> {
  const entries = entriesOfTurn(campaign, campaign.newest);
  if (entries) await coin('answer', '--set', settingOf(await askChange(questions, entries)));
}

async function reopen(questions: Questions, campaign: Campaign, turn: number): Promise<void> {
  const hasNextInputs = turn < campaign.newest && campaign.inputs.some((stem) => campaign.has(campaign.newest, stem));
  const effect = [
    `The report of turn ${turn} and the results entered for it are set aside, and sealed dice are sealed anew.`,
    ...(hasNextInputs ? [`The orders and rulings for turn ${campaign.newest} are set aside too.`] : []),
    `Each side's orders for turn ${turn} stand until you take new ones.`,
  ].join(' ');
  if (await questions.confirm(effect, `Reopen turn ${turn}`))
    await coin('undo', campaign.folder(turn), '--reason', await questions.reason());
}

/** `owed` are the requests for the orders that are missing. */
export function umpiringSteps(campaign: Campaign, owed: readonly Request[]): MenuStep[] {
  const { first, newest } = campaign;
  const [isOpen, isBegun] = [!campaign.stored(newest).file.result, hasBegun(campaign)];
  const lastRun = isBegun ? newest : newest - 1;
  const step = (label: string, series: (questions: Questions, campaign: Campaign) => Promise<void>): MenuStep =>
    questionStep(label, (questions) => series(questions, campaign));
  return [
    ...offerIf(newest > first, step('Correct an old result or order', correctTurn)),
    ...offerIf(
      isOpen,
      step('Adjust the position', adjustPosition),
      step('Change a house rule', changeRule),
      step('Penalise a side', penalise),
    ),
    ...owed.map((request) => defaultStep(campaign, request)),
    ...offerIf(isOpen && !isBegun, step('Move the deadline', moveDeadline)),
    ...offerIf(isOpen, step('Add a note to the report', addNote)),
    ...offerIf(entriesOfTurn(campaign, newest), step('Change what you entered for this turn', changeEntry)),
    ...offerIf(
      lastRun >= first,
      step(`Reopen turn ${lastRun} for new orders`, (questions) => reopen(questions, campaign, lastRun)),
    ),
    step('Hand over to a stand-in, or take over', handOver),
  ];
}
