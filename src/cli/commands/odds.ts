import { parseArgs } from 'node:util';
import { Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { campaignAround } from '../../campaign/folder/find';
import { scenarioDir, scenarioNames } from '../../campaign/folder/scenarios';
import { fold } from '../../core/names';
import type { OddsOptions, OddsQuestion } from '../../core/odds';
import { refuse } from '../../core/problems';
import type { Position } from '../../core/turn';
import { registry } from '../../systems/registry';
import { campaignAndTurn, examples, integerOf, TURN } from '../arguments';
import { printBlocks, printJson } from '../terminal';

const DESCRIPTION = "work out exact odds; the questions depend on the campaign's system";

/** The turn that was named or the campaign that is here; else the start of a shipped scenario. */
async function setting(args: string[]): Promise<{ campaign: Campaign; turn: number }> {
  const options = { system: { type: 'string' }, turn: { type: 'string' } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  const [system, turn] = [values.system, values.turn].map((value) => (typeof value === 'string' ? value : undefined));
  const here = turn !== undefined || campaignAround('.') ? await campaignAndTurn(turn) : undefined;
  if (here && (system === undefined || fold(system) === here.campaign.system.id)) return here;
  const campaign = await Campaign.open(scenarioDir(system ?? scenarioNames()[0]));
  return { campaign, turn: campaign.first };
}

function askedOf(command: Command): OddsOptions {
  const given = (name: string): unknown => command.getOptionValue(new Option(`--${name}`).attributeName());
  const text = (name: string): string | undefined => (given(name) === undefined ? undefined : String(given(name)));
  return {
    text,
    has: (name) => given(name) !== undefined,
    integer: (name, least, most) =>
      given(name) === undefined ? undefined : integerOf(name, String(given(name)), least, most),
    refuse: (message) => refuse(message),
  };
}

function defineQuestion(odds: Command, question: OddsQuestion, position: Position): void {
  const command = odds.command(question.name).description(question.description);
  for (const { name, value, description, required } of question.options) {
    command.addOption(
      new Option(`--${name}${value ? ` <${value}>` : ''}`, description).makeOptionMandatory(required ?? false),
    );
  }
  command.addHelpText('after', examples(`odds ${question.name} ${question.example}`)).action(() => {
    const { blocks, data } = question.answer(position, askedOf(command));
    if (odds.opts().json) printJson(data);
    else printBlocks(...blocks);
  });
}

/** The questions are known only once the campaign is, so the arguments are parsed a second time. */
async function run(args: string[]): Promise<void> {
  const { campaign, turn } = await setting(args);
  const snapshot = campaign.position(turn);
  const questions = await campaign.system.odds();
  const odds = new Command('coin odds')
    .description(`Exact odds for ${campaign.system.title}.`)
    .option('--turn <turn>', `the position to ask about: ${TURN}`)
    .option('--system <system>', `outside a campaign: ${[...registry.keys()].join(', ')}`)
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples(...questions.map(({ name, example }) => `odds ${name} ${example}`.trim())))
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  for (const question of questions) defineQuestion(odds, question, snapshot);
  await odds.parseAsync(args, { from: 'user' });
}

export function define(command: Command): void {
  command.description(DESCRIPTION).argument('[question...]').helpOption(false).allowUnknownOption().action(run);
}
