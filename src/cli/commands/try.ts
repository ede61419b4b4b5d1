import type { Command } from 'commander';
import type { Campaign } from '../../campaign/folder/campaign';
import { refuseIfOver } from '../../campaign/history/resolve';
import { openSeed } from '../../core/dice';
import { type Block, code, codeBlock, list, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { quoted } from '../../core/words';
import { dottedPath } from '../../engine/answers';
import { envelopeOf } from '../../engine/message';
import { turnReport, turnSummary } from '../../engine/report';
import { answersInWords, withLines } from '../../engine/request-text';
import {
  botOrders,
  idleOrders,
  markedAsTrial,
  playTrial,
  publicUmpire,
  type TrialOrders,
  type TrialTurn,
  trialGame,
  trialTurn,
} from '../../engine/trial';
import type { PlayedTurn } from '../../engine/turn';
import { readSettings, withEntries } from '../../engine/umpire-entries';
import { writeMessage } from '../../input/messages/write';
import { Source } from '../../input/source';
import { campaignAndTurn, collect, examples, sideOf } from '../arguments';
import { readMessageInput } from '../message-input';
import { EXIT, printDocument, printJson } from '../terminal';

interface Options {
  passOver?: boolean;
  roll?: string[];
  set?: string[];
  seed?: string;
  full?: boolean;
  json?: boolean;
}

/** `--SIDE-orders FILE` or `--SIDE-bot BOT`. */
interface SideOption {
  side: string;
  from: string;
  value: string;
}

/** The sides' names are known only once the campaign is open, so their options cannot be declared. */
function readArguments(args: readonly string[]): { turn?: string; given: SideOption[] } {
  const rest = [...args];
  const given: SideOption[] = [];
  let turn: string | undefined;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, side, from, joined] = /^--(.+?)-(orders|bot)(?:=(.*))?$/s.exec(word) ?? [];
    if (side) given.push({ side, from, value: joined ?? rest.shift() ?? refuse(`${word} needs a value after it.`) });
    else if (turn === undefined && !word.startsWith('-')) turn = word;
    else refuse(`${quoted(word)} is not understood here. Give a side's orders as --SIDE-orders FILE.`);
  }
  return { turn, given };
}

async function ordersOf(
  turn: TrialTurn,
  side: string,
  option: SideOption | undefined,
  seed: string,
  passOver?: boolean,
): Promise<TrialOrders> {
  const { system } = turn.game;
  if (!option) return { name: `${system.sideName(side)}, with no orders given`, orders: idleOrders(turn, side) };
  if (option.from === 'orders') return { ...(await readMessageInput(option.value)), passOver };
  return { name: `the bot ${option.value}`, orders: await botOrders(turn, side, option.value, seed) };
}

async function trialOf(campaign: Campaign, number: number): Promise<TrialTurn> {
  const opening = campaign.opening(number);
  refuseIfOver(campaign, opening);
  const state = campaign.file(number, 'state') as Source;
  return trialTurn(await trialGame(campaign), campaign.source, state, publicUmpire(opening));
}

function hints({ rolls, outcome }: PlayedTurn): Block[] {
  if (outcome.status === 'waiting') {
    const settings = outcome.requests.flatMap((request) =>
      (request.fields ?? []).map((field) => [
        code(`--set ${dottedPath(request, field)}=`),
        ` ${field.label}${field.optional ? ' (optional)' : ''}: ${answersInWords(field)}`,
      ]),
    );
    return [paragraph('To go on, answer it yourself by adding these:'), list(settings)];
  }
  const rolled = rolls.map(({ name, faces }) => `--roll ${name}=${faces.join(',')}`).join(' ');
  return rolled ? [paragraph('Its rolls, which you can change: ', code(rolled))] : [];
}

async function run(options: Options, command: Command): Promise<void> {
  const { turn: argument, given } = readArguments(command.args);
  const { campaign, turn: number } = await campaignAndTurn(argument);
  const { system } = campaign;
  const turn = await trialOf(campaign, number);
  const seed = openSeed(String(options.seed ?? turn.edition.file.seed ?? 'trial'), number);
  const sent: Record<string, TrialOrders> = {};
  const supplied: Block[] = [];
  for (const side of system.sides) {
    const [option, second] = given.filter((each) => sideOf(system, each.side) === side);
    if (second) refuse(`The orders of ${system.sideName(side)} are given twice. Keep one.`);
    const own = await ordersOf(turn, side, option, seed, options.passOver);
    sent[side] = own;
    if (option && 'orders' in own)
      supplied.push(paragraph(`From ${own.name}:`), codeBlock(writeMessage(envelopeOf(turn, side), own.orders).trim()));
    if (!option) supplied.push(paragraph(`${system.sideName(side)} was given no orders, and does nothing.`));
  }
  const settings = [...(options.roll ?? []).map((roll) => `rolls.${roll}`), ...(options.set ?? [])];
  const umpire = settings.reduce((text, setting) => {
    const { others } = readSettings(turn.game, number, new Source('umpire.yaml', text || {}), [], [setting]);
    return withEntries(text, others);
  }, turn.umpire.source.text);

  const trial = playTrial(turn, sent, umpire, seed);
  const { outcome, next, rolls } = trial.played;
  if (outcome.status === 'waiting') process.exitCode = EXIT.waiting;
  if (options.json) {
    const requests = outcome.status === 'waiting' ? outcome.requests.map(withLines) : undefined;
    return printJson({
      status: outcome.status,
      trial: true,
      state: next?.file,
      events: outcome.events,
      rolls,
      requests,
    });
  }
  const { title, blocks } = markedAsTrial(options.full ? turnReport(trial) : turnSummary(trial));
  return printDocument({
    title,
    blocks: [...supplied, ...blocks, ...hints(trial.played), paragraph('Nothing was written.')],
  });
}

const HELP = `
Each side's orders (a side with none does nothing):
  --SIDE-orders <file>  a message or an order file
  --SIDE-bot <bot>      let a bot give them
`;

export function define(command: Command): void {
  command
    .description('play a turn on trial, with orders and rolls of your choice; it changes nothing')
    .usage('[turn] --SIDE-orders <file> ... [options]')
    .allowUnknownOption()
    .allowExcessArguments()
    .option('--roll <name=face>', 'choose a roll; it can be given many times', collect)
    .option('--set <path=value>', 'answer what the turn waits for, as with `coin answer`', collect)
    .option('--seed <word>', "vary the other rolls, and a bot's orders")
    .option('--full', 'print the whole report')
    .option('--pass-over', 'play the orders of a message without the text that is unread')
    .option('--json', 'print one JSON document')
    .addHelpText(
      'after',
      HELP +
        examples(
          'try --red-orders mine.txt --orange-orders guess.txt --roll red-2=6',
          'try --red-orders mine.txt --orange-bot doctrine --full',
        ),
    )
    .action(run);
}
