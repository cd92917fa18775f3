import type { Experiment } from "../../engine/experiment.ts";
import type { Found } from "../../fight/best-play.ts";
import type { FightExperiment } from "../../fight/fight-experiment.ts";
import { openCell, type Place, streamOf } from "../plan/cells.ts";
import type { Unit } from "../plan/plan.ts";
import type { Sim } from "../sim.ts";
import type { Work } from "./executor.ts";
import { type Measurement, type Method, measure } from "./measure.ts";
import { Sample } from "./sample.ts";
import { jobWork } from "./shared-jobs.ts";

export interface Job extends Unit {
  method: Method;
  /** The trials to play, where a large unit is shared out. */
  part?: [from: number, to: number];
  /** Its best play, where the search was shared out beforehand. */
  found?: Found;
}

export function fightOf(sim: Sim, place: Place): FightExperiment {
  return openCell(sim, place).experiments[0] as FightExperiment;
}

export const SEARCHING = jobWork("search", fightOf);

export const MEASURING: Work<Job, Measurement> = {
  name: "measure",
  run(sim, jobs) {
    let opened: { place: Place; experiments: Experiment[] } | undefined;
    return jobs.map((job) => {
      const { part } = job;
      if (part)
        return withSampleOf(sim, job, (sample) => ({
          method: "sample",
          tallies: sample.playTrials(...part).tallies(),
        }));
      if (opened?.place.cell !== job.cell || opened.place.variant !== job.variant)
        opened = { place: job, experiments: openCell(sim, job).experiments };
      if (job.found) (opened.experiments[0] as FightExperiment).adopt(job.found);
      return measure(opened.experiments[job.maneuver]!, streamOfUnit(sim, job), job.method, sim.sampling);
    });
  },
};

let latest: { sim: Sim; name: string; sample: Sample } | undefined;

/** Gives `use` an empty sample for one part of a large unit. Parts in a row share one, so that it is staged only once. */
export function withSampleOf<T>(sim: Sim, unit: Unit, use: (sample: Sample) => T): T {
  const name = `${unit.variant} ${unit.cell} ${unit.maneuver}`;
  const sample =
    latest?.sim === sim && latest.name === name
      ? latest.sample.clear()
      : new Sample(openCell(sim, unit).experiments[unit.maneuver]!, streamOfUnit(sim, unit));
  // One that fails in the middle of a trial must not be used again.
  latest = undefined;
  const result = use(sample);
  latest = { sim, name, sample };
  return result;
}

function streamOfUnit(sim: Sim, { variant, cell, maneuver }: Unit): string {
  return streamOf(sim, cell, sim.variants[variant]!.subject.maneuvers[maneuver]!.id);
}
