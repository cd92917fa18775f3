import { openCell, streamOf } from "./cells.ts";
import type { Work } from "./executor.ts";
import type { Measurement, Method } from "./measure.ts";
import { measure, Sample } from "./measure.ts";
import type { Unit } from "./plan.ts";

export interface Job extends Unit {
  method: Method;
  /** The trials to play, where a large unit is shared out. */
  part?: [from: number, to: number];
}

export const MEASURING: Work<Job, Measurement> = {
  name: "measure",
  run(sim, jobs) {
    let opened: ReturnType<typeof openCell>;
    return jobs.map((job, index) => {
      const previous = jobs[index - 1];
      if (previous?.cell !== job.cell || previous.variant !== job.variant) opened = openCell(sim, job);
      const experiment = opened.experiments[job.maneuver]!;
      const stream = streamOf(sim, job.cell, sim.variants[job.variant]!.subject.maneuvers[job.maneuver]!.id);
      if (!job.part) return measure(experiment, stream, job.method, sim.sampling);
      return { method: "sample", tallies: new Sample(experiment, stream).playTrials(...job.part).tallies() };
    });
  },
};
