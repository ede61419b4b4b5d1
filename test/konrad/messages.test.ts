import { konrad } from '../../src/systems/konrad';
import { readerFor } from '../support/sentences';

const read = readerFor(konrad, 'konrad-relief');

test.each([
  ['3PZ moves to Tata', '3PZ MOVE to Tata'],
  ['3rd Panzer attacks B1', '3PZ MOVE to Tata'],
  ['Attack Tata with 3PZ and 6PZ', '3PZ MOVE to Tata. 6PZ MOVE to Tata'],
  ['move 3PZ to B2 via A2', '3PZ MOVE to Bánhida via Kisbér'],
  ['3PZ to Tata', '3PZ MOVE to Tata'],
  [
    '3PZ: move to B1, reserve PG394, attach tigers and stukas',
    '3PZ MOVE to Tata. 3PZ RESERVE PG394. 3PZ ATTACH Heavy Tank Battalion and Stukas',
  ],
  ['3PZ:\n- attack B1\n- PG394 in reserve', '3PZ MOVE to Tata. 3PZ RESERVE PG394'],
  ['6PZ night attack on B2', '6PZ NIGHT ATTACK on Bánhida'],
  ['6PZ attacks B2 at night', '6PZ NIGHT ATTACK on Bánhida'],
  ['6PZ night-attacks Bánhida', '6PZ NIGHT ATTACK on Bánhida'],
  ['Keep PG114 in reserve', '6PZ RESERVE PG114'],
  ['GR283 and GR284 in reserve', '96ID RESERVE GR283 and GR284'],
  ['96ID: reserve all', '96ID RESERVE all'],
  ['Attach the Stukas to 3PZ', '3PZ ATTACH Stukas'],
  ['6PZ gets the Werfer Brigade', '6PZ ATTACH Werfer Brigade'],
  ['6PZ night attack on B2\n3PZ to B1', '6PZ NIGHT ATTACK on Bánhida. 3PZ MOVE to Tata'],
  ['Retreats:\n3PZ to A2\n6PZ to A1', '3PZ RETREAT to Kisbér if beaten. 6PZ RETREAT to Komárom if beaten'],
  ['96ID retreats to A2 if beaten', '96ID RETREAT to Kisbér if beaten'],
  ['96ID retreats to A2', '96ID RETREAT to Kisbér if beaten'],
  ['Attacks Tata with PR6 and PG3', '3PZ MOVE to Tata. 3PZ COMMIT PR6 and PG3'],
  ['3PZ attacks Tata without PG394', '3PZ MOVE to Tata. 3PZ RESERVE PG394'],
  ['3PZ attacks Tata with everything except PG3 and PG394', '3PZ MOVE to Tata. 3PZ RESERVE PG3 and PG394'],
  ['6PZ night attack on B2 without PG4', '6PZ NIGHT ATTACK on Bánhida. 6PZ RESERVE PG4'],
  ['3rd Panzer attacks Tata with PR6 and PG3', '3PZ MOVE to Tata. 3PZ COMMIT PR6 and PG3'],
  ['3PZ attacks Tata with PR6, PG3 and the Stukas', '3PZ MOVE to Tata. 3PZ COMMIT PR6 and PG3. 3PZ ATTACH Stukas'],
  ['3PZ attacks Tata with PR6, keep PG394 in reserve', '3PZ MOVE to Tata. 3PZ COMMIT PR6. 3PZ RESERVE PG394'],
  ['3PZ attacks Tata with everything', '3PZ MOVE to Tata. 3PZ COMMIT all'],
  ['6PZ attacks B2 at night with PR11', '6PZ NIGHT ATTACK on Bánhida. 6PZ COMMIT PR11'],
  ['6PZ night attack on B2 with only PG4', '6PZ NIGHT ATTACK on Bánhida. 6PZ COMMIT PG4'],
  ['BUD defends with BUDA', 'BUD COMMIT BUDA'],
  ['Budapest Garrison holds Budapest with PEST', 'HOLD BUD. BUD COMMIT PEST'],
  [
    '3PZ attacks Tata with PR6 and PG3, PG394 in reserve',
    '3PZ MOVE to Tata. 3PZ COMMIT PR6 and PG3. 3PZ RESERVE PG394',
  ],
  ['Commit GR283', '96ID COMMIT GR283'],
  ['BUD holds', 'HOLD BUD'],
  ['Budapest Garrison holds Budapest', 'HOLD BUD'],
  ['BUD: hold, reserve PEST', 'HOLD BUD. BUD RESERVE PEST'],
])('the Germans write %j', (text, orders) => {
  expect(read('german', 1, text)).toBe(orders);
});

test.each([
  ['Attack Tata, keep PG394 in reserve, attach Stukas', '3PZ MOVE to Tata. 3PZ RESERVE PG394. 3PZ ATTACH Stukas'],
  ['Night attack on B1\nRetreat to A2 if beaten', '3PZ NIGHT ATTACK on Tata. 3PZ RETREAT to Kisbér if beaten'],
  ['Hold', 'HOLD 3PZ'],
  ['6PZ attacks B2, attach Stukas', '6PZ MOVE to Bánhida. 6PZ ATTACH Stukas'],
  ['Do not attack Tata', 'Sent back: Do not attack Tata'],
])('the player of 3PZ alone writes %j', (text, orders) => {
  expect(read('german', 1, text, 'German player 1')).toBe(orders);
});

test.each(['1MC replaces 80GD', 'Replace 80th Guards Rifle with 1st Mech Corps'])('the Soviets write %j', (text) => {
  expect(read('soviet', 3, text)).toBe('1MC REPLACE 80GD');
});

test.each([
  ['80GD moves to B2', 'Sent back'],
  ['3PZ reserve PG4', 'PG4 is not part of 3PZ'],
  ['3PZ attacks Tata with PR11', 'PR11 is not part of 3PZ'],
  ['3PZ attacks Tata with PR6 and PG3. Keep PG3 in reserve.', 'PG3 is told both to fight and to stay in reserve'],
  ['3PZ attacks Tata with PR6. 3PZ reserve all.', 'PR6 is told both'],
  ['reserve 217R', 'only RSUs of your own'],
  ['3PZ: attack B1, retreat to A1, 6PZ to B2', 'one order or two'],
  ['BUD holds Tata', 'BUD is in E2'],
  ['3PZ attacks Tata with PR6 and PG394 in reserve', 'Sent back'],
  ['Attack Tata', 'Which DSU?'],
  ['Attack Tata with PR6 and PR11', 'PR11 is not part of 3PZ'],
  ['reserve all', 'Name the DSU'],
  ['3PZ moves from A3 to B2', 'not in'],
  ['3PZ attacks B2 via A2 at night', 'A night attack enters one sector'],
  ['3PZ holds. 3PZ attacks B1.', 'both to hold and to move'],
  ['3PZ attacks B1 unless it snows', 'Sent back'],
])('%j is sent back', (text, why) => {
  expect(read('german', 1, text)).toContain(why);
});
