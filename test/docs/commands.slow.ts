import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, Folder, ROOT } from '../support/cli';
import { blocksOf, gameOf, matches, PAGES, textOf } from './manual';

// Runs the commands that the manual shows, as they stand in its pages. test/install/ has those that install coin.

/** Runs lines in a shell, which stops at the first that fails. Simulations are cut short. */
function type(folder: Folder, lines: string, { mayWait = false, env = {} } = {}): string {
  const script = `
    coin() {
      [ "$1" != simulate ] || set -- "$@" --games 8 --budget 20
      "$NODE" "$BIN" "$@" ${mayWait ? '|| [ $? = 3 ]' : ''}
    }
    git() { command git -c user.name=Umpire -c user.email=umpire@example.org "$@"; }
    ${lines.replace(/\bDIR\b/, '../another').replace('PLEDGE', 'a1'.repeat(20))}`;
  const { status, stdout, all } = folder.run('sh', ['-ec', script], { NODE: process.execPath, BIN, ...env });
  if (status !== 0) throw new Error(`${lines}\nended with ${status}:\n${all}`);
  return stdout;
}

const RED = blocksOf('docs/messages.md', 'text')[0];
const ORANGE = 'Rally in Khost';

/** The messages that the pages' commands name. */
const MESSAGES = {
  'campaign/red.txt': RED,
  'campaign/mine.txt': RED,
  'campaign/my-orders.txt': RED,
  'campaign/orange.txt': ORANGE,
  'campaign/guess.txt': ORANGE,
  'garrison.txt': blocksOf('docs/yunnah.md', 'text')[0],
  'rebels.txt': matches(textOf('docs/yunnah.md'), /Rebels might write `(.+?)`/g)[0],
};

const made = new Map<string, Folder>();

/** A new campaign in which these lines have been typed, in a folder that is the test's own. */
function campaign(scenario: string, lines = ''): Folder {
  const key = `${scenario} ${lines}`;
  if (!made.has(key)) {
    const parent = new Folder();
    parent.must(0, 'new', 'campaign', '--scenario', scenario);
    type(parent.write(MESSAGES).in('campaign'), lines, { mayWait: true });
    made.set(key, parent);
  }
  return made.get(key).copy().in('campaign');
}

/** The project's folder, as far as its shipped campaigns go. */
function project(...scenarios: string[]): Folder {
  const folder = new Folder();
  for (const name of scenarios)
    cpSync(join(ROOT, 'campaigns', name), folder.path(`campaigns/${name}`), { recursive: true });
  return folder;
}

const TAKEN = 'coin take --side red red.txt; coin take --side orange orange.txt';
const FOUGHT = `coin answer --set battles.red-3=manual; coin resolve
  coin answer --set 'battles.red-3={units: {1A: 85, 1B: 100, T1: 100}, ifs: {L1: 2 destroyed}}'; coin resolve`;
const played = () => project('altar-valley').in('campaigns/altar-valley');

