import { cpus } from "node:os";
import { complain, print } from "../src/cli/terminal.ts";
import { benchExact } from "./exact.ts";
import { benchFights } from "./fights.ts";
import { RUNS } from "./harness.ts";
import { benchHouseRules } from "./house-rules.ts";
import { benchPage } from "./page.ts";
import { benchScale } from "./scale.ts";
import { benchTrials } from "./trials.ts";

/** Each prints its own table. `npm run bench -- NAME…` runs only those named. */
const SECTIONS: Record<string, () => void | Promise<void>> = {
  trials: benchTrials,
  "house-rules": benchHouseRules,
  exact: benchExact,
  fights: benchFights,
  page: benchPage,
  scale: benchScale,
};

const names = Object.keys(SECTIONS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  complain(`there is no section "${unknown}". The sections are ${names.join(", ")}.`);
  process.exit(2);
}

print(
  `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}. Each figure is the median of ${RUNS} runs.`,
);
for (const name of asked.length > 0 ? asked : names) await SECTIONS[name]!();
