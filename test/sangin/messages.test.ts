import { join } from 'node:path';
import { sentenceOf } from '../../src/core/orders/print';
import { readMessage } from '../../src/input/messages/read';
import { sangin } from '../../src/systems/sangin';
import { positionsIn } from '../orders/positions';

const [position] = positionsIn(sangin, join(__dirname, '../../campaigns/sangin-village'));

function read(text: string) {
  const { orders, unread, problems, lacking } = readMessage(
    { system: sangin, position, side: 'blue', turn: 1, campaign: 'Patrol' },
    text,
  );
  const said = orders.map((order) =>
    sentenceOf(sangin.orders.forms.blue, position, order).replace(/(Sgt|Pte|LCpl|Insurgent) /g, ''),
  );
  return problems.length + unread.length > 0 || lacking ? { back: [...problems, ...unread] } : said.join('; ');
}

test.each([
  ['A: spot Z, aim, shoot Z', 'A SPOT Z; A AIM; A SHOOT at Z'],
  [
    'Sgt A spots Insurgent Z, aims and fires at Z with the scope.',
    'A SPOT Z; A AIM; A SHOOT at Z through magnified optic',
  ],
  ['A: spot Z then fire the grenade launcher at Z', 'A SPOT Z; A SHOOT at Z with grenade-launcher'],
  ['B - spot Y, shoot Y suppressive', 'B SPOT Y; B SHOOT at Y suppressively'],
  ['Hi Sam,\n\n- A: go prone, look for Z\n- B: reload\n\nThanks!', 'A GO prone; A SPOT Z; B RELOAD'],
  ['Pte B:\n1. move to the well (2 AP)\n2. spot W', 'B MOVE to "the well" (2 AP); B SPOT W'],
  ['B runs to the orchard wall, 3 AP', 'B RUN to "the orchard wall" (3 AP)'],
  ['B moves to house 2 and hides', 'B MOVE to "house 2"; B HIDE'],
  ['B: move behind the truck for 2AP carrying A', 'B MOVE to "behind the truck" (2 AP) with A'],
  ['A goes to the gate then goes kneeling', 'A MOVE to "the gate"; A GO kneeling'],
  ['C: drive at speed 2 to the well', 'C DRIVE at speed 2 to "the well"'],
  ['C drives up the street at speed 2', 'C DRIVE at speed 2 to "up the street"'],
  ['C: get out. B: get into the truck as driver', 'C DISMOUNT; B MOUNT truck as driver'],
  ['C: area fire at the doorway with hand grenade', 'C AREA FIRE at "the doorway" with hand-grenade'],
  ['D fires into the treeline', 'D AREA FIRE at "the treeline"'],
  ['C: spot W, throw a hand grenade at W', 'C SPOT W; C SHOOT at W with hand-grenade'],
  ['A: spend tempo, recover. D holds.', 'A SPEND TEMPO; A RECOVER; D HOLD'],
  ['A: move to the wall shoot Z', 'A MOVE to "the wall"; A SHOOT at Z'],
  ['Play live', 'PLAY LIVE'],
  ['A: spot Z\nThe rest play live', 'A SPOT Z; PLAY LIVE'],
])('%j is read', (text, meaning) => {
  expect(read(text)).toBe(meaning);
});

test.each([
  'A: shoot Q',
  'A: fire at the doorway',
  'Z: aim',
  'spot Z, shoot Z',
  'A: spot Z, if he is hidden shoot Y',
  'A: move to the wall if Z fires',
  'A: move to the wall unless it is occupied',
  "A: don't move",
  'A: move to the wall (11 AP)',
])('%j goes back', (text) => {
  expect(read(text)).toHaveProperty('back');
});
