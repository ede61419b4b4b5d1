import { firefly } from '../../src/systems/firefly';
import { readerFor } from '../support/sentences';

const read = readerFor(firefly, 'firefly-sarband');

test.each([
  ['Move 1A to Tangi', 'MOVE 1A to Tangi'],
  ['1A and 1B move to Tangi', 'MOVE 1A to Tangi. MOVE 1B to Tangi'],
  ['move 1A, MG to tangi and 1C to orchards', 'MOVE 1A to Tangi. MOVE MG to Tangi. MOVE 1C to Orchards'],
  ['First Squad advances to Crossroads via Tangi.', 'MOVE 1A to Crossroads via Tangi'],
  ['move 1A from Camp Lantern to Tangi', 'MOVE 1A to Tangi'],
  ['move 1A: Camp Lantern -> Tangi -> Crossroads', 'MOVE 1A to Crossroads via Tangi'],
  ['1A to Tangi', 'MOVE 1A to Tangi'],
  ['1A -> Tangi\n1B -> Orchards', 'MOVE 1A to Tangi. MOVE 1B to Orchards'],
  ['SF raids Goat Pass\n1A to Tangi', 'SF RAID Goat Pass. MOVE 1A to Tangi'],
  ['N1 attacks Tangi', 'MOVE N1 to Tangi'],
  ['Team Moth raids Goat Pass', 'SF RAID Goat Pass'],
  ['Raid the Goat Pass with SF and 1C', 'SF RAID Goat Pass. 1C RAID Goat Pass'],
  ['Protect the convoys with 2 dice', 'PROTECT convoys with 2 dice'],
  ['protection: 1', 'PROTECT convoys with 1 die'],
  ['Buy 1 protection die', 'PROTECT convoys with 1 die'],
  ['buy two extra convoy dice', 'PROTECT convoys with 2 dice'],
  ['Buy a medic and mortars for Tangi', 'BUY Medic and Mortars for Tangi'],
  ['buy UAV for Tangi\nbuy medic for Tangi', 'BUY UAV and Medic for Tangi'],
  ['N2 holds', 'HOLD N2'],
  ['N2 stays in Camp Lantern', 'HOLD N2'],
  ['Hi Sam,\n\n1. 1A moves to Tangi\n2. Everyone else holds\n\nCheers', 'MOVE 1A to Tangi. HOLD all others'],
  ['Pass', ''],
])('the coalition writes %j', (text, orders) => {
  expect(read('coalition', 1, text)).toBe(orders);
});

test.each([
  ['Found a cell in Salt Gap', 'FOUND a cell in Salt Gap'],
  ['New cell at Goat Pass', 'FOUND a cell in Goat Pass'],
  ['found a new cell in the gap, move G6 to Dam Village', 'FOUND a cell in Salt Gap. MOVE G6 to Dam Village'],
  ['Grow G1 by 1 and G5 by one', 'GROW G1 by 1. GROW G5 by 1'],
  ['grow G1 +1', 'GROW G1 by 1'],
  ['Cell G3 moves to Crossroads', 'MOVE G3 to Crossroads'],
])('the insurgents write %j', (text, orders) => {
  expect(read('insurgents', 1, text)).toBe(orders);
});

test.each([
  ['coalition', 'Move 1A to Tanga', 'Did you mean "Tangi"'],
  ['coalition', 'Move 1A from Sarband to Tangi', '1A is in Camp Lantern'],
  ['coalition', 'N2 stays in Tangi', 'N2 is in Camp Lantern'],
  ['coalition', 'Move 1A to Tangi if it is empty', 'Sent back'],
  ['coalition', '1A holds. Move 1A to Tangi.', 'both a hold and a move'],
  ['coalition', 'Move 1A to Tangi. Move 1A to Orchards.', 'twice'],
  ['coalition', 'Move 1A to Sarband via Tangi and Crossroads', 'two links at most'],
  ['insurgents', 'Grow G1 to 2', 'Sent back'],
])('%s: %j is sent back', (side, text, why) => {
  expect(read(side, 1, text)).toContain(why);
});
