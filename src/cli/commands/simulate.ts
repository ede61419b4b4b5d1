import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import type { Campaign } from '../../campaign/folder/campaign';
import { checkOut, saveOut } from '../../campaign/folder/exports';
import { scenarioDir, scenarioNames } from '../../campaign/folder/scenarios';
import { refuseIfOver } from '../../campaign/history/resolve';
import { code, paragraph } from '../../core/document';
import type { Lab } from '../../core/lab';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { labOf } from '../../lab/bots';
import { rangeOf } from '../../lab/range';
import { resultsReport } from '../../lab/report';
import { Simulation, type Study } from '../../lab/simulate';
import { BUDGET, budgetOf, campaignAndTurn, collect, examples, integerOf } from '../arguments';
import { printDocument, printJson, progressBar } from '../terminal';

interface Options {
  games: string;
  seed: string;
  jobs?: string;
  budget?: string;
  rules?: string[];
  compare?: string[];
  vary?: string[];
  strongerGames?: string;
  html?: string;
  save?: string;
  game?: string;
  json?: boolean;
}

const DESCRIPTION = 'play on from a position with bots, and report how the games went';
const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;
const STRONGER_GAMES = 30;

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
    .option('--rules <settings>', 'house rules or starting values for all games, as KEY=VALUE,KEY=VALUE', collect)
    .option('--compare <settings>', 'play the same seeds again with these settings or bots; may be repeated', collect)
    .option('--vary <range>', 'find the fairest value of a rule or starting value, as KEY=FROM..TO[:STEP]', collect)
    .option('--stronger-games <n>', `how many games each stronger bot plays at that value (default: ${STRONGER_GAMES})`)
    .option('--seed <word>', 'the same seed gives the same games', '1')
    .option('--jobs <n>', 'the most games at a time (default: one for each core)')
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
        'simulate --vary pool=10..30 --html pool.html',
        `simulate --${first}-orders plan.yaml`,
        'simulate --save ../game-7 --game 7',
      ),
    )
    .exitOverride();
}

function studyOf(system: System, command: Command): Study {
  const options = command.opts<Options>();
  const { seed, rules = [], compare = [], vary = [], strongerGames, jobs } = options;
  const bySide = (ending: string): Record<string, string> =>
    Object.fromEntries(
      system.sides.map((side) => [side, command.getOptionValue(new Option(`--${side}${ending}`).attributeName())]),
    );
  if (vary.length > 1) refuse('--vary plays one range at a time. Fix the other value with --rules.');
  if (vary.length === 0 && strongerGames !== undefined) refuse('--stronger-games belongs to a range. Add --vary.');
  const games = integerOf('games', options.games, 1, MOST_GAMES);
  return {
    bots: bySide(''),
    plans: bySide('-orders'),
    rules,
    compare,
    seed,
    games,
    budget: budgetOf(options.budget),
    jobs: jobs === undefined ? availableParallelism() : integerOf('jobs', jobs, 1, MOST_JOBS),
    range: vary.map(rangeOf)[0],
    strongerGames: integerOf('stronger-games', strongerGames ?? String(Math.min(games, STRONGER_GAMES)), 0, MOST_GAMES),
  };
}

/** Before the games are played, which may take long. */
async function checkOutputs(campaign: Campaign, { html, save, game }: Options): Promise<void> {
  if (game !== undefined && save === undefined) refuse('--game says which game to save. Add --save DIR.');
  if (save !== undefined) (await import('../../lab/save')).checkSaveFolder(save);
  if (html === undefined) return;
  if (!/\.html?$/i.test(html)) refuse('The page is an HTML file. End its name with .html.', html);
  checkOut(campaign, html);
}

async function simulate(campaign: Campaign, turn: number, lab: Lab, command: Command): Promise<void> {
  const { system } = campaign;
  const options = command.opts<Options>();
  const study = studyOf(system, command);
  const saved = integerOf('game', options.game ?? '1', 1, study.games);
  await checkOutputs(campaign, options);
  const opening = campaign.opening(turn);
  refuseIfOver(campaign, opening);
  const simulation = new Simulation(opening, lab, study, progressBar);
  const results = await simulation.run();
  const title = `${opening.edition.file.name ?? system.title}: games among bots`;
  const blocks = resultsReport(system, results, study);
  if (options.html !== undefined) {
    saveOut(campaign, options.html, (await import('../../lab/page')).labPage(system, results, { title, blocks }));
    blocks.push(paragraph('The page is ', code(options.html), '.'));
  }
  if (options.save !== undefined) {
    await (await import('../../lab/save')).saveGame(simulation.experiment, saved, options.save);
    blocks.push(paragraph(`Game ${saved} is saved in `, code(options.save), '.'));
  }
  if (options.json) printJson(results);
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
  command
    .description(DESCRIPTION)
    .usage('[options] [dir]')
    .argument('[dir...]')
    .helpOption(false)
    .allowUnknownOption()
    .action(run);
}
