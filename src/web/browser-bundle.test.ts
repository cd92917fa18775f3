import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { resultsCsv } from "../report/csv.ts";
import { library, run } from "../testing/sims.ts";

const ENTRY = `
  import { resultsCsv } from "../report/csv.ts";
  import { Library } from "../study/library.ts";
  import { planSims } from "../study/plan-sims.ts";
  import { runStudy } from "../study/run-study.ts";
  import { inProcess } from "../study/executor.ts";

  export async function csvOf(files, text, method) {
    const library = new Library(files);
    const [plan] = planSims([{ name: "test", file: "test.yaml", text, overrides: [] }], library);
    return [...resultsCsv(await runStudy(plan, method, inProcess(library)))].join("");
  }`;

const SIM = `
ruleset: collective
maneuvers: [sap, disarm, parry, subdue]
actor: cutpurse
target: { use: town-guard, level: "=actor.level" }
sweep: { actor.level: 1..2 }
metrics: { silenced: knocked_out or dropped }
trials: 500`;

test("bundled for a browser, the engine gives the same numbers with nothing of Node's", async () => {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    globalName: "quintain",
    write: false,
  });
  const quintain = runInNewContext(`${outputFiles[0].text}; quintain`, { TextEncoder, TextDecoder, setTimeout });
  for (const method of ["sample", "exact"]) {
    expect(await quintain.csvOf(library.files, SIM, method)).toBe([...resultsCsv(await run(SIM, method))].join(""));
  }
});
