import { stringify } from 'yaml';
import { sum } from '../../src/core/collections';
import { sangin } from '../../src/systems/sangin';
import { Folder } from '../support/cli';
import { play } from '../support/play';
import { Terminal } from '../support/terminal';
import { SKILLS } from './support';
import { Tabletop } from './tabletop';

const TEN = [...Array(10).keys()];
const IDS = TEN.flatMap((rank) => [`B${rank}`, `R${rank}`]);
const pointOf = (id: string, out: number) => [id[0] === 'B' ? -out : out, Number(id[1]) * 3 - 6] as const;

/** Two ranks of ten, with nothing measured. Both sides say that they play live. */
function tenASide() {
  const card = (id: string, index: number) => [
    id,
    { side: id[0] === 'B' ? 'blue' : 'red', initiative: 40 - index, skills: SKILLS, weapons: 'assault-rifle' },
  ];
  const campaign = { format: 3, system: 'sangin', seed: 'ten a side', figures: Object.fromEntries(IDS.map(card)) };
  const folder = Folder.with({
    'campaign.yaml': stringify(campaign, { aliasDuplicateObjects: false }),
    'turn-01/state.yaml': 'turn: 1\nunmeasured: all\n',
    'message.txt': 'Play live',
  });
  for (const side of ['blue', 'red']) folder.must(0, 'take', '--side', side, 'message.txt');
  return folder;
}

/** Plays the round in one run of `coin answer`, and counts the questions of each kind. */
function sit(folder: Folder, actionsOf: (id: string) => string) {
  const start = Object.fromEntries(IDS.map((id) => [id, pointOf(id, 15)]));
  const asked: Record<string, number> = {};
  const soFar = () => {
    const names = ['state', 'blue', 'red', 'umpire'].filter((name) => folder.has(`turn-01/${name}.yaml`));
    const files = names.map((name) => [name, folder.read(`turn-01/${name}.yaml`)]);
    return play(sangin, { campaign: folder.read('campaign.yaml'), ...Object.fromEntries(files) });
  };
  const { status } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('freezes', 'Begin the turn');
    while (terminal.next() !== '') {
      const { requests, events } = soFar();
      const [request] = requests;
      for (const field of request.fields) {
        const [id, place] = field.path[0].split('-');
        const isAction = request.who !== 'umpire';
        const answer = isAction
          ? place === '1'
            ? actionsOf(id)
            : 'done'
          : new Tabletop(start, events).answer(request, field);
        const kind = isAction ? 'actions' : field.path[0];
        asked[kind] = (asked[kind] ?? 0) + 1;
        const [prompt, question] = [terminal.next(), field.label.slice(1, 20)];
        if (prompt.includes('●')) terminal.choose(question, answer);
        else if (prompt.includes('◻')) terminal.tick(question, ...(answer === 'none' ? [] : answer));
        else terminal.type(question, [answer].flat().join(', '));
      }
    }
  });
  expect(status).toBe(0);
  folder.must(0, 'resolve');
  expect(folder.must(0, 'replay')).toContain('same');
  return asked;
}

const advance = (id: string) => `move to x${pointOf(id, 9).join('y')}`;

test('ten a side all move in one session, and nothing is measured', () => {
  const folder = tenASide();
  expect(sit(folder, (id) => `${advance(id)}, done`)).toEqual({ actions: 20 });
  expect(folder.read('turn-01/report.md').match(/ moves \(1 AP\)/g)).toHaveLength(20);
});

test('ten a side all move, spot and shoot in one session, with a fraction of the 380 pairs', () => {
  const folder = tenASide();
  const opposite = (id: string) => `${id[0] === 'B' ? 'R' : 'B'}${id[1]}`;
  const asked = sit(folder, (id) => `${advance(id)}, spot ${opposite(id)}, shoot ${opposite(id)}`);
  // Each figure looks at one other.
  expect(asked.range).toBeLessThanOrEqual(20);
  expect(asked.cover).toBeLessThanOrEqual(20);
  expect(Object.keys(asked)).toEqual(expect.arrayContaining(['near', 'witnesses']));
  expect(sum(Object.values(asked))).toBeLessThan(380 / 4);
  expect(folder.read('turn-01/report.md')).toContain('a hit');
});

test('after undo, a measurement that predates a changed move is refused, and asked for again once it is taken out', () => {
  const folder = tenASide();
  const give = (side: string, message: string) =>
    folder.write({ 'message.txt': message }).must(0, 'take', '--side', side, 'message.txt');
  give('blue', 'B0 moves to the well');
  give('red', 'R0 spots B0');
  folder.must(0, 'answer', '--set', 'table.R0-1.range=unseen');
  folder.must(0, 'resolve');
  folder.must(0, 'undo');
  give('blue', 'B0 moves to the open square');
  expect(folder.must(2, 'resolve')).toContain('table.R0-1.range');
  folder.coin('answer', '--set', 'table.R0-1.range=');
  expect(folder.must(3, 'resolve')).toContain('the range from R0 to B0');
  folder.must(0, 'answer', '--set', 'table.R0-1.range=12', 'table.R0-1.cover=0', 'table.R0-1.concealment=100');
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml').sight).toEqual({ B0: { R0: 12 } });
});
