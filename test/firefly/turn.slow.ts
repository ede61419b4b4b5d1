import { Folder } from '../support/cli';
import { Terminal } from '../support/terminal';

const COALITION = '1A, 1B and 1C attack Tangi\nSF to Orchards\nBuy a medic for Tangi and a UAV for Orchards\n';
const INSURGENTS = 'Grow G1 by 1. G5 moves to Shin Ridge.\n';

test('a turn is played from messages and a terminal, keeps other orders secret while it waits, and replays', () => {
  const desk = Folder.with({ 'coalition.txt': COALITION, 'insurgents.txt': INSURGENTS });
  desk.must(0, 'new', 'valley', '--scenario', 'firefly-sarband');
  const folder = desk.in('valley');
  for (const side of ['coalition', 'insurgents']) folder.must(0, 'take', '--side', side, `../${side}.txt`);

  folder.must(3, 'resolve');
  folder.must(0, 'post', '--out', '../post');
  const posted = Object.entries(desk.in('post').contents())
    .filter(([name]) => name.startsWith('public') && !name.endsWith('.png'))
    .join();
  expect(posted).toContain('Assets: Medic');
  expect(posted).not.toMatch(/UAV|Orchards|Shin Ridge/);

  // Three squads take six prompts. Choosing the retreat adds two, and any other prompt would fail the test.
  const { status } = Terminal.run(folder, ['answer'], (terminal) => {
    terminal.choose('winner', 'coalition').type('VP of the coalition', '10 5');
    terminal.type('en of 1A', '').type('en of 1B', '1 0 2').type('en of 1C', '');
    terminal.choose('Record these', 'Add: where the loser').choose('falls back', 'wash');
    terminal.choose('Record these', 'Record them');
  });
  expect(status).toBe(0);
  expect(folder.yaml('turn-01/umpire.yaml').engagements.tangi.casualties).toEqual({
    '1B': { kia: 1, pow: 0, serious: 2 },
  });
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml')).toMatchObject({
    // 10 - 2 for the medic + 3 + 10 VP / 2
    coalition: { coin: 16, squads: { '1A': { at: 'tangi' }, SF: { at: 'orchards' } } },
    insurgents: { cells: { G1: { at: 'wash', value: 1 }, G5: { at: 'ridge' } } },
    areas: { tangi: { challenged: 1 } },
  });
  folder.must(0, 'replay');
}, 120_000);
