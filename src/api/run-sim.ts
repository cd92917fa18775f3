import { join } from "node:path";
import { runBalance } from "../analysis/balance/run-balance.ts";
import { NoNumber } from "../chance/chance.ts";
import { choice } from "../document/field.ts";
import { at, InputError } from "../document/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { withAttachments } from "../node/attachments.ts";
import { readDataFiles } from "../node/data-files.ts";
import { RULESETS } from "../rulesets/index.ts";
import { Library } from "../study/library.ts";
import { planSims } from "../study/plan/plan-sims.ts";
import type { SIM_KEYS } from "../study/read/described-keys.ts";
import type { Results } from "../study/results.ts";
import { inProcess } from "../study/run/executor.ts";
import { METHODS, type Method } from "../study/run/measure.ts";
import { runStudy } from "../study/run/run-study.ts";
import { checkKeys, checkRuleset, checkType, simText } from "./check-arguments.ts";

/** The keys of a sim file, with the values that its YAML would have. */
export type SimObject = { [Key in keyof typeof SIM_KEYS]?: unknown };

export interface RunSimOptions {
  method?: Method;
  /** Each replaces the built-in ruleset of its id, or joins them. */
  rulesets?: readonly Ruleset[];
  /** Where the sim's paths start from; by default the working folder. */
  folder?: string;
}

/** Runs a sim, given as an object or as YAML, in this thread. Bad input rejects with an InputError. */
export async function runSim(sim: SimObject | string, options: RunSimOptions = {}): Promise<Results> {
  const text = simText(sim);
  checkKeys(options, "runSim's options", ["method", "rulesets", "folder"]);
  const { method = "sample", rulesets = [], folder = "." } = options;
  if (folder !== "") checkType(folder, "string", "folder");
  if (!Array.isArray(rulesets)) throw new InputError("expected an array of rulesets", { file: "rulesets" });
  for (const ruleset of rulesets) checkRuleset(ruleset, "rulesets");
  const twin = rulesets.find(({ id }, place) => rulesets.findIndex((other) => other.id === id) !== place);
  if (twin)
    throw new InputError(`two rulesets have the id "${twin.id}"; give each defineManeuver the result of the last`);
  const cores = new Map([...RULESETS, ...rulesets].map((ruleset) => [ruleset.id, ruleset]));
  const library = new Library(readDataFiles(), [...cores.values()]);
  const source = await withAttachments({ name: "sim", file: join(folder, "sim"), text, overrides: [] });
  const how = at({ file: "method" }, () => choice("sample", METHODS, "A method").read(method));
  try {
    const plan = planSims([source], library)[0]!;
    return await (plan.sim.isBalance ? runBalance(plan, inProcess(library)) : runStudy(plan, how, inProcess(library)));
  } catch (error) {
    if (!(error instanceof NoNumber)) throw error;
    throw new InputError(`${error.message}. Look for a bonus or a parameter that is undefined.`, {
      file: "a maneuver's perform",
    });
  }
}
