import { stringify } from 'yaml';
import { sangin } from '../../src/systems/sangin';
import { Folder } from '../support/cli';
import { play } from '../support/play';
import { Terminal } from '../support/terminal';
import { SKILLS } from './support';
import { Tabletop } from './tabletop';

const TEN = [...Array(10).keys()];
const IDS = TEN.flatMap((rank) => [`B${rank}`, `R${rank}`]);
const pointOf = (id: string, out: number) => [id[0] === 'B' ? -out : out, Number(id[1]) * 2] as const;

/** Two ranks of ten, with nothing measured. Both sides say that they play live. */
function tenASide() {
  const card = (id: string, index: number) => [
    id,
    {
      side: id[0] === 'B' ? 'blue' : 'red',
      initiative: 40 - index,
      skills: { ...SKILLS, spot: 70 },
      weapons: 'assault-rifle',
    },
  ];
  const campaign = { format: 3, system: 'sangin', seed: 'ten a side', figures: Object.fromEntries(IDS.map(card)) };
  const folder = Folder.with({
    'campaign.yaml': stringify(campaign, { aliasDuplicateObjects: false }),
    'turn-01/state.yaml': 'turn: 1\n',
    'message.txt': 'Play live',
  });
  for (const side of ['blue', 'red']) folder.must(0, 'take', '--side', side, 'message.txt');
  return folder;
}

const opposite = (id: string) => `${id[0] === 'B' ? 'R' : 'B'}${id[1]}`;

/** Plays the round in one run of `coin answer`, as an umpire at a table would, and counts the prompts and the keys. */
function sit(folder: Folder, lineOf: (id: string, table: Tabletop) => string) {
  const count = { prompts: 1, keys: 2 };
  const soFar = () => {
    const names = ['state', 'blue', 'red', 'umpire'].filter((name) => folder.has(`turn-01/${name}.yaml`));
    const files = names.map((name) => [name, folder.read(`turn-01/${name}.yaml`)]);
    return play(sangin, { campaign: folder.read('campaign.yaml'), ...Object.fromEntries(files) });
  };
  const { status, screen } = Terminal.run(folder, ['answer'], (terminal) => {
    const type = (text: string) => {
      terminal.type(/./, text);
      count.prompts += 1;
      count.keys += text.length + 1;
    };
    terminal.choose('freezes', 'Begin the turn');
    while (!terminal.next().includes('Every question')) {
      const { requests, events } = soFar();
      const [{ fields, context }] = requests;
      const moved = events.flatMap(({ type, figure }) => (type === 'move' ? figure : []));
      const table = new Tabletop(Object.fromEntries(IDS.map((id) => [id, pointOf(id, moved.includes(id) ? 9 : 15)])));
      const { figure } = events.findLast(({ type }) => type === 'activation');
      if (context) {
        const isUnseen = fields[0].path[0] === 'watcher' && table.answer(fields[0]) === 'none';
        type(moved.includes(figure) ? '' : `${isUnseen ? 'u ' : ''}${lineOf(figure, table)}`);
        continue;
      }
      const words = fields.flatMap((field) => {
        const answer = [table.answer(field)].flat().join(' ');
        if (answer === String(field.suggested)) return [];
        return (
          { cover: `c${answer}`, concealment: `h${answer}`, near: fields.length > 1 ? `n ${answer}` : answer }[
            field.path[0]
          ] ?? answer
        );
      });
      type(words.join(' '));
    }
    terminal.choose('Every question', 'Go on');
  });
  expect(status).toBe(0);
  const { events } = JSON.parse(folder.must(0, 'resolve', '--json'));
  expect(folder.must(0, 'replay')).toContain('same');
  const all = (wanted: string) => events.filter(({ type }) => type === wanted).length;
  return { prompts: count.prompts + 1, keys: count.keys + 1, spots: all('spot'), shots: all('shot'), screen };
}

test('ten a side all move, and nothing is measured', () => {
  const folder = tenASide();
  expect(sit(folder, () => 'm.').prompts).toBe(22);
  expect(folder.read('turn-01/report.md').match(/ moves \(1 AP\)/g)).toHaveLength(20);
});

