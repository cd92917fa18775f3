import { Sampler } from "../../chance/sampler.ts";
import { Counter, type Experiment, metersFor, type Player } from "../../engine/experiment.ts";
import { mergeTallies, type Tally, totalWeight } from "../../engine/histogram.ts";

/** Each chunk has its own dice, so chunks can be played anywhere and in any order. Changing this reshuffles all results. */
export const CHUNK_TRIALS = 10_000;

/** Plays an experiment's trials a chunk at a time, and keeps count. */
export class Sample {
  private readonly sampler: Sampler;
  private readonly counters: Record<string, Counter>;
  private readonly play: Player;
  private played = 0;

  constructor(
    private readonly experiment: Experiment,
    private readonly stream: string,
  ) {
    this.sampler = new Sampler(stream);
    this.counters = metersFor(experiment.metrics, () => new Counter());
    this.play = experiment.player(this.sampler, this.counters);
  }

  /** `from` is the first trial of a chunk. */
  playTrials(from: number, to: number): this {
    for (let start = from; start < to; start += CHUNK_TRIALS) {
      this.sampler.reseed(`${this.stream} ${start / CHUNK_TRIALS}`);
      this.play(Math.min(CHUNK_TRIALS, to - start) | 0);
    }
    this.played += to - from;
    return this;
  }

  /** Forgets the trials so far. */
  clear(): this {
    for (const counter of Object.values(this.counters)) counter.clear();
    this.played = 0;
    return this;
  }

  /** One for each metric, in order. */
  tallies(): Tally[] {
    return Object.keys(this.experiment.metrics).map((name) => this.tallyOf(name));
  }

  /** The tallies of the metrics that are chances. */
  chances(): Tally[] {
    return Object.entries(this.experiment.metrics).flatMap(([name, { kind }]) =>
      kind === "chance" ? [this.tallyOf(name)] : [],
    );
  }

  private tallyOf(name: string): Tally {
    const noted = this.counters[name]!.tally();
    const unnoted = this.experiment.metrics[name]!.given === undefined ? this.played - totalWeight(noted) : 0;
    return unnoted > 0 ? mergeTallies([noted, [[0, unnoted]]]) : noted;
  }
}
