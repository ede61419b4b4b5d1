import type { Campaign } from '../../campaign/folder/campaign';
import { type Amendment, hasChangedResults, planAmendment } from '../../campaign/history/amend';
import { type Corrections, correctionArguments, orderLines, withCorrections } from '../../campaign/history/correct';
import { hasBegun } from '../../campaign/history/published';
import { revealedDice } from '../../campaign/history/replay';
import { isRecord } from '../../core/collections';
import { IGNORE_PROBLEMS } from '../../core/problems';
import type { Field } from '../../core/requests';
import { dottedPath } from '../../engine/answers';
import { editionAt } from '../../engine/editions';
import { ruleInWords } from '../../engine/house-rules';
import { adjudicate } from '../../engine/turn';
import { withEntries } from '../../engine/umpire-entries';
import { ProblemList } from '../../input/problem-list';
import { BACK, LEAVE, type Questions } from './questions';
import { coin } from './step';
import { askChange, type Browsed, settingOf } from './values';

/** An option of `coin amend`, and its value. */
type Correction = readonly [option: keyof Corrections, setting: string];

/** Previews what has been chosen so far, until the coordinator accepts it. `preview` says whether it can be recorded. */
export async function askUntilAccepted<Change>(
  questions: Questions,
  askOne: ((earlier: readonly Change[]) => Promise<Change>) | undefined,
  preview: (changes: readonly Change[]) => Promise<boolean>,
): Promise<Change[] | undefined> {
  const changes: Change[] = [];
  for (;;) {
    if (askOne) changes.push(await askOne(changes));
    const next = await questions.after<boolean, 'record' | 'more' | 'leave' | typeof BACK>(
      () => preview(changes),
      (isValid) => [
        isValid ? 'Record this?' : 'That cannot be recorded as it is.',
        [
          isValid ? ['Record it', 'record'] : ['Give another answer', BACK],
          ...(askOne ? [['Change something else as well', 'more'] as const] : []),
          [LEAVE, 'leave'],
        ],
      ],
    );
    if (next !== 'more') return next === 'record' ? changes : undefined;
  }
}

/** Plays a resolved turn without the answer that `keys` lead into, to see what it asks there. */
function fieldAsked(campaign: Campaign, turn: number, keys: readonly string[]): Field | undefined {
  // Where the umpire chooses how battles are settled, one is asked about only if it is marked.
  const unanswered = { keys: keys.slice(0, 2), value: campaign.system.battlesAhead && 'manual' };
  const outcome = new ProblemList().attempt(() => {
    const umpire = withEntries(campaign.file(turn, 'umpire')?.text ?? '', [unanswered]);
    const read = campaign.readWithOverrides(turn, { umpire });
    return adjudicate(read, revealedDice(campaign, read).seed).outcome;
  });
  return (outcome?.status === 'waiting' ? outcome.requests : [])
    .flatMap((request) => request.fields?.filter((field) => dottedPath(request, field) === keys.join('.')) ?? [])
    .at(0);
}

/** What a turn's umpire.yaml holds, if anything. */
export function entriesOfTurn(campaign: Campaign, turn: number): Browsed | undefined {
  const { files, views } = campaign.system;
  const { schema } = files.formats.umpire;
  const data = campaign.file(turn, 'umpire')?.conformed(files.formats.umpire, IGNORE_PROBLEMS);
  const hidden = Object.keys(schema.properties ?? {}).filter(
    (key) => key === 'pledges' || !isRecord(data) || data[key] === undefined,
  );
  if (hidden.length === Object.keys(schema.properties ?? {}).length) return undefined;
  const ids = views.subjects(editionAt(campaign, turn).setup);
  const fieldAt = (keys: readonly string[]): Field | undefined =>
    turn < campaign.newest && keys.length > 1 ? fieldAsked(campaign, turn, keys) : undefined;
  return { title: `What was entered wrongly in turn ${turn}?`, schema, data, ids, hidden, fieldAt };
}

async function askOrder(questions: Questions, campaign: Campaign, turn: number, side: string): Promise<Correction> {
  const lines = orderLines(campaign, turn, side);
  const index = await questions.pick('Which order?', [
    ...lines.map((line, place) => [line, place] as const),
    ['Add an order that was left out', -1],
  ]);
  if (index < 0) return ['order', `${side}+=${await questions.text('The order, as a commander would write it:')}`];
  const was = lines[index].replace(/^\d+\. /, '');
  const order = await questions.line('What should it be? An empty line takes it out.', String, { initial: was });
  return ['order', `${side}.${index + 1}=${order}`];
}

