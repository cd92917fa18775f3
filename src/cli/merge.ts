import { InputError } from "../engine/input-error.ts";
import { readDataFiles } from "../node/data-files.ts";
import { programFingerprint } from "../node/fingerprint.ts";
import { readShards } from "../node/shard-files.ts";
import { Library } from "../study/library.ts";
import { unique } from "../study/lists.ts";
import { planSims } from "../study/plan-sims.ts";
import { Gate } from "./gate.ts";
import { Publication } from "./publication.ts";
import type { RunOptions } from "./session.ts";
import { readFormats } from "./session.ts";
import type { Study } from "./studies.ts";
import { warn } from "./terminal.ts";

interface MergeOptions extends Pick<RunOptions, "out" | "json" | "quiet"> {
  format?: string;
  baseline?: string;
}

export async function merge(paths: string[], options: MergeOptions): Promise<void> {
  const { header, units } = readShards(paths.length > 0 ? paths : [options.out]);
  const library = new Library(readDataFiles());
  if (header.inputs.Quintain !== programFingerprint(library.files))
    throw new InputError("another build of Quintain wrote these shards; merge them with that one");
  const plans = planSims(header.sources, library);
  const gate =
    header.gate && new Gate({ ...header.gate, folder: options.baseline ?? header.gate.folder }, plans, header.method);
  if (gate && gate.fingerprint !== header.inputs.baseline)
    throw new InputError("this is not the baseline that the shards were checked against", { file: gate.setup.folder });

  const studies = plans.map((plan): Study => ({ plan, finished: [] }));
  for (const [study, unit, finished] of units) studies[study]!.finished[unit] = finished;
  unique(plans.flatMap(({ warnings }) => warnings)).forEach(warn);
  const publication = new Publication(
    { formats: options.format === undefined ? header.formats : readFormats(options.format), options },
    gate,
  );
  await publication.write(studies);
  publication.tell();
}
