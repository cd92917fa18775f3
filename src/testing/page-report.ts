import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { BUILT, inFolder, wordsOf, writeFiles } from "./command-line.ts";
import { rowsIn } from "./csv.ts";

export const HOSTILE_NAME = "</script><img src=x onerror=alert(1)>";

const FILES = {
  "sims/sap.yaml": `title: Sapping
ruleset: collective
maneuvers: [sap]
actor: { use: cutpurse, level: 5 }
target: town-guard
rules: { sap.to_hit: -3 }
sweep: { target.con: 8..12 }
charts: [knocked_out, damage]
trials: 2000
`,
  "sims/rivals.yaml": `title: Rivals
ruleset: collective
maneuvers: [attack, charge]
dashboard: front
actor: fighter
target: town-guard
sweep: { target.ac: 8..2 step 2, actor.level: [1, 9] }
variants: { strong: { actor.str: 18 } }
charts: [damage]
trials: 2000
`,
  "sims/duel.yaml": `title: A duel
ruleset: d20
sides: { heroes: { hp: 12 }, foes: { hp: 12 } }
sweep: { foes.ac: 10..12 }
trials: 3000
`,
  "sims/judged.yaml": `title: Judged
ruleset: collective
balance: true
sides: { hero: { use: fighter, level: 1, hp: 5 }, foe: { use: town-guard, hp: 5 } }
judge: { maneuvers: [kick, disarm] }
sweep: { foe.thac0: [20, 40] }
`,
  "sims/review.yaml": `title: Reviewed
ruleset: d20
scenarios:
  soft: { sides: { heroes: [&one { hp: 20, ac: 5, attack_bonus: 8, weapon: greataxe }], foes: [*one] } }
  hard: { sides: { heroes: [&two { hp: 4, ac: 19, attack_bonus: 3, weapon: greataxe }], foes: [*two] } }
  pair: { sides: { heroes: [*two, *two], foes: [{ hp: 12, ac: 19, attack_bonus: 12, weapon: greataxe }] } }
judge: { maneuvers: [power-attack, disarm], effort: 0.04 }
fixes: { disarm: { pick-up.takes_action: true, disarm.bonus: 20 } }
trials: 400
`,
  "sims/tactics.yaml": `title: Tactics
ruleset: collective
house_rules: ../rules/table.yaml
dashboard: back
sides: { hero: [{ use: fighter, level: 3, hp: 20 }], foe: [thug] }
sweep:
  hero.tactic: [[attack], [{ do: disarm, if: target.armed }, attack]]
trials: 300
`,
  "rules/table.yaml": "roster: town.csv\n",
  "rules/town.csv": 'name,ac,hp,level\n"Bob, the Elder",9,2,1\n',
  "sims/names.yaml": `title: "${HOSTILE_NAME}"
about: "<!-- <script>"
ruleset: collective
maneuvers: [attack]
roster: names.csv
sweep: { target: ["${HOSTILE_NAME}", town-guard] }
variants: { "${HOSTILE_NAME}": { actor.str: 18 } }
trials: 500
`,
  "sims/names.csv": `name,ac,hp\n"${HOSTILE_NAME}",3,9\n`,
};

/** Made once for all the test files, by the first process that asks. */
async function originalFolder() {
  const original = join(dirname(BUILT[0]), "../page");
  if (mkdirSync(original, { recursive: true })) {
    writeFiles(original, FILES);
    const args = ["run", "--quiet", "--format", "csv,html", "--workers", "1"];
    writeFileSync(join(original, "outcome.json"), JSON.stringify(await inFolder(original, ...args)));
  }
  const outcome = () => JSON.parse(readFileSync(join(original, "outcome.json"), "utf8"));
  expect(await vi.waitFor(outcome, 120_000)).toMatchObject({ status: 0 });
  return original;
}

/** A designer's folder with a study of each kind, and its dashboard, for one test file. */
export function smallReport() {
  const folder = mkdtempSync(join(tmpdir(), "quintain-page-"));
  beforeAll(async () => cpSync(await originalFolder(), folder, { recursive: true }));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, "reports/index.html");
  /** Runs a command as the page prints it. */
  const shell = async (command) => {
    const { status, stdout, stderr } = await inFolder(folder, ...wordsOf(command));
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const read = (path) => readFileSync(join(folder, "reports", path), "utf8");
  return {
    read,
    rowsOf: (study) => rowsIn(read(`${study}/results.csv`)),
    folder,
    file,
    url: pathToFileURL(file).href,
    shell,
  };
}
