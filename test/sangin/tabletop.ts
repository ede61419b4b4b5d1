import type { Field } from '../../src/core/requests';

export type Point = readonly [x: number, y: number];

const inches = (one: Point, other: Point) => Math.round(Math.hypot(one[0] - other[0], one[1] - other[1]) * 2) / 2;

/** An umpire with a real table. A wall along x = 0 blocks sight south of y = 0, and a place is named for its point: "x3y-4". */
export class Tabletop {
  readonly at: Record<string, Point>;

  constructor(
    readonly start: Record<string, Point>,
    events: readonly object[] = [],
  ) {
    this.at = { ...start };
    for (const { type, figure, to } of events) {
      if (type === 'move') this.at[figure] = to.match(/-?\d+/g).map(Number);
    }
  }

  range(one: string, other: string): number | 'unseen' {
    const [[x, y], [toX, toY]] = [this.at[one], this.at[other]];
    const isBlocked = x * toX < 0 && y + ((toY - y) * x) / (x - toX) < 0 && inches(this.at[one], this.at[other]) > 3;
    return isBlocked ? 'unseen' : inches(this.at[one], this.at[other]);
  }

  ground(id: string) {
    return { cover: this.at[id][1] > 10 ? 20 : 0, concealment: this.at[id][1] > 20 ? 10 : 0 };
  }

  near(from: string, to: string): string[] {
    const [[x, y], [toX, toY]] = [this.at[from], this.at[to]];
    const length = Math.hypot(toX - x, toY - y);
    const along = (id: string) => ((this.at[id][0] - x) * (toX - x) + (this.at[id][1] - y) * (toY - y)) / length;
    const off = (id: string) => Math.abs((this.at[id][0] - x) * (toY - y) - (this.at[id][1] - y) * (toX - x)) / length;
    return Object.keys(this.at)
      .filter((id) => id !== from && id !== to && along(id) > 0 && along(id) < length && off(id) <= 1)
      .sort((one, other) => along(one) - along(other) || (from < to === one < other ? -1 : 1));
  }

  /** Every line there is, as a state lists them. */
  sight() {
    const ids = Object.keys(this.at);
    const lines = (from: string, index: number) =>
      ids.slice(index + 1).flatMap((to) => {
        const range = this.range(from, to);
        return range === 'unseen' ? [] : [[to, { range, near: this.near(from, to) }]];
      });
    return Object.fromEntries(ids.map((from, index) => [from, Object.fromEntries(lines(from, index))]));
  }

  answer(field: Field): unknown {
    const { label } = field;
    const [one, other] = label.split(/\W+/).filter((word) => word in this.at);
    const ids = 'choices' in field ? field.choices.map(({ value }) => value).filter((id) => id in this.at) : [];
    const seeing = () => ids.filter((id) => this.range(one, id) !== 'unseen');
    const answers = {
      range: () => (field.suggested && this.range(one, other) !== 'unseen' ? 'seen' : this.range(one, other)),
      cover: () => this.ground(one).cover,
      concealment: () => this.ground(one).concealment,
      watcher: () => seeing()[0] ?? 'none',
      witnesses: seeing,
      near: () => this.near(one, other).filter((id) => ids.includes(id)),
      caught: () => ids.filter((id) => inches(this.at[one], this.at[id]) <= Number(/within (\d+)/.exec(label)[1])),
    };
    const answer = answers[field.path[0]]();
    return Array.isArray(answer) && answer.length === 0 ? 'none' : answer;
  }
}
