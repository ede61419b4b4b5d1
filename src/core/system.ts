import type { Board } from './board';
import type { Dice } from './dice';
import type { Block, Document, Text } from './document';
import type { Editing } from './editing';
import type { FieldNames } from './field-names';
import type { Format } from './format';
import type { Lab } from './lab';
import type { Names } from './names';
import type { OddsQuestion } from './odds';
import type { Order, OrderBook } from './orders/form';
import type { Problems } from './problems';
import type { Field } from './requests';
import type { Ruling } from './rulings';
import type { Secrecy } from './secrecy';
import type { Opaque, Outcome, Position, Preview, TurnInput, Types } from './turn';
import type { Upgrade } from './upgrade';

/** A game that coin can adjudicate. All of it is pure: no files, terminals or clocks. */
export interface System<T extends Types = Opaque> {
  /** The value of `system:` in campaign.yaml. */
  id: string;
  title: string;
  /** Each names an order file. */
  sides: readonly [T['side'], T['side']];
  /** As prose shows it: "RED". */
  sideName(side: T['side']): string;
  files: Files<T>;
  orders: OrderBook<T>;
  /** Absent in a game where each side has one commander. */
  players?: Players<T>;
  /** Changes nothing in `input`. Throws a BadInput for bad input that shows only as the turn runs. */
  resolve(input: TurnInput<T>, dice: Dice): Outcome<T>;
  /**
   * What one side's orders would do if the enemy stood still. It runs the turn that `resolve` runs, on dice of its own.
   * Receipts, warnings and the page's plan are read from it.
   */
  preview(position: Position<T>, side: T['side'], orders: T['orders'][T['side']]): Preview<T>;
  /** The battles that these orders lead to. Absent in a game whose umpire has no choice of how they are settled. */
  battlesAhead?(input: TurnInput<T>, dice: Dice): BattleAhead[];
  views: Views<T>;
  /** Absent in a game whose finished turns are public in full. */
  secrecy?: Secrecy<T>;
  rulings(): readonly Ruling[];
  /** What holds where a campaign has no house rule, under the keys of `rules:` in campaign.yaml. */
  usualRules: object;
  upgrade: Upgrade<T>;
  odds(): Promise<readonly OddsQuestion<T>[]>;
  /** Absent in a game that has no bots. */
  lab?(): Promise<Lab<T>>;
  /** For the set-up page. Absent in a game that has no map. */
  editing?(): Promise<Editing<T>>;
}

/** A battle that umpire.yaml can mark, at `battles.NAME`, as `manual` or `simulated`. */
export interface BattleAhead {
  name: string;
  /** Where it is, and who takes part. */
  what: string;
  /** The sides that have asked to fight it by hand. */
  wishedBy: string[];
  isByHand: boolean;
  isMarked: boolean;
}

/** How a side's pieces are shared out among players, who each send the orders for their own. */
export interface Players<T extends Types = Opaque, Given extends Order = Order> {
  /** The player of each piece in play, by its id. A piece with none is ordered by the side's headquarters. */
  byPiece(position: Position<T>, side: T['side']): ReadonlyMap<string, string | undefined>;
  /** The piece whose player may give this order. Returns undefined for an order of the whole side. */
  pieceOf(order: Given): string | undefined;
}

/**
 * Converts between validated files and the engine's types. A reader reports every problem that it finds and carries on.
 * Its result is then used only to check further files, never to play.
 */
export interface Files<T extends Types = Opaque> {
  formats: {
    campaign: Format<T['campaignFile']>;
    state: Format<T['stateFile']>;
    orders: { [Side in T['side']]: Format<T['orderFiles'][Side]> };
    umpire: Format<T['umpireFile']>;
  };
  readSetup(file: T['campaignFile'], problems: Problems): T['setup'];
  /**
   * Fills in what the state of turn 1 leaves out, such as units that only campaign.yaml lists, and reports what it
   * cannot know. It leaves a file that `writeState` gave as it is.
   */
  completeStart?(setup: T['setup'], file: T['stateFile'], problems: Problems): T['stateFile'];
  /** The ids of campaign.yaml's units that a state lacks. After turn 1 they count as lost, so they are only remarked on. */
  unitsOutOfPlay?(position: Position<T>): string[];
  /** Refuses an impossible position. Whatever is absent is zero, false or empty. */
  readState(setup: T['setup'], file: T['stateFile'], problems: Problems): T['state'];
  /** In campaign order, and always the same for states that mean the same. `readState` undoes it. */
  writeState(setup: T['setup'], state: T['state']): T['stateFile'];
  /** A state file with the values that `writeState` leaves out although they are not zero. */
  spellOut?(setup: T['setup'], file: T['stateFile']): T['stateFile'];
  /** Fits a state, as `writeState` gave it, to a changed campaign. */
  carryOver(from: T['setup'], to: T['setup'], file: T['stateFile']): CarriedOver<T['stateFile']>;
  /** The orders that hold for a side that sends none. Returns undefined if it must send some. */
  standingOrders?(position: Position<T>, side: T['side']): T['orders'][T['side']] | undefined;
  /** The orders of a side that the umpire recorded as defaulted. Problems are located in umpire.yaml. */
  defaultOrders(
    position: Position<T>,
    side: T['side'],
    umpire: T['umpireFile'],
    problems: Problems,
  ): T['orders'][T['side']];
  /** What a side's default must say besides its reason. */
  defaultFields?: Partial<Record<T['side'], readonly Field[]>>;
  /** Of its own keys in umpire.yaml, what still holds when a turn is reopened. All the rest is retired. */
  lastingEntries?(umpire: T['umpireFile']): T['umpireFile'];
  /** By side, the paths in umpire.yaml of answers that take the place of one of its orders. */
  overridingAnswers?: Partial<Record<T['side'], readonly (readonly string[])[]>>;
  /** A turn without an umpire.yaml gives `{}`. Rolls, adjustments and notes are handled for every system alike. */
  readUmpire(position: Position<T>, file: T['umpireFile'], problems: Problems): T['umpire'];
}

