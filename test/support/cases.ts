/**
 * Plays a system's before / orders / after cases: the YAML files in `cases/`, on the campaigns in `maps/`.
 * Expected values are worked out from the rules, never from the program's output.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { isRecord } from '../../src/core/collections';
import type { System } from '../../src/core/system';
import type { Types } from '../../src/core/turn';
import { play, tidy } from './play';

type Data = Record<string, unknown>;

/** Each side's orders stand under its name, without `turn`. */
interface Case extends Data {
  /** What it shows: the rulebook's rule in a few words, ids from docs/ID-rulings.md, or both. */
  rulebook?: string;
  rulings?: string[];
  /** A campaign in maps/, what to lay over it, and its house rules. */
  map?: string;
  campaign?: Data;
  rules?: Data;
  /** Laid over the start. */
  before?: Data;
  umpire?: Data;
  /** It has one of these three: what changes in the state, a phrase for each thing owed, or part of a refusal. */
  after?: Data;
  waits?: string[];
  refused?: string;
  /** Text that the report has, and text that it does not. */
  says?: string | string[];
  'never-says'?: string | string[];
}

interface Options {
  /** The map of a case that names none. */
  map: string;
  /** The state, and the other files by name, that every case is laid over. */
  start?: Data;
  files?: Record<string, Data>;
  /** Rulings that no turn's outcome can show. */
  withoutACase?: string[];
}

/** `gone` takes an entry out. */
export function overlay(base: Data, changes: Data = {}): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const old = result[key];
    if (value === 'gone') delete result[key];
    else result[key] = isRecord(value) ? overlay(isRecord(old) ? old : {}, value) : value;
  }
  return result;
}

export function runCases<T extends Types>(system: System<T>, folder: string, options: Options): void {
  const read = (...path: string[]) => parse(readFileSync(join(folder, ...path), 'utf8'), { merge: true });
  const maps = new Map(readdirSync(join(folder, 'maps')).map((file) => [file, read('maps', file)]));
  const files = readdirSync(join(folder, 'cases')).map((file): [string, [string, Case][]] => [
    file,
    Object.entries(read('cases', file)),
  ]);
  const known = 'rulebook rulings map campaign rules before umpire after waits refused says never-says'.split(' ');

  function check(_title: string, one: Case): void {
    expect(Object.keys(one).filter((key) => !known.includes(key) && !system.sides.includes(key))).toEqual([]);
    expect(one.rulebook ?? one.rulings?.[0]).toBeDefined();
    const state = overlay({ turn: 1, ...options.start }, one.before);
    const turn = Number(state.turn);
    const fileOf = (name: string): Data => overlay(options.files?.[name] ?? {}, one[name] as Data);
    const playing = system.sides.filter((side) => !(one.umpire?.defaulted as Data)?.[side]);
    const contents = {
      campaign: overlay(maps.get(`${one.map ?? options.map}.yaml`), { ...one.campaign, rules: one.rules ?? {} }),
      state,
      ...Object.fromEntries(playing.map((side) => [side, { turn, ...fileOf(side) }])),
      umpire: fileOf('umpire'),
    };
    const run = () => play(system as unknown as System, contents);
    if (one.refused) {
      expect(run).toThrow(one.refused);
      return;
    }
    const played = run();
    expect(played.requests.map(({ what }) => what)).toEqual(
      (one.waits ?? []).map((text) => expect.stringContaining(text)),
    );
    if (!one.waits) {
      expect(one.after).toBeDefined();
      expect(tidy(played.state)).toEqual(tidy(overlay(state, { turn: turn + 1, ...one.after })));
    }
    for (const text of [one.says ?? []].flat()) expect(played.report).toContain(text);
    for (const text of [one['never-says'] ?? []].flat()) expect(played.report).not.toContain(text);
  }

  describe.each(files)('%s', (_file, cases) => {
    test.each(cases)('%s', check);
  });

  test(`the cases cite the rulings of docs/${system.id}-rulings.md, and leave out none that a turn can show`, () => {
    const page = readFileSync(join(__dirname, '../../docs', `${system.id}-rulings.md`), 'utf8');
    const documented = [...page.matchAll(/^\| `?([\w-]+)`? \|/gm)]
      .map(([, id]) => id)
      .filter((id) => !/^(Id|-+)$/.test(id));
    const cited = files.flatMap(([, cases]) => cases.flatMap(([, { rulings = [] }]) => rulings));
    expect(cited.filter((id) => !documented.includes(id))).toEqual([]);
    expect(documented.filter((id) => !cited.includes(id))).toEqual(options.withoutACase ?? []);
  });
}
