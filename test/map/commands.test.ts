import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { Campaign } from '../../src/campaign/folder/campaign';
import { chartOf } from '../../src/report/map/chart';
import { Folder, ROOT } from '../support/cli';
import { SHIPPED, twoProvinces } from './shipped';

const PICTURE = new Resvg('<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>').render().asPng();

/** The lettering within a space's part of the map. */
function lettering(svg: string, space: number): string[] {
  const part = svg.split('\n').find((line) => line.startsWith(`<g data-space="${space}"`)) ?? '';
  return [...part.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);
}

describe('coin map', () => {
  const played = twoProvinces();
  beforeAll(() => played.must(0, 'resolve'));
  const map = (...args: string[]): string => {
    played.must(0, 'map', ...args, '--out', 'out/map.svg');
    return played.read('out/map.svg');
  };

  test('draws the start of the turn asked for, or of the open one', () => {
    expect([0, 1].map((space) => lettering(map('turn-01'), space))).toEqual([
      ['2', 'West', '1A', '10'],
      ['1', 'East'],
    ]);
    expect([0, 1].map((space) => lettering(map(), space))).toEqual([
      ['2', 'West'],
      ['1', 'East', '1A', '10'],
    ]);
  });

  test('with --moves gives the map that resolve wrote for the turn before', () => {
    expect(map('--moves')).toBe(played.read('turn-01/map.svg'));
    expect(map('--moves')).toContain('>Move<');
    expect(map()).not.toContain('>Move<');
    expect(map('1', '--moves')).toBe(map('1'));
  });

  test('writes a PNG', () => {
    played.must(0, 'map', '--out', 'map.PNG');
    expect(readFileSync(played.path('map.PNG')).toString('latin1', 1, 4)).toBe('PNG');
  });

  test('refuses another format, a turn to come and a game with no map, and writes nothing', () => {
    const before = played.contents();
    expect(played.must(2, 'map', '--out', 'map.gif')).toContain('.svg or .png');
    expect(played.must(2, 'map', '9', '--out', 'map.svg')).toContain('no turn 9');
    expect(played.must(2, 'map', join(ROOT, 'campaigns/sangin-village'), '--out', 'map.svg')).toContain('has no map');
    expect(played.contents()).toEqual(before);
  });

  test('shows every kind of Coin 2 piece and marker', () => {
    const folder = twoProvinces().write({
      'turn-01/state.yaml': `format: 1
turn: 1
meter: 25
red: {units: {1A: {at: west, sp: 7, status: inactive}}, convoys: {C2: {at: west, depleted: true}}}
spaces: {west: {oppose: true, bases: 2, active: {L2R: 1}, underground: {L1: 29}}}`,
    });
    folder.must(0, 'map', '--out', 'map.svg');
    const svg = folder.read('map.svg');
    expect(lettering(svg, 0).join(' ')).toBe('2 West 0 SP 102 SP OPPOSE 1A 7 Convoy C2 L2R ×1 L1 ×29 Base ×2');
    const looks = svg
      .split('\n')
      .find((line) => line.startsWith('<g data-space="0"'))
      ?.match(/(?<=href="#)[\w-]+/g);
    // f is faded and s is stacked.
    expect(looks).toEqual(['mechanised-0f', 'supply-0f', 'armed-irregular-1', 'irregular-1fs', 'base-1s']);
  });
});

describe('a background', () => {
  test('goes into the map, and is never overwritten by it', () => {
    const folder = twoProvinces({ keys: 'background: art/land.png' }).write({ 'art/land.png': PICTURE });
    folder.must(0, 'map', '--out', 'map.svg');
    expect(folder.read('map.svg')).toContain(PICTURE.toString('base64'));
    expect(folder.must(2, 'map', '--out', 'art/land.png')).toContain('background picture');
    expect(readFileSync(folder.path('art/land.png'))).toEqual(PICTURE);
  });

  test("must be a picture within the campaign's folder", () => {
    const outside = Folder.with({ 'land.png': PICTURE }).path('land.png');
    const refusal = (name: string): string => {
      const folder = twoProvinces({ keys: `background: ${JSON.stringify(name)}` }).write({ 'notes.png': 'words' });
      symlinkSync(outside, folder.path('link.png'));
      return folder.must(2, 'map', '--out', 'map.svg');
    };
    for (const name of [outside, join('..', ...outside.split(/[/\\]/).slice(-2)), 'link.png']) {
      expect(refusal(name)).toMatch(/^campaign\.yaml:7:\d+: This picture is outside/);
    }
    expect(refusal('notes.png')).toContain('not a PNG or a JPEG');
    expect(refusal('turn-01/red.yaml')).toContain('.png or .jpg');
    expect(refusal('lost.png')).toContain('no such picture');
  });
});

test.each(
  SHIPPED.filter((name) =>
    /^system: coin2/m.test(readFileSync(join(ROOT, 'campaigns', name, 'campaign.yaml'), 'utf8')),
  ),
)('the drawing of %s shows exactly its adjacencies', async (name) => {
  const campaign = await Campaign.open(join(ROOT, 'campaigns', name));
  const board = campaign.system.views.board?.(campaign.stored(campaign.first));
  expect(board && chartOf(board)).toMatchObject({ routes: [], barred: [] });
});
