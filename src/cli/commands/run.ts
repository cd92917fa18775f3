import { InputError } from "../../document/input-error.ts";
import { lockFolder } from "../../node/main-thread.ts";
import { refuseIfTooLargeForPage, type SizeCheck } from "../../study/plan/sizes.ts";
import type { Sim } from "../../study/sim.ts";
import type { Gate } from "../gate.ts";
import { Publication } from "../publication.ts";
import { playbookSaver } from "../save-playbook.ts";
import { openSession, type RunOptions, readFormats, type Session } from "../session.ts";
import { runShard } from "../shard.ts";
import { withStudies } from "../studies.ts";

export interface ShardOptions extends RunOptions {
  shard?: string;
  savePlaybook?: string;
}

export async function run(paths: string[], options: ShardOptions, isWanted = (_: Sim) => true): Promise<void> {
  const session = await openSession(paths, options, [], pageLimitFor(options));
  const plans = session.plans.filter(({ sim }) => isWanted(sim));
  if (plans.length === 0) throw new InputError('no sim here has "balance: true"; name a fight sim to judge');
  const save = options.savePlaybook === undefined ? undefined : playbookSaver(options.savePlaybook, plans, options);
  if (options.shard !== undefined) return runShard({ ...session, plans }, options.shard);
  const publication = await runAndReport({ ...session, plans });
  save?.(publication.policies);
}

/** A shard writes no page. */
export function pageLimitFor({ format, shard }: ShardOptions): SizeCheck | undefined {
  return shard === undefined && readFormats(format).includes("html") ? refuseIfTooLargeForPage : undefined;
}

export async function runAndReport(session: Session, gate?: Gate): Promise<Publication> {
  await lockFolder(session.options.out);
  const publication = new Publication(session, gate);
  await withStudies(
    session,
    { gate },
    (studies) => publication.write(studies),
    () => publication.tell(),
  );
  return publication;
}
