import { costOfUnits, finishUnits, type Shard, unitsOfShard } from "../analysis/studies.ts";
import { count } from "../formula/counts.ts";
import { hashOf, programFingerprint, sourceFingerprint } from "../node/fingerprint.ts";
import { Journal } from "../node/journal.ts";
import type { UnitStore } from "../node/unit-store.ts";
import { unique } from "../study/lists.ts";
import type { Plan } from "../study/plan/plan.ts";
import { keepingBusy } from "../study/run/keep-busy.ts";
import type { OnFinished } from "../study/run/run-study.ts";
import type { Gate } from "./gate.ts";
import { type Session, working } from "./session.ts";
import { remark, warn } from "./terminal.ts";

/** A study with some or all of its units worked out, by their indexes. */
export interface Study {
  plan: Plan;
  finished: UnitStore;
}

/**
 * Works out each study, and hands them to `use` in order, while the workers go on with the next. Finished units are kept
 * on disk, where they can be read until `afterwards` returns, and those that a stopped run left there are not done again.
 * `afterwards` is called once the workers and the progress bar are gone.
 */
export async function withStudies(
  session: Session,
  { shard, gate }: { shard?: Shard; gate?: Gate },
  use: (studies: AsyncIterable<Study>) => Promise<void>,
  afterwards = async () => {},
): Promise<void> {
  const { plans } = session;
  unique(plans.flatMap(({ warnings }) => warnings)).forEach(warn);
  const journal = new Journal(session.options.out);
  const shares = shard ? unitsOfShard(plans, shard) : plans.map(({ units }) => units);
  const program = programFingerprint(session.library.files);
  const jobs = plans.map((plan, index) => {
    const methodOf = gate?.methodsFor(plan) ?? (() => session.method);
    const { source } = plan.sim;
    const fingerprint = hashOf([program, sourceFingerprint(source), plan.units.map(methodOf).join()]);
    const finished = journal.open(JSON.stringify([source.name, shard]), fingerprint, plan.units.length);
    return { plan, methodOf, finished, units: shares[index]!.filter((unit) => !finished.has(unit.index)) };
  });
  const cells = shares.flat().length;
  const resumed = cells - jobs.flatMap(({ units }) => units).length;
  if (resumed > 0 && !session.options.quiet)
    remark(`Resuming: ${count(resumed)} of ${count(cells)} cells were already done.`);

  const cost = jobs.reduce((sum, { plan, units, methodOf }) => sum + costOfUnits(plan, units, methodOf), 0);
  try {
    await working(session, cost, (pool, progressOf) =>
      use(
        keepingBusy(pool, jobs, async ({ plan, units, methodOf, finished }, executor) => {
          const keep: OnFinished = ({ index }, each) => finished.put(index, JSON.stringify(each));
          await finishUnits(plan, units, methodOf, executor, keep, progressOf(plan));
          return { plan, finished };
        }),
      ),
    );
    await afterwards();
  } catch (error) {
    journal.abandon();
    throw error;
  }
  journal.clear();
}
