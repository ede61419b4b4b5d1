/**
 * Plays each case in cases/. Its expected values are worked out from the rules, never from the program's output.
 *
 * `before` is a state file laid over START, and `red`, `orange` and `umpire` are the turn's files. A side without
 * orders passes, which gains it nothing while it stays at START's 15 RP; RED's `activate` defaults to `active`.
 * `after` holds only what changes, with `gone` for a piece that leaves the map. `map` names a campaign in maps/,
 * `rules` gives it house rules, and `rulings` cites docs/coin2-rulings.md.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { isRecord } from '../../../src/core/record';
import { coin2 } from '../../../src/systems/coin2';
import { play, tidy } from '../../support/play';

type Data = Record<string, unknown>;

interface Case {
  rulings?: string[];
  map?: string;
  rules?: Data;
  before?: Data;
  red?: Data;
  orange?: Data;
  umpire?: Data;
  after: Data;
}

const START = { format: 1, turn: 1, meter: 25, red: { rp: 15 }, orange: { rp: 15 } };

/** Rulings that no simulated turn can show: wording, secrecy, setup and battles fought by hand. */
const WITHOUT_A_CASE = 'A4 M1 M2 M3 M5 M6 M7 M8 M9 M11 M12 M14'.split(' ');

function read(...path: string[]): string {
  return readFileSync(join(__dirname, ...path), 'utf8');
}

function overlay(base: Data, changes: Data): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const old = result[key];
    if (value === 'gone') delete result[key];
    else result[key] = isRecord(value) && isRecord(old) ? overlay(old, value) : value;
  }
  return result;
}

const files = readdirSync(join(__dirname, 'cases')).map((file): [string, [string, Case][]] => [
  file,
  Object.entries(parse(read('cases', file))),
]);

describe.each(files)('%s', (_file, cases) => {
  test.each(cases)('%s', (_title, { map = 'valley', rules, before = {}, red, orange, umpire, after }) => {
    const state = overlay(START, before);
    const turn = Number(state.turn);
    const played = play(coin2, {
      campaign: { ...parse(read('maps', `${map}.yaml`)), rules },
      state,
      red: { turn, operations: [], activate: 'active', ...red },
      orange: { turn, operations: [], ...orange },
      umpire,
    });
    expect(tidy(played.state)).toEqual(tidy(overlay(state, { turn: turn + 1, ...after })));
  });
});

describe('docs/coin2-rulings.md', () => {
  const documented = read('../../../docs/coin2-rulings.md').match(/(?<=^\| )[A-Z]\d+(?= +\|)/gm) ?? [];
  const cited = files.flatMap(([, cases]) => cases.flatMap(([, { rulings = [] }]) => rulings));

  test('has every ruling that a case cites', () => {
    expect(cited.filter((id) => !documented.includes(id))).toEqual([]);
  });

  test('has a case for every ruling that changes a state', () => {
    expect(documented.filter((id) => !cited.includes(id))).toEqual(WITHOUT_A_CASE);
  });
});
