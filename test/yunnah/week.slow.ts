import { Folder } from '../support/cli';
import { Terminal } from '../support/terminal';

const GARRISON = `Garrison, week 1
Deployment:
Starport: Awesome, Catapult, Sniper
Geothermal plant: Vindicator and Po
Mines: Wasp
Pay the informant. Park Sniper.`;
const REBELS = 'Hi all,\n\nRaven scouts the mines.\n\nThanks';
const GUARDS = /Awesome|Catapult|Sniper|Vindicator|Wasp/i;

test('two weeks are played from messages and on a terminal, and each wait tells each side only its own', () => {
  const parent = Folder.with({ 'garrison.txt': GARRISON, 'rebels.txt': REBELS, 'again.txt': 'Attack the starport' });
  parent.must(0, 'new', 'sindh', '--scenario', 'yunnah-sindh');
  const folder = parent.in('sindh');
  const answer = (drive) => expect(Terminal.run(folder, ['answer'], drive).status).toBe(0);
  let posts = 0;
  const waits = () => {
    folder.must(3, 'resolve');
    folder.must(0, 'post', '--format', 'markdown', '--out', `../post-${++posts}`);
    const files = Object.entries(parent.in(`post-${posts}`).contents());
    const textOf = (reader) => files.flatMap(([path, text]) => (path.startsWith(`${reader}/`) ? text : [])).join('\n');
    return { all: textOf('public'), rebels: textOf('rebels'), garrison: textOf('garrison') };
  };
  for (const side of ['garrison', 'rebels']) folder.must(0, 'take', '--side', side, `../${side}.txt`);

  const scouted = waits();
  expect(scouted.rebels).toMatch(/The Mines \| Wasp/);
  expect(scouted.rebels).not.toMatch(/Awesome|Vindicator|informant/);
  expect(scouted.all + scouted.garrison).not.toMatch(/Raven|scout/i);
  expect(scouted.all).not.toMatch(GUARDS);
  answer((terminal) => {
    console.log(terminal.next());
    terminal.stop();
  });
});