/** Where a command makes sense. The first that matches counts; any other command is typed in a new campaign. */
const SITUATIONS: [RegExp, (scenario: string) => Folder][] = [
  [/^coin new \w+.*\ncd /, (scenario) => campaign(scenario).in('..')],
  [/campaigns\//, () => project('altar-valley', 'balanced')],
  [/turn-0[34]/, played],
  [/^coin adopt/, () => played().edit('latest.yaml', 'meter: 20', 'meter: 19')],
  [/^coin guard/, (scenario) => campaign(scenario, 'git init; coin status; git add -A')],
  [/^git config/, (scenario) => campaign(scenario, 'git init')],
  [/--keep-earlier/, (scenario) => campaign(scenario, `${TAKEN}; ! echo Wait | coin take --side red`)],
  [/--reuse/, (scenario) => campaign(scenario, `${TAKEN}; ${FOUGHT}; coin undo; coin resolve`)],
  [/--lost/, (scenario) => campaign(scenario).remove('.secret')],
  [/--from/, (scenario) => campaign(scenario, 'coin handover --out ../altar.handover').remove('.secret')],
  [
    /red-3(\.|=late)/,
    (scenario) => campaign(scenario, `${TAKEN}; coin answer --set battles.red-3=manual; coin resolve`),
  ],
  [
    /defaulted\.red=/,
    (scenario) => campaign(scenario, 'coin answer --set "defaulted.red={reason: away, activate: all}"'),
  ],
  [/^coin resolve|red-3|--orange-orders turn-01/, (scenario) => campaign(scenario, TAKEN)],
];

/** These only name a command or an option, or hold a placeholder. test/posts/ runs those that need a server. */
const NOT_RUN = /^coin \S+$|\b(COMMAND|TURN|SIDE)\b|^coin orders --bot|--set$|--webhook|--send/;

/** Blocks, and commands within sentences. */
function commandsOf(page: string): string[] {
  const inText = matches(textOf(page), /`((?:coin|git config) [^`]+)`/g);
  const whole = inText.filter((line) => !NOT_RUN.test(line));
  return [...blocksOf(page, 'sh').filter((block) => /\bcoin /.test(block)), ...new Set(whole)];
}

describe.each(PAGES.filter((page) => page !== 'README.md' && commandsOf(page).length > 0))('%s', (page) => {
  test.each(commandsOf(page))('%s', (lines) => {
    const [, situation] = SITUATIONS.find(([pattern]) => pattern.test(lines)) ?? [undefined, campaign];
    // With no terminal, a bare `coin answer` only lists its questions. Part of a result leaves the turn waiting too.
    type(situation(gameOf(page).scenario), lines, { mayWait: /^coin answer *(#|$)|red-3\./m.test(lines) });
  });
});

test('every command that the manual names exists, and it names every one', () => {
  const commands = matches(new Folder().must(0, '--help'), /^ {2}(?!coin|help)([a-z]+) /gm);
  const inCode = PAGES.flatMap((page) => matches(textOf(page), /`coin ([a-z]+)/g));
  const listed = matches(textOf('docs/reference.md'), /(?:^\| |, )`([a-z]+)[ `]/gm);
  expect(commands).toEqual(expect.arrayContaining(inCode));
  expect(listed).toEqual(expect.arrayContaining(commands));
});

test("the README's first command resolves the example, and its other commands run", () => {
  const folder = project('altar-valley');
  type(folder, blocksOf('README.md', 'sh')[0].replace('npm ci && npm link && ', ''));
  expect(folder.has('campaigns/altar-valley/turn-05/report.md')).toBe(true);
  type(folder, ['coin learn', ...commandsOf('README.md').filter((lines) => !lines.includes('\n'))].join('\n'));
});

test("the README's week runs as shown, and its report has the lines that are quoted", () => {
  const [, week] = blocksOf('README.md', 'sh');
  const [red, orange] = blocksOf('README.md', 'text');
  const parent = Folder.with({ 'red.txt': red, 'orange.txt': orange });
  type(parent, week);
  const folder = parent.in('my-campaign');
  const quoted = matches(textOf('README.md'), /^> (- .+)$/gm);
  expect(quoted.length).toBeGreaterThan(3);
  expect(folder.read('turn-01/report.md').split('\n')).toEqual(expect.arrayContaining(quoted));
});

test('the lines that check a roll give the seal, the seed and the roll of a real report', () => {
  const folder = campaign('altar-valley').write({
    'red.txt': 'March 1A and 1B to Baghlan. Sweep Baghlan. Pass. Airstrike Baghlan. Activate all.\nWord: quince',
    'orange.txt': 'Pass\nWord: samovar',
  });
  type(folder, `${TAKEN}; coin resolve`);
  const report = folder.read('turn-01/report.md');
  const [seal, SEED, TURN_SEED] = matches(report, /`([0-9a-f]{64})`/g);
  const env = { SEED, TURN_SEED, RED_WORD: 'quince', ORANGE_WORD: 'samovar' };
  const lines = blocksOf('docs/dice.md', 'sh')[0].replace('red-2', 'red-4');
  const [{ faces }] = JSON.parse(folder.must(0, 'resolve', 'turn-01', '--json')).rolls;
  expect(matches(type(new Folder(ROOT), lines, { env }), /^(\w+)/gm)).toEqual([seal, TURN_SEED, String(faces[0])]);
});
