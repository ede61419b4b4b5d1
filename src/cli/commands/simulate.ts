import { statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Command, Option } from 'commander';
import type { Campaign } from '../../campaign/folder/campaign';
import { scenarioDir, scenarioNames } from '../../campaign/folder/scenarios';
import { refuseIfOver } from '../../campaign/history/resolve';
import { code, paragraph } from '../../core/document';
import type { Lab } from '../../core/lab';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { labOf } from '../../lab/bots';
import { type Design, trialsOf } from '../../lab/design';
import { findingsOf } from '../../lab/findings';
import { runExperiment } from '../../lab/run';
import { tellFindings } from '../../lab/tell';
import { setTable } from '../../lab/trial';
import { BUDGET, budgetOf, campaignAndTurn, examples, integerOf } from '../arguments';
import { progressBar } from '../progress';
import { printDocument, printJson } from '../terminal';

interface Options {
  games: string;
  seed: string;
  jobs?: string;
  budget?: string;
  rules?: string[];
  compare?: string[];
  html?: string;
  save?: string;
  game?: string;
  json?: boolean;
}

const DESCRIPTION = 'play on from a position with bots, and report how the games went';
const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function commandFor(system: System, lab: Lab): Command {
  const [first, second] = system.sides;
  const command = new Command('coin simulate')
    .description(DESCRIPTION)
    .argument('[dir]', 'a campaign, or one of its turns (default: the open turn of the one you are in)')
    .option('--games <n>', 'how many games', '1000');
  for (const side of system.sides) {
    command.option(
      `--${side} <bot>`,
      `${system.sideName(side)}'s bot: ${[...lab.bots.keys()].join(', ')}`,
      lab.defaultBot,
    );
  }
  for (const side of system.sides) {
    command.option(`--${side}-orders <file>`, `rate a plan: ${system.sideName(side)} plays these orders first`);
  }
  return command
    .option('--rules <settings>', 'house rules for all games, as KEY=VALUE,KEY=VALUE', collect)
    .option('--compare <settings>', 'play the same seeds again with these rules or bots; may be repeated', collect)
    .option('--seed <word>', 'the same seed gives the same games', '1')
    .option('--jobs <n>', 'how many games at a time (default: one for each core)')
    .option('--budget <turns>', BUDGET)
    .option('--html <file>', 'also write the tables and plots as a page')
    .option('--save <dir>', 'also save one game as a campaign, in a new folder')
    .option('--game <n>', 'which game to save (default: 1)')
    .option('--json', 'print one JSON document')
    .addHelpText(
      'after',
      examples(
        `simulate --games 10000 --${first} random --${second} random --html lab.html`,
        `simulate --compare pool=20,reinforce-limit=3 --compare ${first}=random`,
        `simulate --${first}-orders plan.yaml`,
        'simulate --save ../game-7 --game 7',
      ),
    )
    .exitOverride();
}

function designOf(system: System, command: Command): Design {
  const { rules = [], compare = [] } = command.opts<Options>();
  const bySide = (ending: string): Record<string, string> =>
    Object.fromEntries(
      system.sides.map((side) => [side, command.getOptionValue(new Option(`--${side}${ending}`).attributeName())]),
    );
  return { bots: bySide(''), plans: bySide('-orders'), rules, compare };
}

function premisesOf(system: System, { plans, rules }: Design): string[] {
  return [
    ...(rules.length > 0 ? [`House rules: ${rules.join(',')}.`] : []),
    ...system.sides.flatMap((side) => (plans[side] ? [`${system.sideName(side)} first plays ${plans[side]}.`] : [])),
  ];
}

/** Before the games are played, which may take long. */
async function checkOutputs({ html, save, game }: Options): Promise<void> {
  if (game !== undefined && save === undefined) refuse('--game says which game to save. Add --save DIR.');
  if (save !== undefined) (await import('../../lab/save')).checkSaveFolder(save);
  if (html === undefined) return;
  if (!/\.html?$/i.test(html)) refuse('The page is an HTML file. End its name with .html.', html);
  if (!statSync(dirname(html), { throwIfNoEntry: false })?.isDirectory())
    refuse('There is no such folder.', dirname(html));
}

async function simulate(campaign: Campaign, turn: number, lab: Lab, command: Command): Promise<void> {
  const { system } = campaign;
  const options = command.opts<Options>();
  const games = integerOf('games', options.games, 1, MOST_GAMES);
  const jobs = options.jobs === undefined ? availableParallelism() : integerOf('jobs', options.jobs, 1, MOST_JOBS);
  const saved = integerOf('game', options.game ?? '1', 1, games);
  await checkOutputs(options);
  const opening = campaign.opening(turn);
  refuseIfOver(campaign, opening);
  const design = designOf(system, command);
  const experiment = { seed: options.seed, budget: budgetOf(options.budget), trials: trialsOf(opening, lab, design) };
  const tables = await Promise.all(experiment.trials.map(setTable));

  const bar = await progressBar(games, 'games');
  const tallies = await runExperiment(experiment, tables, games, jobs, bar.advance).finally(bar.stop);
  const findings = findingsOf(experiment, tables, tallies);
  const title = `${opening.edition.file.name ?? system.title}: games among bots`;
  const blocks = tellFindings(system, findings, premisesOf(system, design));
  if (options.html !== undefined) {
    writeFileSync(options.html, (await import('../../lab/page')).findingsPage(system, findings, { title, blocks }));
    blocks.push(paragraph('The page is ', code(options.html), '.'));
  }
  if (options.save !== undefined) {
    await (await import('../../lab/save')).saveGame(experiment, tables[0], saved, options.save);
    blocks.push(paragraph(`Game ${saved} is saved in `, code(options.save), '.'));
  }
  if (options.json) printJson(findings);
  else printDocument({ title, blocks });
}

/** The argument that is neither an option nor an option's value. */
function dirIn(args: readonly string[]): string | undefined {
  const takesValue = (arg = ''): boolean => /^--[^=]+$/.test(arg) && arg !== '--json';
  return args.find((arg, index) => !arg.startsWith('-') && !takesValue(args[index - 1]));
}

/** The sides, and so the options, are known only once the campaign is. */
async function run(args: string[]): Promise<void> {
  const wantsHelp = args.includes('--help') || args.includes('-h');
  const { campaign, turn } = await campaignAndTurn(wantsHelp ? scenarioDir(scenarioNames()[0]) : dirIn(args));
  const lab = await labOf(campaign.system);
  await simulate(campaign, turn, lab, commandFor(campaign.system, lab).parse(args, { from: 'user' }));
}

export function define(command: Command): void {
  command.description(DESCRIPTION).argument('[dir...]').helpOption(false).allowUnknownOption().action(run);
}
