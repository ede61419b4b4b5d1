import { sentenceOf } from '../../src/core/orders/print';
import { readMessage } from '../../src/input/messages/read';
import { yunnah } from '../../src/systems/yunnah';
import { book } from '../../src/systems/yunnah/orders/book';
import { week } from './support';

function read(side: string, initiative: number, text: string) {
  const position = week({ initiative }).input;
  const { orders, unread, problems, lacking } = readMessage(
    { system: yunnah, position, side, turn: 1, campaign: 'Sindh' },
    text,
  );
  const said = orders.map((order) => sentenceOf(book.forms[side], position, order)).join('; ');
  return { said, problem: [...problems, ...unread].map(({ why, text }) => why ?? text)[0] ?? lacking };
}

describe.each([
  {
    side: 'rebels',
    initiative: 3,
    understood: [
      ['Attack the Starport', 'ATTACK the Starport'],
      ['Hi all,\n\nWe hit the mines with everything.\n\nCheers', 'ATTACK the Mines with all units'],
      ['Raven and Marauder attack the PR building at night', 'ATTACK the PR Building with raven and marauder at night'],
      [
        'attack geothermal plant with hunchback, marauder and artillery, then go on',
        'ATTACK the Geothermal Plant with hunchback and marauder with artillery and go on',
      ],
      ['Attack: palace (night, artillery, uprising)', 'ATTACK the Palace at night with artillery with an Uprising'],
      ['Everyone attack the mines', 'ATTACK the Mines with all units'],
      ['Attack the starport. Use artillery.', 'ATTACK the Starport with artillery'],
      ['Attack the garrison by day', 'ATTACK the Garrison'],
      ['Attack the mines, no artillery', 'ATTACK the Mines; NO ARTILLERY'],
      [
        'Locust scouts the mines. Pay an informant for the starport.',
        'SCOUT the Mines with locust; ASK INFORMANTS about the Starport',
      ],
      [
        'Rebels, week 1\n- recon starport with Raven\n- informant: mines, PR',
        'SCOUT the Starport with raven; ASK INFORMANTS about the Mines and the PR Building',
      ],
      ['Train the locals', 'TRAIN'],
      ['Train 3 platoons', 'TRAIN 2 extra platoons'],
      ['Train 3 SRM platoons', 'TRAIN 2 extra platoons (3 as SRM)'],
      ['train 3 extra platoons, 1 of them SRM and 1 MG', 'TRAIN 3 extra platoons (1 as SRM) (1 as MG)'],
      ['Sabotage the starport with 2 platoons', 'SABOTAGE the Starport with 2 platoons'],
      ['Train. No sabotage.', 'TRAIN; NO SABOTAGE'],
      ['Buy two Hunchbacks', 'BUY 2 Hunchback'],
      ['No orders this week', ''],
    ],
    refused: [
      ['Attack the mines if they are unguarded', ''],
      ['Attack the mines or the starport', ''],
      ['Attack the mines without Raven', ''],
      ['Attack the mines\nAttack the starport', 'twice'],
      ['Use artillery.', 'Write "with artillery"'],
      ['Attack the mines at night by day', 'both day and night'],
      ['Attack the minse', 'Did you mean'],
      ['Sabotage the starport', 'How many attempts?'],
      ['Buy 50 Hunchbacks', 'at most 20'],
    ],
  },
  {
    side: 'rebels',
    initiative: 0,
    understood: [
      ['If hunted, we flee. Call in artillery.', 'IF HUNTED flee; DEFENSIVE ARTILLERY'],
      ['Fight if hunted\nNo artillery', 'IF HUNTED fight; NO ARTILLERY'],
    ],
    refused: [['Call artillery\nNo artillery', 'twice']],
  },
  {
    side: 'garrison',
    initiative: 3,
    understood: [
      [
        'Deploy Awesome and Po to the Starport, Wasp to the mines',
        'DEPLOY awesome and po to the Starport; DEPLOY wasp to the Mines',
      ],
      [
        'Deployment:\nStarport: Awesome, Po\nPR building: Wasp\nReserve: Transit',
        'DEPLOY awesome and po to the Starport; DEPLOY wasp to the PR Building; RESERVE transit',
      ],
      [
        'Awesome and Po guard the starport. The rest stay in reserve.',
        'DEPLOY awesome and po to the Starport; RESERVE the rest',
      ],
      ['Guard the plant with Vindicator\n\nGood luck!', 'DEPLOY vindicator to the Geothermal Plant'],
      [
        'Same deployment as last week. Move Wasp to the palace.',
        'SAME DEPLOYMENT as last week; DEPLOY wasp to the Palace',
      ],
      ['Pay the informant, hide Awesome and Wasp. Park Po.', 'PAY INFORMANT; HIDE awesome and wasp; PARK po'],
      ['Starport: Awesome, Po', 'DEPLOY awesome and po to the Starport'],
      ['If attacked, defend', 'IF ATTACKED defend'],
      ['if attacked: stand up fight', 'IF ATTACKED stand-up'],
      ['Rebuild the starport and the mines', 'REBUILD the Starport and the Mines'],
      ['Buy 2 Po tanks with experienced crews', 'BUY 2 Po with experienced crew'],
      ['Buy a Po (experienced crew)', 'BUY Po with experienced crew'],
      ['buy a Po', 'BUY Po'],
    ],
    refused: [
      ['Deploy Po to the starport and the mines', 'named twice'],
      ['Deploy Po to the starport with Wasp', 'write DEPLOY'],
      ['Same deployment except Wasp', ''],
      ['Deploy Po to the garrison', ''],
    ],
  },
  {
    side: 'garrison',
    initiative: 0,
    understood: [
      ['Search and destroy with Wasp, Po and Transit', 'SEARCH AND DESTROY; SEND wasp, po and transit'],
      ['We launch Cull the Unrest. Send everything.', 'CULL THE UNREST; SEND all units'],
    ],
    refused: [['Cull the unrest\nSearch and destroy', 'twice']],
  },
])('the $side at initiative $initiative', ({ side, initiative, understood, refused }) => {
  test.each(understood)('%j is understood', (text, said) => {
    expect(read(side, initiative, text)).toEqual({ said });
  });

  test.each(refused)('%j goes back', (text, problem) => {
    expect(read(side, initiative, text).problem).toContain(problem);
  });
});