test.each([
  ['when asked', (id) => `m,f ${opposite(id)}.`],
  ['with the action', (id, table) => `m,f ${opposite(id)} ${table.ground(opposite(id)).cover ? 'c20' : 'o'}.`],
])('ten a side all move, spot and shoot in 45 prompts and 350 keys, with cover given %s', (_, lineOf) => {
  const { prompts, keys, spots, shots, screen } = sit(tenASide(), lineOf);
  expect([spots >= 19, shots >= 10]).toEqual([true, true]);
  expect(prompts).toBeLessThanOrEqual(45);
  expect(keys).toBeLessThanOrEqual(350);
  expect(screen).toMatch(/B0, BLUE: 3 AP.*\n.*Spot 70, Rifle 50/);
  expect(screen).toMatch(/Spot 70; spot-B0-2 rolls \d+/);
  expect(screen).not.toContain('inches');
});

test('a mistyped measurement is taken back with the same dice, and a live game stays live', () => {
  const folder = tenASide();
  const rollOf = (screen: string) =>
    [...screen.matchAll(/= (\d+); spot-B0-1 rolls (\d+)/g)].map((match) => match.slice(1));
  const { screen } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('freezes', 'Begin the turn').type('What B0 does', 's R0.').type('R0, as B0 sees it', '50');
    terminal.back('What R0 does').type('R0, as B0 sees it', '5');
    terminal.type('What R0 does', 'f B0 c20 near B1 -10 smoke roll 12 30.').next();
    expect(terminal.screen).toContain('Rifle 50, cover -20, umpire: smoke -10 = 20; shot-R0-2 rolls 30: a miss');
    expect(terminal.screen).toContain('B1 is near the line');
    while (!terminal.next().includes('Every question')) terminal.type('does', '');
    terminal.choose('Every question', 'Go on');
  });
  const [[before, roll], after] = rollOf(screen);
  expect([before, after]).toEqual(['20', ['65', roll]]);
  expect(folder.must(0, 'resolve')).toContain('The umpire took back');
  expect(folder.must(0, 'status')).toContain('RED: no orders are needed');
  expect(folder.must(3, 'resolve')).toContain('the next actions of B0');
});

test('an earlier measurement is corrected with --set, and the answers after it stay', () => {
  const folder = tenASide();
  const given = [
    'actions.B0-1=spot R0, done',
    'table.B0-1={range: seen, concealment: 60}',
    'actions.R0-1=move on, done',
  ];
  folder.must(0, 'answer', '--set', ...given, 'rolls.spot-B0-1=30');
  folder.must(3, 'resolve');
  expect(folder.read('turn-01/interim.md')).toContain('not spotted');
  folder.edit('turn-01/umpire.yaml', 'concealment: 60', 'concealment: 6');
  expect(folder.must(2, 'resolve')).toContain('coin answer --set table.B0-1.concealment=');
  folder.edit('turn-01/umpire.yaml', 'concealment: 6', 'concealment: 60');
  expect(folder.must(2, 'answer', '--set', 'table.B0-1.concealment=6', 'rolls.spot-B0-1=1')).toContain(
    'no longer fits',
  );
  folder.must(0, 'answer', '--set', 'table.B0-1.concealment=6');
  expect(folder.read('turn-01/interim.md')).toMatch(/= 64; spot-B0-1 rolls 30: spotted[\s\S]*R0 moves/);
  expect(folder.yaml('turn-01/umpire.yaml').notes).toEqual([
    expect.stringContaining('concealment of R0, first given as 60'),
  ]);
});

test('after undo, a measurement that predates a changed move is asked for again', () => {
  const folder = tenASide();
  const give = (side: string, message: string) =>
    folder.write({ 'message.txt': message }).must(0, 'take', '--side', side, 'message.txt');
  give('blue', 'B0 moves to the well');
  give('red', 'R0 spots B0');
  folder.must(0, 'answer', '--set', 'table.R0-1.range=unseen');
  folder.must(0, 'resolve');
  folder.must(0, 'undo');
  give('blue', 'B0 moves to the open square');
  expect(folder.must(3, 'resolve')).toContain('the line of sight from R0 to B0');
  folder.must(0, 'answer', '--set', 'table.R0-1.range=12', 'table.R0-1.cover=0', 'table.R0-1.concealment=100');
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml').sight).toEqual({ B0: { R0: 12 } });
});
