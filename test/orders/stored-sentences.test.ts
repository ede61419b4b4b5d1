import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { listOrders } from '../../src/core/orders/read';
import { writeOrderFile } from '../../src/core/orders/write-file';
import { coin2 } from '../../src/systems/coin2';
import { firefly } from '../../src/systems/firefly';
import { konrad } from '../../src/systems/konrad';
import { sangin } from '../../src/systems/sangin';
import { yunnah } from '../../src/systems/yunnah';
import { positionsIn } from './positions';

// Campaigns of formats 1 and 2 may hold orders as sentences, which must keep their meaning. Each line has sentences from
// the stored campaigns, the sample messages or the manual, and the keys that they meant in format 2. Never edit it.
const frozen = readFileSync(join(__dirname, 'stored-sentences.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each([...new Set(frozen.map(({ campaign }) => campaign))])('sentences keep their meaning in %s', (campaign) => {
  const dir = join(__dirname, '../..', campaign);
  const id = parse(readFileSync(join(dir, 'campaign.yaml'), 'utf8')).system;
  const system = { coin2, firefly, konrad, sangin, yunnah }[id];
  const positions = positionsIn(system, dir);
  for (const { turn, side, file, means } of frozen.filter((each) => each.campaign === campaign)) {
    const position = positions.find((each) => each.file.turn === turn);
    const problems = [];
    const orders = listOrders(system.orders, position, side, file, { add: (path) => problems.push(path) });
    const keys = writeOrderFile(system.orders.forms[side], position, [...orders.keys()]);
    expect({ file, problems, keys }).toEqual({ file, problems: [], keys: means });
  }
});
