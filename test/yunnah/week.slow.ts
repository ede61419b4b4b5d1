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
  // With no rolls made beforehand, the result always asks about Divisional Support.
  const folder = parent.in('sindh').edit('campaign.yaml', 'rules:\n', 'rules:\n  support-rolled-to: 0\n');
  const answer = (status, drive) => expect(Terminal.run(folder, ['answer'], drive).status).toBe(status);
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

  answer(3, (terminal) => {
    terminal.choose('How is it answered', 'Enter the choice').choose('The target', 'mines');
    terminal.tick('The units', 'griffin', 'marauder').choose('night', 'yes').choose('Artillery', 'yes');
    terminal.choose('Uprising', 'no').choose('Going on', 'yes').choose(/./, 'Record').stop();
  });
  const briefed = waits();
  expect(briefed.all).toContain('6 buildings of 50 CF');
  expect(briefed.garrison).toContain('Artillery Park, 6 map sheets away');
  expect(briefed.rebels).toContain('Arrow IV');
  expect(briefed.all + briefed.garrison).not.toMatch(/Griffin|Raven|Arrow IV/i);
  expect(briefed.all + briefed.rebels).not.toMatch(/Awesome|Sniper|informant/i);

  answer(0, (terminal) => {
    terminal.choose('The winner', 'rebels').type('The buildings destroyed', 2);
    terminal.type('forced to withdraw', 'Catapult').type('that were destroyed', 'Wasp, Po');
    expect(terminal.next().match(/(?<=◻ ).*/g)).toEqual(['wasp', 'po']);
    terminal.tick('winner recovers', 'wasp').type('Po tanks', '').type('Behemoths', '').choose('go on', 'no');
    expect(terminal.next().match(/(?<=repair for )\w+/g)).toEqual(['Wasp', 'Catapult']);
    terminal.choose(/./, 'Add: the weeks of repair for Wasp').type('repair for', 1).choose(/./, 'Record');
    terminal.choose('How is it answered', 'scout-first');
    terminal.choose('Locust scouts', 'starport').choose('Raven scouts', 'leave it out').tick('informants');
    terminal.choose('How is it answered', 'none').choose('Every question', 'Go on');
  });
  folder.must(0, 'resolve');
  // 3, less 1 for artillery, plus 1.5 for each of two heavy units and 0.5 for a light one.
  expect(folder.yaml('latest.yaml')).toMatchObject({
    initiative: 5.5,
    rebels: { credits: 400_000, units: { wasp: { crew: 'green' } } },
  });

  // The Garrison sends nothing in the second week, and its guards are still there.
  folder.must(0, 'take', '--side', 'rebels', '../again.txt');
  folder.must(0, 'answer', '--set', 'defaulted.garrison.reason=late');
  expect(waits().garrison).toMatch(/Awesome .* on the board/);
  folder.must(0, 'answer', '--set', 'battles.strike-1.winner=garrison', 'battles.strike-1.damage=40');
  folder.must(0, 'resolve');
  folder.must(0, 'replay');
});
