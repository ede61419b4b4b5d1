import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readEditions } from '../../src/engine/editions';
import { carryOver, readStoredState } from '../../src/engine/position';
import { readMessage } from '../../src/input/messages/read';
import { Source } from '../../src/input/source';
import { envelopeOf } from './support';

const many = (count, each) => Array.from({ length: count }, (_, index) => each(index + 1));
const table = (count, each) => Object.fromEntries(many(count, each));

/** Reads a message in a game's sample position, after `enlarge` has changed the campaign and the state. */
function read(name, side, dir, enlarge, lines) {
  const envelope = envelopeOf(name, side);
  const [campaign, state] = ['campaign.yaml', 'turn-01/state.yaml'].map((file) =>
    parse(readFileSync(join(__dirname, dir, file), 'utf8')),
  );
  enlarge(campaign, state);
  const { system } = envelope;
  const source = new Source('campaign.yaml', JSON.stringify(campaign));
  const game = { system, editions: readEditions(system, source) };
  const stored = readStoredState(game, new Source('state.yaml', JSON.stringify(state)));
  const position = carryOver(game, stored, source).snapshot;
  const { orders, unread, problems, lacking } = readMessage({ ...envelope, position }, lines.join('\n'));
  expect([...problems, ...unread, lacking].slice(0, 3)).toEqual([undefined]);
  return orders;
}

describe('a campaign of ten times the pieces of a shipped one takes an order for each', () => {
  test.each([
    [(n) => `D${n}X attacks Tata with the Tigers, I${n} in reserve`, 3],
    [(n) => `${n}th Panzer Division attacks Tata with A${n}R and I${n}, retreats to A1 if beaten`, 3],
    [(n) => `D${n}X: move to Kisbér, keep I${n} in reserve, fall back to A1 if beaten`, 3],
    [(n) => `- D${n}X -> B1 (supported by the Stukas)`, 2],
  ])('in Konrad, %#', (line, each) => {
    const enlarge = (campaign, state) => {
      for (const n of many(50, Number)) {
        const rsus = { [`A${n}R`]: { armour: 90 }, [`I${n}`]: { infantry: 400 }, [`J${n}`]: { infantry: 400 } };
        campaign.dsus[`D${n}X`] = { name: `${n}th Panzer`, side: 'german', rsus };
        campaign.sectors[`S${n}`] = { owner: 'german', adjacent: ['A1', 'A2', 'B1'] };
        state.dsus[`D${n}X`] = { at: `S${n}` };
      }
      for (const id of ['3PZ', '6PZ']) delete campaign.dsus[id].name;
      Object.assign(
        state.owners,
        table(50, (n) => [`S${n}`, 'german']),
      );
    };
    expect(read('konrad', 'german', '../../campaigns/konrad-relief', enlarge, many(50, line))).toHaveLength(50 * each);
  });

  test.each([
    [many(70, (n) => `Send S${n} up the road to the Crossroads through Tangi.`)],
    [[`Move ${many(70, (n) => `S${n}`).join(', ')} to Tangi`]],
  ])('in Firefly, %#', (lines) => {
    const enlarge = (campaign) =>
      Object.assign(
        campaign.squads,
        table(70, (n) => [`S${n}`, { name: `Section ${n}` }]),
      );
    expect(read('firefly', 'coalition', '../../campaigns/firefly-sarband', enlarge, lines)).toHaveLength(70);
  });

  test.each([
    [many(80, (n) => `Tank ${n} is stationed at the ${n % 2 ? 'starport' : 'mines'}.`)],
    [[`Starport: ${many(80, (n) => `Tank ${n}`).join(', ')}`]],
  ])('in Yunnah, %#', (lines) => {
    const enlarge = (campaign, state) => {
      Object.assign(
        campaign.units,
        table(80, (n) => [`t${n}`, { side: 'garrison', model: 'po', name: `Tank ${n}` }]),
      );
      Object.assign(
        state.garrison.units,
        table(80, (n) => [`t${n}`, { crew: 'regular' }]),
      );
    };
    const orders = read('yunnah', 'garrison', '../../campaigns/yunnah-sindh', enlarge, lines);
    expect(orders.flatMap(({ units }) => units)).toHaveLength(80);
  });

  test('in Sangin', () => {
    const enlarge = ({ figures }) =>
      Object.assign(
        figures,
        table(40, (n) => [`B${n}`, { ...figures.B, name: `Pte B${n}` }]),
      );
    const lines = many(
      40,
      (n) => `Pte B${n} moves to the well, spots Insurgent Z and fires at him with his machine gun.`,
    );
    expect(read('sangin', 'blue', '../../campaigns/sangin-village', enlarge, lines)).toHaveLength(120);
  });

  test('in Coin 2', () => {
    const enlarge = (campaign, state) => {
      Object.assign(
        campaign.units,
        table(120, (n) => [`M${n}`, { strength: 10 }]),
      );
      Object.assign(
        state.red.units,
        table(120, (n) => [`M${n}`, { at: 'sud-altar', sp: 10, status: 'active' }]),
      );
    };
    const ids = many(120, (n) => `M${n}`);
    const lines = [`1. March ${ids.join(', ')} to Baghlan`, '2. Sweep Baghlan', `Activate ${ids.join(', ')}`];
    const orders = read('av1', 'red', 'positions/av1', enlarge, lines);
    expect(orders.map(({ units }) => units?.length)).toEqual([120, undefined, 120]);
  });
});
