// Makes a shipped campaign some times larger, with no drawn map, and plays the shipped orders on it.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { tryCoin } from './measure.mts';

type Mapping = Record<string, unknown>;
type Ids = ReadonlySet<unknown>;

const COLLECTIONS = ['spaces', 'areas', 'sectors', 'units', 'squads', 'dsus', 'figures', 'vehicles'];
const LINKS: Record<string, string> = { spaces: 'adjacent', areas: 'trails', sectors: 'adjacent' };
const DRAWING = ['outline', 'position', 'path'];
const isMap = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const mapping = (value: unknown): Mapping => (isMap(value) ? value : {});

function idsOf(campaign: Mapping): Ids {
  const entries = COLLECTIONS.flatMap((key) => Object.entries(mapping(campaign[key])));
  return new Set(entries.flatMap(([id, entry]) => [id, ...Object.keys(mapping(mapping(entry).rsus))]));
}

function copyOf(value: unknown, ids: Ids, copy: number, key?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => copyOf(item, ids, copy));
  if (!isMap(value)) return key === 'name' || (ids.has(value) && key !== 'model') ? `${value}-${copy}` : value;
  const entries = Object.entries(value).filter(([inner]) => inner !== 'convoy-entry');
  return Object.fromEntries(entries.map(([inner, item]) => [copyOf(inner, ids, copy), copyOf(item, ids, copy, inner)]));
}

/** Repeats the entries of every collection that is keyed by ids. */
function repeated(value: unknown, ids: Ids, times: number): unknown {
  if (!isMap(value)) return value;
  if (Object.keys(value).every((key) => ids.has(key))) {
    return Object.assign({}, value, ...Array.from({ length: times - 1 }, (_, copy) => copyOf(value, ids, copy + 1)));
  }
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, repeated(inner, ids, times)]));
}

function enlargedCampaign(campaign: Mapping, ids: Ids, times: number): Mapping {
  const large = { ...campaign };
  for (const key of COLLECTIONS.filter((each) => campaign[each])) {
    const entries = mapping(campaign[key]);
    for (const entry of Object.values(entries)) for (const drawn of DRAWING) delete mapping(entry)[drawn];
    large[key] = repeated(entries, ids, times);
    const [first, last] = [Object.keys(entries)[0], ...Object.keys(entries).slice(-1)];
    for (let copy = 1; LINKS[key] && copy < times; copy++) {
      const entry = mapping(mapping(large[key])[`${first}-${copy}`]);
      const neighbour = mapping(entries[last]).kind ? first : last;
      entry[LINKS[key]] = [entry[LINKS[key]] ?? [], copy > 1 ? `${neighbour}-${copy - 1}` : neighbour].flat();
    }
  }
  if (campaign.system === 'coin2') large.rules = { pool: 30 * times, meter: { 'population-per-point': 5 * times } };
  return large;
}

export function enlarge(from: string, to: string, times: number): void {
  const read = (name: string): Mapping => parse(readFileSync(`${from}/${name}`, 'utf8'));
  const write = (name: string, data: unknown): void =>
    writeFileSync(`${to}/${name}`, stringify(data, { aliasDuplicateObjects: false }));
  const campaign = read('campaign.yaml');
  const ids = idsOf(campaign);
  mkdirSync(`${to}/turn-01`, { recursive: true });
  write('campaign.yaml', enlargedCampaign(campaign, ids, times));
  write('turn-01/state.yaml', repeated(read('turn-01/state.yaml'), ids, times));
  for (const turn of readdirSync(from).filter((name) => name.startsWith('turn-'))) {
    const inputs = readdirSync(`${from}/${turn}`).filter((name) => /^(?!state|frozen).*\.yaml$/.test(name));
    for (const name of inputs) cpSync(`${from}/${turn}/${name}`, `${to}/${turn}/${name}`);
    const { status, stdout, stderr } = tryCoin(to, 'resolve', turn);
    if (status === 0) continue;
    if (!existsSync(`${to}/turn-02`)) throw new Error(`The larger ${from} does not play:\n${stderr}${stdout}`);
    // The shipped answers do not finish this turn, so the campaign ends before it.
    for (const name of readdirSync(`${to}/${turn}`)) if (name !== 'state.yaml') rmSync(`${to}/${turn}/${name}`);
    return;
  }
}
