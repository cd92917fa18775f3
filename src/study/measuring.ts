import type { Experiment } from "../engine/experiment.ts";
import type { Place } from "./cells.ts";
import { openCell, streamOf } from "./cells.ts";
import type { Work } from "./executor.ts";
import type { Measurement, Method } from "./measure.ts";
import { measure } from "./measure.ts";
import type { Unit } from "./plan.ts";
import { Sample } from "./sample.ts";
import { trialsFor } from "./sampling.ts";
import type { Sim } from "./sim.ts";

export interface Job extends Unit {
  method: Method;
  /** The trials to play, where a large unit is shared out. */
  part?: [from: number, to: number];
}

/** The parts of a large unit come one after another, and share a sample so that it is specialized only once. */
let latest: { sim: Sim; unit: string; sample: Sample } | undefined;

export const MEASURING: Work<Job, Measurement> = {
  name: "measure",
  run(sim, jobs, specialize) {
    let opened: { place: Place; experiments: Experiment[] } | undefined;
    const experimentOf = (job: Job) => {
      if (opened?.place.cell !== job.cell || opened.place.variant !== job.variant)
        opened = { place: job, experiments: openCell(sim, job).experiments };
      return opened.experiments[job.maneuver]!;
    };
    return jobs.map((job) => {
      const stream = streamOf(sim, job.cell, sim.variants[job.variant]!.subject.maneuvers[job.maneuver]!.id);
      if (!job.part) return measure(experimentOf(job), stream, job.method, sim.sampling, specialize);
      const unit = `${job.variant} ${job.cell} ${job.maneuver}`;
      const sample =
        latest?.sim === sim && latest.unit === unit
          ? latest.sample.clear()
          : new Sample(experimentOf(job), stream).expect(trialsFor(sim.sampling), specialize);
      // One that fails in the middle of a trial must not be used again.
      latest = undefined;
      const tallies = sample.playTrials(...job.part).tallies();
      latest = { sim, unit, sample };
      return { method: "sample", tallies };
    });
  },
};
