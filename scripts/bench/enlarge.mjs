// Makes a shipped campaign some times larger, with no drawn map, and plays the shipped orders on it.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { BIN, node } from './measure.mjs';

const COLLECTIONS = ['spaces', 'areas', 'sectors', 'units', 'squads', 'dsus', 'figures', 'vehicles'];
const LINKS = { spaces: 'adjacent', areas: 'trails', sectors: 'adjacent' };
const DRAWING = ['outline', 'position', 'path'];
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function idsOf(campaign) {
  const entries = COLLECTIONS.flatMap((key) => Object.entries(campaign[key] ?? {}));
  return new Set(entries.flatMap(([id, entry]) => [id, ...Object.keys(entry?.rsus ?? {})]));
}

function copyOf(value, ids, copy, key) {
  if (Array.isArray(value)) return value.map((item) => copyOf(item, ids, copy));
  if (!isMap(value)) return key === 'name' || (ids.has(value) && key !== 'model') ? `${value}-${copy}` : value;
  const entries = Object.entries(value).filter(([inner]) => inner !== 'convoy-entry');
  return Object.fromEntries(entries.map(([inner, item]) => [copyOf(inner, ids, copy), copyOf(item, ids, copy, inner)]));
}

/** Repeats the entries of every collection that is keyed by ids. */
function repeated(value, ids, times) {
  if (!isMap(value)) return value;
  if (Object.keys(value).every((key) => ids.has(key))) {
    return Object.assign({}, value, ...Array.from({ length: times - 1 }, (_, copy) => copyOf(value, ids, copy + 1)));
  }
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, repeated(inner, ids, times)]));
}

function enlargedCampaign(campaign, ids, times) {
  const large = { ...campaign };
  for (const key of COLLECTIONS.filter((each) => campaign[each])) {
    for (const entry of Object.values(campaign[key])) for (const drawn of DRAWING) delete entry?.[drawn];
    large[key] = repeated(campaign[key], ids, times);
    const [first, last] = [0, -1].map((index) => Object.keys(campaign[key]).at(index));
    for (let copy = 1; LINKS[key] && copy < times; copy++) {
      const entry = large[key][`${first}-${copy}`];
      const neighbour = campaign[key][last].kind ? first : last;
      entry[LINKS[key]] = [entry[LINKS[key]] ?? [], copy > 1 ? `${neighbour}-${copy - 1}` : neighbour].flat();
    }
  }
  if (campaign.system === 'coin2') large.rules = { pool: 30 * times, meter: { 'population-per-point': 5 * times } };
  return large;
}

export function enlarge(from, to, times) {
  const read = (name) => parse(readFileSync(`${from}/${name}`, 'utf8'));
  const write = (name, data) => writeFileSync(`${to}/${name}`, stringify(data, { aliasDuplicateObjects: false }));
  const campaign = read('campaign.yaml');
  const ids = idsOf(campaign);
  mkdirSync(`${to}/turn-01`, { recursive: true });
  write('campaign.yaml', enlargedCampaign(campaign, ids, times));
  write('turn-01/state.yaml', repeated(read('turn-01/state.yaml'), ids, times));
  for (const turn of readdirSync(from).filter((name) => name.startsWith('turn-'))) {
    const inputs = readdirSync(`${from}/${turn}`).filter((name) => /^(?!state|frozen).*\.yaml$/.test(name));
    for (const name of inputs) cpSync(`${from}/${turn}/${name}`, `${to}/${turn}/${name}`);
    const { status, stdout, stderr } = node([BIN, 'resolve', turn], to);
    if (status === 0) continue;
    if (!existsSync(`${to}/turn-02`)) throw new Error(`The larger ${from} does not play:\n${stderr}${stdout}`);
    return;
  }
}
