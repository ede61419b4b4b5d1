import { parse } from 'yaml';
import { toYaml } from '../../src/input/yaml/write';
import { coin2 } from '../../src/systems/coin2';
import { CAMPAIGN, hamlet, STATE } from '../support/hamlet';
import { play } from '../support/play';

const RED = `turn: 1
operations:
  - air-lift: {units: [V1], to: town}
  - march: {units: [1A], to: hill}
  - sweep: [town, hill]
  - logistics
activate: [1A, V1]
`;
const FILES = {
  campaign: CAMPAIGN,
  state: STATE,
  red: RED,
  orange: 'turn: 1\noperations:\n  - pass\n  - rally: hill\n',
};
const clean = play(coin2, FILES);

test('the clean orders run', () => {
  expect(clean.state).toMatchObject({
    red: { units: { V1: { at: 'town' }, '1A': { at: 'hill' }, '1B': { status: 'inactive' } } },
  });
});

describe.each(['campaign', 'state', 'red', 'orange'])('%s.yaml means the same', (file) => {
  test.each<[string, (text: string) => string]>([
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR alone', (text) => text.replaceAll('\n', '\r')],
    ['with byte-order marks inside', (text) => `\ufeff${text.replaceAll('\n', '\n\ufeff')}`],
    ['with no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['with trailing spaces and blank lines', (text) => text.replaceAll('\n', '  \n\n')],
    ['between document markers', (text) => `---\n${text}---\n`],
    ['all indented', (text) => text.replace(/^/gm, '   ')],
    [
      'with keys in capitals',
      (text) => text.replace(/\b(turn|operations|spaces|units|kind|rp|system):/g, (key) => key.toUpperCase()),
    ],
    ['with numbers in quotes', (text) => text.replace(/: (\d+)\b(?!\w)/g, ': "$1"')],
    [
      'with typographic quotes',
      (text) => text.replace(/: (hill|town|camp|coin2)\b/g, ': “$1”').replace('[hill]', '[‘hill’]'),
    ],
    ['with yes and no', (text) => text.replaceAll('true', 'Yes').replaceAll('false', 'no')],
    ['as JSON', (text) => JSON.stringify(parse(text), null, '\t')],
  ])('%s', (_, change) => {
    expect(play(coin2, { ...FILES, [file]: change(FILES[file]) }).state).toEqual(clean.state);
  });
});

test.each([
  ['air-lift', 'Air Lift'],
  ['air-lift', 'AIR_LIFT'],
  ['air-lift', 'airlift'],
  ['[V1]', 'v1'],
  ['[1A, V1]', '1a, v1'],
  ['[town, hill]', 'town, hill'],
  ['[town, hill]', '“town”, “hill”,'],
  ['to: hill', 'to: CÔTE PROVINCE'],
  ['to: hill', `to: ${'Côte'.normalize('NFD')}`],
  ['to: town', `to: ${'бáзар'.normalize('NFD')}`],
  ['to: hill', 'to: hill, via: []'],
  ['- logistics', '- logistics:'],
  [/ {2}- /g, '  – '],
])("RED's %s may be typed %s", (from, to) => {
  expect(play(coin2, { ...FILES, red: RED.replace(from, to) }).events).toEqual(clean.events);
});

test('an empty item is a PASS, and an empty list is four', () => {
  expect(play(coin2, { ...FILES, orange: FILES.orange.replace('- pass', '-') }).state).toEqual(clean.state);
  // Four PASSes at 1 RP each.
  expect(play(coin2, { ...FILES, orange: 'turn: 1\noperations:\n' }).state).toMatchObject({ orange: { rp: 9 } });
});

test('a name with a comma stands alone in quotes', () => {
  const campaign = CAMPAIGN.replace('Côte', '"Hill, Upper"');
  const orange = FILES.orange.replace('hill', '"Hill, Upper"');
  expect(play(coin2, { ...FILES, campaign, orange }).state).toEqual(clean.state);
});

test('ids stay as typed, in campaign order, through a write and a read', () => {
  const ids = ['101', '010', '1e3', 'no', 'constructor', '__proto__', '7', 'null', '0x1F', 'a.b'];
  const campaign = CAMPAIGN.replace(/units:[\s\S]*/, `units:\n${ids.map((id) => `  ${id}: {}\n`).join('')}`);
  const units = ids.toReversed().map((id) => `    ${id}: {at: camp, sp: 10, status: active}\n`);
  const state = STATE.replace(/ {4}1A[\s\S]*(?= {2}convoys)/, units.join(''));
  const passes = (turn) => ({ red: { turn, operations: [], activate: 'all' }, orange: { turn, operations: [] } });
  const second = toYaml(play(coin2, { campaign, state, ...passes(1) }).state);
  const third = toYaml(play(coin2, { campaign, state: second, ...passes(2) }).state);
  expect([...parse(third, { mapAsMap: true }).get('red').get('units').keys()]).toEqual(ids);
});

test.each([
  ['UTF-8 with a byte-order mark', 'red.yaml', Buffer.from(`\ufeff${RED}`)],
  ['UTF-16 from Notepad', 'red.yaml', Buffer.from(`\ufeff${RED}`, 'utf16le')],
  ['big-endian UTF-16', 'red.yaml', Buffer.from(`\ufeff${RED}`, 'utf16le').swap16()],
  ['.yml', 'red.yml', RED],
  ['RED.yaml', 'RED.yaml', RED],
])('a file saved as %s', (_, name, content) => {
  const folder = hamlet().write({
    [`turn-01/${name}`]: content,
    'turn-01/orange.yaml': FILES.orange,
    'turn-01/umpire.yaml': '# none\n',
  });
  expect(JSON.parse(folder.must(0, 'resolve', '--json')).state).toEqual(clean.state);
});
