import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseYaml } from "../document/document.ts";
import { InputError } from "../document/input-error.ts";
import { readPlaybook } from "../fight/tactics/playbook.ts";
import { counted } from "../formula/counts.ts";
import { readText } from "../node/read-text.ts";
import { checkWritable, writeTogether } from "../node/whole-files.ts";
import { withPlaysAdded } from "../report/balance/playbook-text.ts";
import type { Plan } from "../study/plan/plan.ts";
import type { PlacedPolicy } from "../study/results.ts";
import { remark, warn } from "./terminal.ts";
import { relativePath } from "./written-files.ts";

const FLAG = { file: "--save-playbook" };

/** Finds out, before any work, whether the plays could be saved. Returns what saves them. */
export function playbookSaver(
  file: string,
  plans: readonly Plan[],
  { shard, quiet }: { shard?: string; quiet?: boolean },
): (policies: readonly PlacedPolicy[]) => void {
  const { sim, units } = plans[0]!;
  if (plans.length > 1 || shard !== undefined)
    throw new InputError("a playbook is for one whole sim; name one, with no --shard", FLAG);
  if (!/\.ya?ml$/i.test(file))
    throw new InputError(`a playbook is saved as YAML; call it, say, ${sim.source.name}-playbook.yaml`, FLAG);
  if (!sim.isBalance && !units.some(({ plansAhead }) => plansAhead))
    throw new InputError('nothing here is searched for; give a creature "tactic: best", or use quintain balance', FLAG);
  const checked = (text: string) => {
    readPlaybook(parseYaml(text, file));
    return text;
  };
  const current = () => (existsSync(file) ? checked(readText(file)) : "");
  current();
  checkWritable(dirname(file));

  return (policies) => {
    if (!policies.some(({ tactics }) => tactics))
      return warn(`${file} was not written: best play here is solved, and needs no playbook`);
    const { text, added } = withPlaysAdded(current(), policies);
    if (added > 0) writeTogether([[file, checked(text)]]);
    const isNamed = Object.keys(sim.source.attachments ?? {}).some((each) => resolve(each) === resolve(file));
    const path = relativePath(sim.source.file, file);
    if (!quiet)
      remark(
        `Added ${counted(added, "play")} to ${file}.${isNamed ? "" : ` To use it, add "playbook: ${path}" to the sim.`}`,
      );
  };
}
