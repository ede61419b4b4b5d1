// What the benchmark times, and the limits.
import { join } from 'node:path';
import * as folders from './folders.mts';
import { coin, scratch } from './measure.mts';

const { enlarged, example, fresh, reopened, shipped } = folders;

export type Limit =
  /** The most times `node -e 0`. */
  | { ratio: number }
  /** The fewest turns, read from the command's JSON. */
  | { turnsPerStart: number }
  | { turnsPerSecond: number }
  /** It takes at most twice as long as in this campaign, which has half the forces. */
  | { halfSize: folders.Folder };

export interface Row {
  name: string;
  folder: folders.Folder;
  args: () => string[];
  limit?: Limit;
  runs: number;
}

/** `OUT/` in a command stands for a scratch folder. */
function row(name: string, folder: folders.Folder, command: string, limit?: Limit, runs = 9): Row {
  const args = (): string[] => command.split(' ').map((word) => word.replace(/^OUT\/(.*)/, join(scratch, '$1')));
  return { name, folder, args, limit, runs };
}

const SHORT = { ratio: 3.5 };
const EVERYDAY = { ratio: 3.8 };
const karsu = shipped('karsu-highlands');
const start = folders.atStart(example);
const TRY = 'try --red-orders turn-05/red.yaml --orange-orders turn-05/orange.yaml';
const SIMULATE = 'simulate --games 80000 --red random --orange random --seed 1 --json --jobs';

interface Campaign {
  name: string;
  played: folders.Folder;
  side: string;
  hasMap: boolean;
}

const ONE_OF_EACH_SYSTEM: Campaign[] = [
  { name: 'altar-valley', side: 'red', hasMap: true },
  { name: 'yunnah-sindh', side: 'rebels', hasMap: false },
  { name: 'firefly-sarband', side: 'coalition', hasMap: true },
  { name: 'konrad-relief', side: 'german', hasMap: true },
  { name: 'sangin-village', side: 'blue', hasMap: false },
].map((each) => ({ ...each, played: shipped(each.name) }));
const KARSU: Campaign = { name: 'karsu-highlands', side: 'red', hasMap: true, played: karsu };
const LARGE = ONE_OF_EACH_SYSTEM.map((each) => ({
  ...each,
  name: `${each.name} x10`,
  played: enlarged(each.name, 10),
}));

export const LIMITED: Row[] = [
  row('resolve, the example', fresh(example), 'resolve', EVERYDAY, 21),
  row("resolve, Karsu's turn 15", fresh(reopened(karsu)), 'resolve', { ratio: 4.5 }, 21),
  row('take, the example', fresh(folders.exampleWithMessage), 'take --side red OUT/message.txt', EVERYDAY),
  row('answer --set, the example', fresh(folders.exampleWaiting), 'answer --set battles.red-3=late', SHORT),
  row('try, the example', example, TRY, SHORT),
  row('explain, the example', example, 'explain D3', SHORT),
  row('status, the example', example, 'status', SHORT),
  row('replay, 200 campaigns', folders.manyCampaigns, 'replay --json', { turnsPerStart: 27 }, 3),
  row('post with its PNG, Karsu', fresh(karsu), 'post --out OUT/fresh/post', { ratio: 20 }, 5),
  ...LARGE.map(({ name, played }) => row(`resolve, ${name}`, fresh(reopened(played)), 'resolve', { ratio: 8 })),
  ...LARGE.filter(({ hasMap }) => hasMap).map(({ name, played }) =>
    row(`map as PNG, ${name}`, played, 'map --out OUT/map.png', { ratio: 50 }, 3),
  ),
  ...ONE_OF_EACH_SYSTEM.map(({ name, side }, index) =>
    row(`menus, ${name} x20`, enlarged(name, 20), `orders --side ${side}`, { halfSize: LARGE[index].played }, 5),
  ),
  row('simulate, 1 job', start, `${SIMULATE} 1`, { turnsPerSecond: 100_000 }, 3),
  row('simulate, 2 jobs', start, `${SIMULATE} 2`, { turnsPerSecond: 150_000 }, 3),
];

function firstOddsExample(dir: string): string[] {
  const [, command = ''] = /^ {2}coin (odds .*)$/m.exec(coin(dir, 'odds', '--help').stdout) ?? [];
  return Array.from(command.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
}

function everyCommand({ name, played, side, hasMap }: Campaign): Row[] {
  const open = reopened(played);
  const first = folders.atStart(played);
  const of = (folder: folders.Folder, command: string): Row =>
    row(`${command.replace('OUT/', '')}, ${name}`, folder, command, undefined, 5);
  return [
    ...['status', `orders --side ${side}`, 'check', `check --side ${side}`].map((command) => of(open, command)),
    of(fresh(folders.withMessage(open, side)), `take --side ${side} ${folders.MESSAGE}`),
    of(fresh(open), 'resolve'),
    ...['show', 'report 1', 'diff', 'log', 'replay', 'adopt --reason none'].map((command) => of(played, command)),
    ...['amend --write', 'undo', 'post --out OUT/fresh/post'].map((command) => of(fresh(played), command)),
    ...(hasMap ? ['svg', 'png'] : []).map((kind) => of(played, `map --out OUT/map.${kind}`)),
    of(played, 'publish --out OUT/page.html'),
    { ...of(first, 'odds'), args: () => firstOddsExample(first()) },
  ];
}

export const OTHERS: Row[] = [
  row('new', fresh(folders.empty), 'new campaign'),
  row('take with chat, the example', fresh(folders.exampleWithMail), 'take --side red --pass-over OUT/chat.txt'),
  row('take of a saved mail, the example', fresh(folders.exampleWithMail), 'take --side red --pass-over OUT/mail.eml'),
  row('post --send, the example', fresh(folders.withWebhooks(example)), 'post --send', undefined, 5),
  row('post --send, altar-valley x10', fresh(folders.withWebhooks(LARGE[0].played)), 'post --send', undefined, 5),
  row('amend --rule, the example', fresh(example), 'amend 5 --rule costs.assault=4 --reason agreed --write'),
  row('edit, the example', example, 'edit --out OUT/edit.html'),
  row('orders --bot search', start, 'orders --side orange --bot search', undefined, 3),
  ...[...ONE_OF_EACH_SYSTEM, KARSU, ...LARGE].flatMap(everyCommand),
];
