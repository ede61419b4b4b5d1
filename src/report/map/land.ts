import type { Board, Space } from '../../core/board';
import type { Point } from '../../core/place';
import { INK, type Palette, px } from '../svg';
import type { Chart } from './chart';
import { pathData } from './geometry';
import { ASPHALT, BORDER, drawBarrier, drawLink, drawRoad, groundPaints, stroke } from './ground';
import { drawPicture } from './picture';
import { PAPER } from './signs';
import type { Site } from './sites';

const BORDER_PAINT = `fill="none" stroke="${BORDER}" stroke-width="2.5"`;

/** Draws a chart's ground, roads and links. What no move can change is drawn once, for all positions. */
export class Land {
  private readonly under: string;
  private readonly borders: string;
  private readonly stops: string;
  private readonly courses: readonly string[];

  constructor(readonly chart: Chart) {
    const { grounds, barred, routes, sites, junctions } = chart;
    const shapes = grounds.map((site) => {
      const clip = `<clipPath id="within-${site.index}">${use(site, '')}</clipPath>`;
      return `<path id="ground-${site.index}" d="${pathData(site.line)}z"/>${clip}`;
    });
    this.under = `<defs>${shapes.join('')}</defs>${backdrop(chart)}`;
    this.borders = [
      ...grounds.map((site) => (site.form === 'outline' ? use(site, BORDER_PAINT) : '')),
      ...barred.map(({ sites: [site], stretches, junction }) =>
        junction ? '' : drawBarrier(stretches.map(pathData).join(''), site.form === 'outline' ? 9 : 22),
      ),
    ].join('');
    const stops = new Set<string>();
    for (const { from, to, line } of routes) {
      if (line && from.form === 'outline') stops.add(stop(line[0], 6, PAPER));
      if (line && to.form === 'outline') stops.add(stop(line[line.length - 1], 6, PAPER));
    }
    for (const { form, line } of sites) {
      if (form === 'road') stops.add(stop(line[0], 6, ASPHALT)).add(stop(line[line.length - 1], 6, ASPHALT));
    }
    for (const junction of junctions) stops.add(stop(junction, 8, PAPER));
    for (const { junction } of barred) {
      if (junction)
        stops.add(stop(junction, 11, INK) + stroke(`M${px(junction[0] - 6)} ${px(junction[1])}h12`, PAPER, 4));
    }
    this.stops = [...stops].join('');
    this.courses = sites.map(({ form, line }) => (form === 'road' ? pathData(line) : ''));
  }

  /** From the bottom up. Islands lie over the links, which run to their centres. */
  draw({ spaces }: Board, palettes: readonly Palette[]): string[] {
    const fills = (form: Site['form']): string[] =>
      this.chart.grounds
        .filter((site) => site.form === form)
        .map((site) => this.fill(site, spaces[site.index], palettes));
    const links = this.chart.routes.map(({ from, to, kind, line }) => {
      if (!line) return '';
      const roads = [from, to].filter((site) => spaces[site.index].kind === 'road');
      // A road that has no course of its own is made of its links.
      if (kind !== 'border' || !roads.some((site) => site.form === 'plate')) return drawLink(kind, pathData(line));
      return drawRoad(
        pathData(line),
        roads.every((site) => spaces[site.index].cut),
      );
    });
    const roads = this.courses.map((data, index) => data && drawRoad(data, spaces[index].cut));
    return [
      this.under,
      ...fills('outline'),
      this.borders,
      links.join(''),
      roads.join(''),
      this.stops,
      ...fills('island'),
    ];
  }

  private fill(site: Site, space: Space, palettes: readonly Palette[]): string {
    const { picture } = this.chart;
    const { owner } = space;
    const paints = groundPaints(space, palettes);
    // A picture shows through, and has terrain of its own. It cannot show what is a refuge.
    const isMarked = !picture || space.kind === 'refuge';
    const shown = isMarked ? paints : paints.slice(0, owner === undefined ? 0 : -1);
    let fill = shown.map((paint) => use(site, `fill="${paint}"${picture ? ' fill-opacity=".5"' : ''}`)).join('');
    if (owner !== undefined) {
      const band = `stroke="${palettes[owner].line}" stroke-width="16" stroke-opacity=".5"`;
      fill += use(site, `fill="none" ${band} clip-path="url(#within-${site.index})"`);
    }
    return site.form === 'island' ? fill + use(site, BORDER_PAINT) : fill;
  }
}

function use(site: Site, attributes: string): string {
  return `<use href="#ground-${site.index}" ${attributes}/>`;
}

/** The campaign's picture, or else the shadow of the land. */
function backdrop({ picture, grounds }: Chart): string {
  if (picture) return drawPicture(picture, px(picture.box.right), px(picture.box.bottom));
  const shadows = grounds.map((site) => use(site, '')).join('');
  return `<g transform="translate(3 4)" fill="#919b98" stroke="#919b98" stroke-width="3">${shadows}</g>`;
}

function stop(point: Point, radius: number, fill: string): string {
  return `<circle cx="${px(point[0])}" cy="${px(point[1])}" r="${radius}" fill="${fill}" stroke="${ASPHALT}" stroke-width="2.5"/>`;
}
