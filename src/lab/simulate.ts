import type { Lab } from '../core/lab';
import type { Opening } from '../engine/turn';
import { type Arena, type Experiment, prepareArena, type Variant } from './arena';
import { type Conclusions, conclusionsOf, type Summary, summaryOf } from './conclusions';
import { askedSetting, type Design, variantOf, variantsOf } from './design';
import { balanceOf, type Fairness, fairestOf, mayLieIn, type Range } from './range';
import { runExperiment } from './run';
import type { Tally } from './tally';

/** All that `coin simulate` is asked to play. */
export interface Study extends Design {
  seed: string;
  budget: number | undefined;
  games: number;
  jobs: number;
  range: Range | undefined;
  /** How many games each stronger bot plays at the range's fairest value. */
  strongerGames: number;
}

/** What `coin simulate --json` prints. */
export interface LabResults extends Conclusions {
  vary?: Fairness;
}

/** Starts to show how far a run of games has come. */
export type ProgressMeter = (total: number, noun: string) => Promise<{ advance(count: number): void; stop(): void }>;

/** A study of one position. All its games are played on the same seeds. */
export class Simulation {
  /** The variant that was asked for, and those to compare it with. */
  readonly experiment: Experiment;

  constructor(
    private readonly opening: Opening,
    private readonly lab: Lab,
    private readonly study: Study,
    private readonly meter: ProgressMeter,
  ) {
    this.experiment = { seed: study.seed, budget: study.budget, variants: variantsOf(opening, lab, study) };
  }

  async run(): Promise<LabResults> {
    const { range, games } = this.study;
    // A value that the rules refuse is found before any game is played.
    const ranged = range?.values.map((value) => this.variantAt(range, value, {})) ?? [];
    const { arenas, tallies } = await this.play(this.experiment.variants, games, 'games');
    const conclusions = conclusionsOf(this.experiment, arenas, tallies);
    return range ? { ...conclusions, vary: await this.fairness(range, ranged) } : conclusions;
  }

  private async fairness(range: Range, variants: Variant[]): Promise<Fairness> {
    const summaries = await this.summaries(variants, this.study.games, 'games of each value');
    const values = summaries.map((summary, index) => ({ value: range.values[index], ...balanceOf(summary) }));
    const fairest = fairestOf(values);
    const rivals = this.strongerBots(fairest.bots).map((bots) => this.variantAt(range, fairest.value, bots));
    const checks = await this.summaries(rivals, this.study.strongerGames, 'games with stronger bots');
    return {
      key: range.key,
      asked: askedSetting(this.opening, this.study, range.key),
      values,
      fairest,
      even: values.filter((each) => mayLieIn(each, 0, 0)).map(({ value }) => value),
      stronger: checks
        .map(balanceOf)
        .map((check) => ({ ...check, holds: mayLieIn(check, fairest.lead.low, fairest.lead.high) })),
    };
  }

  /** The next stronger bot for each side that has one, and then for both. */
  private strongerBots(bots: Readonly<Record<string, string>>): Record<string, string>[] {
    const names = [...this.lab.bots.keys()];
    const steps = this.opening.game.system.sides.flatMap((side) => {
      const stronger = names[names.indexOf(bots[side]) + 1];
      return stronger ? [{ [side]: stronger }] : [];
    });
    return steps.length > 1 ? [...steps, Object.assign({}, ...steps)] : steps;
  }

  private variantAt({ key }: Range, value: number, bots: Readonly<Record<string, string>>): Variant {
    const settings = [[key, String(value)], ...Object.entries(bots)].map(([key, value]) => ({
      option: '--vary',
      key,
      value,
    }));
    return variantOf(this.opening, this.lab, this.study, `${key}=${value}`, settings);
  }

  private async summaries(variants: Variant[], games: number, noun: string): Promise<Summary[]> {
    if (games === 0 || variants.length === 0) return [];
    const { arenas, tallies } = await this.play(variants, games, noun);
    return variants.map((variant, index) => summaryOf(variant, arenas[index], tallies[index]));
  }

  private async play(variants: Variant[], games: number, noun: string): Promise<{ arenas: Arena[]; tallies: Tally[] }> {
    const arenas = await Promise.all(variants.map(prepareArena));
    const bar = await this.meter(games, noun);
    const experiment = { ...this.experiment, variants };
    return {
      arenas,
      tallies: await runExperiment(experiment, arenas, games, this.study.jobs, bar.advance).finally(bar.stop),
    };
  }
}
