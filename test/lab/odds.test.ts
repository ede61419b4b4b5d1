import { altar, json } from './support';

const here = altar().in('altar');
const odds = (line: string, folder = here) => json(folder, 'odds', ...line.split(' '));

describe('a battle without dice', () => {
  test('32 SP against 30 is the 1:1 row; 45 SP would be 2:1, and 48 against it 1:2', () => {
    expect(odds('assault --mus 10,10,12 --ifs 4L1,2L1R').withoutAirstrikes).toMatchObject({
      matrix: 'assault',
      ratio: '1:1',
      ifsLost: 5,
      spLost: 6,
      nextRow: { attacker: { sp: 13, ratio: '2:1' }, defender: { sp: 18, ratio: '1:2' } },
    });
  });

  test('hidden IFs decide control, and fight only if committed', () => {
    const line = 'assault --mus 10,10,10,10 --ifs 3L2R --underground 3L2R';
    // 40:45 under ORANGE control costs a quarter; 40:90 a third.
    expect(odds(line).withoutAirstrikes).toMatchObject({ ratio: '1:1', ifsLost: 3, spLost: 10 });
    expect(odds(`${line} --commit all`).withoutAirstrikes).toMatchObject({ ratio: '1:2', ifsLost: 3, spLost: 14 });
  });

  test('mountains halve the IFs lost, and there is no row beyond 4:1', () => {
    const { ifsLost, nextRow } = odds('assault --mus 60,60 --ifs 10L1 --mountain').withoutAirstrikes;
    expect([ifsLost, nextRow.attacker]).toEqual([4, null]);
  });

  test('INACTIVE MUs meet an OFFENSIVE at half', () => {
    const { sides, ratio, ifsLost, spLost } = odds('offensive --ifs 3L2R --mus 10 --inactive 12').withoutAirstrikes;
    expect([sides.redSp, ratio, ifsLost, spLost]).toEqual([16, '3:1', 2, 6]);
  });

  test('a SORTIE finds an IF for 6 SP, and ROUTE CLEARANCE one for 2', () => {
    expect(odds('sortie --mus 12 --underground 5L1').withoutAirstrikes).toMatchObject({ ratio: '2:1', ifsLost: 2 });
    expect(odds('route-clearance --mus 12 --underground 5L1').withoutAirstrikes).toMatchObject({
      ratio: '1:1',
      ifsLost: 5,
    });
  });

  test('an AMBUSH destroys a Convoy at 2:1 and depletes it at 1:1', () => {
    expect(odds('ambush --ifs 2L1R --mus 10 --target convoy').withoutAirstrikes.convoy).toBe('destroyed');
    expect(odds('ambush --ifs 2L1R --mus 10 --target convoy --with 1').withoutAirstrikes.convoy).toBe('depleted');
  });

  test('a space of the position, with MUs brought in and a SWEEP first', () => {
    const { rp, withoutAirstrikes } = odds('assault --in Baghlan --bring 1A,1B --sweeps 1');
    expect([rp.red, withoutAirstrikes]).toMatchObject([8, { ratio: '3:1', ifsLost: 2, spLost: 4, control: 'red' }]);
  });
});

describe('AIRSTRIKEs first', () => {
  test('each face of one strike leaves its own battle', () => {
    const { outcomes, mean } = odds('assault --mus 10,10,12 --ifs 4L1,2L1R --airstrikes 1');
    // 27, 24, 21, 18, 9 and 0 SP are left.
    expect(outcomes.map(({ ratio }) => ratio)).toEqual(['1:1', '1:1', '2:1', '2:1', '4:1', null]);
    expect(mean.spLost).toBe((6 + 6 + 4 + 4 + 4 + 0) / 6);
  });

  test('two strikes kill as two dice fall', () => {
    const { outcomes } = odds('assault --mus 60 --ifs 20L1 --airstrikes 2');
    expect(outcomes.map(({ struck, ways, of }) => [struck, ways, of])).toEqual(
      [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, index) => [index + 2, ways, 36]),
    );
  });
});

test.each([
  ['--mus', '10 10 12', '--ifs', '4L1 2L1R'],
  ['--in', 'Baghlan', '--bring', '1A 1B 2L1R'],
])('spaces may stand for the commas in %s "%s" %s "%s"', (...args) => {
  const withCommas = args.map((arg) => arg.replaceAll(' ', ','));
  expect(json(here, 'odds', 'assault', ...args)).toEqual(json(here, 'odds', 'assault', ...withCommas));
});

test('house rules reach the battles and the matrices', () => {
  const housed = altar("rules: {matrices: {assault: {'1:1': {sp: 9}}}}\n").in('altar');
  expect(odds('assault --mus 10 --ifs 3L1', housed).withoutAirstrikes.spLost).toBe(9);
  expect(housed.must(0, 'odds', 'matrices')).toMatch(/^1:1 +5 +9 +house rule$/m);
  expect(here.must(0, 'odds', 'matrices')).not.toMatch(/ house rule$/m);
});

test.each([
  ['assault', 'Say who fights'],
  ['assault --in Kost', 'Did you mean "Khost"?'],
  ['assault --in Khost', 'There is no ACTIVE MU in Khost'],
  ['assault --in Khost --mus 10', 'Leave out either it or --mus'],
  ['assault --mus 10 --ifs 3L3', 'such as 4L1,2L2R'],
  ['assault --mus 0 --ifs L1', 'from 1 to 1000'],
  ['assault --mus 10 --ifs L1 --sweeps 2 --airstrikes 2', 'only 3 phases'],
  ['ambush --mus 10 --ifs L1 --target tank', 'Write mu or convoy'],
])('%s is refused', (line, message) => {
  expect(here.must(2, 'odds', ...line.split(' '))).toContain(message);
});
