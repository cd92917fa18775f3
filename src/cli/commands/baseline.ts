import { baselineText, recordedCells } from "../../analysis/gate/baseline.ts";
import { streamStudy } from "../../analysis/studies.ts";
import { counted } from "../../formula/counts.ts";
import { BaselineFolder } from "../../node/baseline-folder.ts";
import { simFolders } from "../../node/sim-files.ts";
import { stampOf } from "../../node/stamp.ts";
import { checkWritable } from "../../node/whole-files.ts";
import { openSession } from "../session.ts";
import { withStudies } from "../studies.ts";
import { print, wrapped } from "../terminal.ts";
import type { BaselineOptions } from "./check.ts";

export async function baseline(paths: string[], options: BaselineOptions): Promise<void> {
  const session = await openSession(paths, options);
  const { plans } = session;
  const folder = new BaselineFolder(options.baseline);
  const sources = plans.map(({ sim }) => sim.source);
  checkWritable(folder.path);
  for (const source of sources) folder.claim(source);
  const removed = folder.orphans(simFolders(paths, options.set), sources);

  let changed: string[] = [];
  await withStudies(session, {}, async (studies) => {
    const texts = new Map<string, string>();
    for await (const { plan, finished } of studies) {
      const { source, axes } = plan.sim;
      const results = streamStudy(plan, finished).whole();
      const cells = recordedCells(results, { file: source.file });
      const recorded = {
        source: folder.sourceOf(source),
        axes: axes.map(({ key }) => key),
        stamp: stampOf(plan),
        cells,
      };
      texts.set(source.name, baselineText(recorded, results.metrics));
    }
    for (const source of sources) folder.claim(source);
    changed = folder.write(texts, removed);
  });

  if (options.json)
    print(JSON.stringify({ folder: folder.path, recorded: sources.map(({ name }) => name), changed, removed }));
  if (options.json || options.quiet) return;
  print(`Recorded ${counted(plans.length, "sim")} in ${folder.path}.`);
  print(wrapped(changed.length > 0 ? `New or changed: ${changed.join(", ")}.` : "None has changed."));
  if (removed.length > 0) print(wrapped(`Removed, as their sims are gone: ${removed.join(", ")}.`));
}