export interface CarriedOver<File> {
  file: File;
  /** Sentences for the report. */
  notes: string[];
}

/** A sheet that a waiting turn writes beside its interim report. */
export interface Paper {
  /** Part of a file name. */
  name: string;
  /** The one side that may read it, or `umpire`; without it, the paper is a public briefing. */
  privateTo?: string;
  document: Document;
}

/** One sentence of history. */
export interface HistoryEntry {
  text: string;
  /** Ids of the units and spaces that it concerns. */
  about: readonly string[];
  /** It tells of an order that did not run, in whole or in part. */
  failed?: boolean;
}

/** One number that the campaign page plots over time. Measures with the same `plot` share their axes. */
export interface Measure {
  plot: string;
  label: string;
  value: number;
  /** What the values 0, 1, 2 and so on are called, if they are steps of a ladder. */
  words?: readonly string[];
  /** The side whose colour the line takes. */
  side?: string;
}

export interface Lesson {
  /** How to win. */
  aim: string[];
  /** How a turn goes. */
  turn: string[];
  /** A sentence for each kind of order. */
  orders: Readonly<Record<string, string>>;
  /** The kinds of order that a side's weekly example shows. Without them, it fills the phases. */
  basics?: readonly string[];
  /** The orders that the example must end with, where a side has to give some. */
  ending?: readonly Order[];
}

export interface TurnSummary {
  /** The turn's story for a player on a phone: who did what and where, and what came of it. */
  summary: Block[];
  /** A line for each battle, for the post that closes the campaign. */
  battles: Text[];
  /** What was lost, by a label such as "RED's SP". That post adds up each label. */
  losses: Record<string, number>;
}

export interface TurnReport extends TurnSummary {
  /** It explains every number. */
  detail: Block[];
}

/** The position after one step of a turn, with that step's events. */
export interface Frame<T extends Types = Opaque> {
  label: string;
  state: T['state'];
  events: T['event'][];
}

export interface Receipt {
  blocks: Block[];
  warnings: string[];
  /** The few sentences of `blocks` that a commander weighs while planning, such as each attack's odds. */
  outlook?: string[];
}

/** How a game is told to people. Views read the engine's events and hold no second copy of a rule. */
export interface Views<T extends Types = Opaque> {
  /**
   * For a waiting outcome this is the public interim report, which holds no secret.
   * Title, map, dice, defaults, adjustments, notes and requests are added for every system alike.
   */
  report(input: TurnInput<T>, outcome: Outcome<T>): TurnReport;
  /** Briefings and private reports of a waiting turn. */
  papers(input: TurnInput<T>, outcome: Outcome<T>): Paper[];
  position(position: Position<T>): Block[];
  /** What a side needs to know to give its orders, a line for each fact. It heads the template and the side's message. */
  forces(position: Position<T>, side: T['side']): string[];
  /** What the umpire has decided for the open turn that players should know before they order. */
  announcements?(umpire: T['umpireFile']): string[];
  /** The position without the enemies that a side has not found, for the examples and choices on its sheets. */
  asSeenBy?(position: Position<T>, side: T['side']): Position<T>;
  /** What the page tells a newcomer in the first turn. */
  lesson(position: Position<T>, side: T['side']): Lesson;
  /** The orders as understood, and warnings. It knows nothing of the other side's orders or of the dice. */
  receipt(position: Position<T>, side: T['side'], orders: T['orders'][T['side']]): Receipt;
  chronicle(setup: T['setup'], events: readonly T['event'][]): HistoryEntry[];
  /** What `coin answer` tells those at the table between questions, if that is more than the chronicle. */
  commentary?(setup: T['setup'], events: readonly T['event'][]): string[];
  /** The units and spaces that `coin log` can follow; each value is the id. */
  subjects(setup: T['setup']): Names<string>;
  /** Puts a path in the state file into the game's words: "SP of MU 1A". */
  fieldNames: FieldNames;
  measures(position: Position<T>): Measure[];
  /** The map; with `events`, also their moves and battles. Absent in a game that has no map. */
  board?(position: Position<T>, events?: readonly T['event'][]): Board;
  /** The steps of a resolved turn. Absent where a turn is one step. */
  steps?(input: TurnInput<T>, dice: Dice): Frame<T>[];
}