/** A correction may leave a later turn's result impossible, so from the second on those are offered too. */
async function askCorrection(
  questions: Questions,
  campaign: Campaign,
  turn: number,
  isFirst: boolean,
): Promise<Correction> {
  const { system } = campaign;
  const turns = campaign.resolvedTurns.filter((each) => each === turn || (each > turn && !isFirst));
  const entries = turns.flatMap((each) => {
    const browsed = entriesOfTurn(campaign, each);
    const ask = async (entered: Browsed): Promise<Correction> => [
      'set',
      `${each === turn ? '' : `${campaign.folder(each)}/`}${settingOf(await askChange(questions, entered))}`,
    ];
    return browsed
      ? [[`A result, or something else that you entered in turn ${each}`, () => ask(browsed)] as const]
      : [];
  });
  const options = [
    ...entries,
    ...system.sides.map(
      (side) => [`An order of ${system.sideName(side)}`, () => askOrder(questions, campaign, turn, side)] as const,
    ),
  ];
  return (await questions.pick(`What is wrong in turn ${turn}?`, options))();
}

function gathered(corrections: readonly Correction[]): Corrections {
  const of = (wanted: keyof Corrections): string[] =>
    corrections.flatMap(([option, setting]) => (option === wanted ? setting : []));
  return { set: of('set'), order: of('order'), rule: of('rule') };
}

/** Previews an amendment, and writes it once it has a reason. Without `askOne`, the files were corrected by hand. */
export async function amendByMenu(
  questions: Questions,
  campaign: Campaign,
  turn: number,
  askOne?: (earlier: readonly Correction[]) => Promise<Correction>,
): Promise<void> {
  const amend = (chosen: readonly Correction[], ...options: string[]): Promise<boolean> =>
    coin('amend', campaign.folder(turn), ...correctionArguments(gathered(chosen)), ...options);
  const plan = (chosen: readonly Correction[]): Amendment | undefined =>
    turn < campaign.newest ? planAmendment(withCorrections(campaign, turn, gathered(chosen)), turn) : undefined;
  const corrections = await askUntilAccepted(
    questions,
    askOne,
    async (chosen) => (await amend(chosen)) && !plan(chosen)?.obstacle,
  );
  if (!corrections) return;
  const amendment = plan(corrections);
  const keep = amendment && hasChangedResults(amendment) ? ['--keep-results'] : [];
  const question = 'A result or an answer was given for other forces or orders, as listed above. Does it stand?';
  if (keep.length > 0 && !(await questions.confirm(question, 'It stands'))) return;
  await amend(corrections, '--write', ...keep, '--reason', await questions.reason());
}

export async function correctTurn(questions: Questions, campaign: Campaign): Promise<void> {
  const turns = campaign.resolvedTurns.toReversed().map((each) => [`Turn ${each}`, each] as const);
  const turn = await questions.pick('Which turn?', turns);
  await amendByMenu(questions, campaign, turn, (earlier) =>
    askCorrection(questions, campaign, turn, earlier.length === 0),
  );
}

export async function changeRule(questions: Questions, campaign: Campaign): Promise<void> {
  const { system, newest } = campaign;
  const soonest = hasBegun(campaign) ? newest + 1 : newest;
  const turns = [0, 1, 2, 3].map((ahead) => soonest + ahead);
  const turn = await questions.pick(
    'From which turn on?',
    turns.map((each) => [`Turn ${each}${each === newest ? ', which is open now' : ''}`, each] as const),
  );
  const { file, setup } = editionAt(campaign, turn);
  const rules: Browsed = {
    title: 'Which rule?',
    schema: system.files.formats.campaign.schema.properties?.rules ?? {},
    data: 'rules' in file ? file.rules : {},
    usual: system.usualRules,
    sentenceOf: (keys, value) => ruleInWords(system, keys, value),
    ids: system.views.subjects(setup),
  };
  await amendByMenu(questions, campaign, turn, async () => ['rule', settingOf(await askChange(questions, rules))]);
}
