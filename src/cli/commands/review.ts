import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { stringify } from "yaml";
import { maneuversJudgedIn } from "../../analysis/balance/judging.ts";
import { fixFor } from "../../analysis/review/fix.ts";
import { suspectsFor } from "../../analysis/review/flips.ts";
import { faultOf, type Overall, reviewOf } from "../../analysis/review/overall.ts";
import { Retrial } from "../../analysis/review/retrial.ts";
import { InputError } from "../../document/input-error.ts";
import { counted } from "../../formula/counts.ts";
import { includesNamed } from "../../node/attachments.ts";
import { readDataFiles } from "../../node/data-files.ts";
import { packagePath } from "../../node/package-paths.ts";
import { readText } from "../../node/read-text.ts";
import { HOUSE_RULES_FOLDER } from "../../node/sim-files.ts";
import { shortKey } from "../../report/figures.ts";
import { fixAnswer, fixedHouseRules } from "../../report/review/follow-ups.ts";
import { Library } from "../../study/library.ts";
import { groupBy, unique } from "../../study/lists.ts";
import type { Plan } from "../../study/plan/plan.ts";
import { kindOfFile } from "../../study/read/file-kinds.ts";
import { namesGameFile, rulesetNamedBy } from "../../study/read/includes.ts";
import { reviewedAmong } from "../../study/read/readings.ts";
import type { Results } from "../../study/results.ts";
import { PLANNING_WORK } from "../../study/run/run-study.ts";
import type { Override } from "../../study/sim.ts";
import { answerAll, type Question } from "../answering.ts";
import { readChoice } from "../flags.ts";
import { playbookSaver } from "../save-playbook.ts";
import { openSession, type RunOptions, type Session, working } from "../session.ts";
import { remark } from "../terminal.ts";
import { houseRuleWriter, relativePath } from "../written-files.ts";
import { pageLimitFor, runAndReport } from "./run.ts";

interface ReviewOptions extends Omit<RunOptions, "method"> {
  houseRules?: string;
  /** With a value, the maneuvers to fix. */
  fix?: true | string;
  rulings?: boolean;
  search?: boolean;
  savePlaybook?: string;
  write?: string;
}

const HOUSE_RULES = "house rules";

export async function review(game: string | undefined, given: ReviewOptions): Promise<void> {
  const options = { ...given, method: "sample" };
  const { houseRules, fix, rulings, search, savePlaybook } = options;
  if (options.json && fix)
    throw new InputError("this prints the review alone; the fixes have a JSON file of their own", { file: "--json" });
  const overrides: Override[] = [];
  if (houseRules) {
    const value = JSON.stringify({ [HOUSE_RULES]: { house_rules: houseRules } });
    overrides.push({ flag: "--house-rules", key: "variants", value });
  }
  if (search) overrides.push({ flag: "--search", key: "judge.search", value: "true" });
  const { file, keys = [] } = await simFor(game, houseRules);
  const open = (...more: Override[]) =>
    openSession(keys.length > 0 ? [] : [file], options, [...keys, ...overrides, ...more], pageLimitFor(options));
  const session = await open();
  const plan = session.plans[0]!;
  const { sim } = plan;
  if (session.plans.length > 1 || !sim.variants[0]!.scenarios || !sim.isBalance)
    throw new InputError(
      'a review needs one sim with "scenarios"; to start from the game\'s own, write scenarios: usual',
      { file },
    );
  const variant = reviewedAmong(sim.variants);
  const save = savePlaybook === undefined ? undefined : playbookSaver(savePlaybook, [plan], options);
  const fixing = fix ? fixPlanner(session, plan, variant, options) : undefined;

  const whole = rulings ? await open(await suspectReadings(session, plan, variant)) : session;
  const publication = await runAndReport(whole);
  save?.(publication.policies);
  if (!fixing) return;
  const { results } = publication;
  const all = reviewOf(results).filter((each) => each.variant === sim.variants[variant]!.name);
  await answerAll(session, [fixing(results, all)]);
}

/**
 * The designer's own review of the game, or else the one that comes with it. House rules may name the game. A game
 * file with no review of its own has `keys` in place of one.
 */
async function simFor(
  game: string | undefined,
  houseRules: string | undefined,
): Promise<{ file: string; keys?: Override[] }> {
  const library = new Library(readDataFiles());
  const isPath = game !== undefined && namesGameFile({ value: game });
  if (isPath && kindOfFile(game, () => readText(game)) !== "game") return { file: game };
  const flag = "quintain review";
  const includes = await includesNamed(
    [flag, "ruleset", isPath ? game : undefined],
    ["--house-rules", "house_rules", houseRules],
  );
  const simOf = (id: string) => join("sims", `review-${id}.yaml`);
  if (includes.game?.file && (isPath || game === undefined)) {
    const { id, file } = includes.game;
    if (existsSync(simOf(id))) return { file: simOf(id) };
    const keys = Object.entries({ ruleset: file, scenarios: "usual", title: `Are the maneuvers of ${file} fair?` });
    return { file, keys: keys.map(([key, value]) => ({ flag, key, value: JSON.stringify(value) })) };
  }
  if (game !== undefined && existsSync(simOf(game))) return { file: simOf(game) };
  const named = game ?? rulesetNamedBy(includes, library) ?? library.ids[0]!;
  const file = simOf(readChoice(flag, named, library.ids));
  return { file: existsSync(file) ? file : packagePath(file) };
}

/** Glances at every other reading, and returns the key that has the review play the suspects in full. */
async function suspectReadings(session: Session, plan: Plan, variant: number): Promise<Override> {
  const { sim } = plan;
  const ids = maneuversJudgedIn(sim, variant);
  const readings: Record<string, Record<string, unknown[]>> = {};
  let [tried, suspected] = [0, 0];
  await working(session, ids.length * PLANNING_WORK, async (executor, progressOf) => {
    const retrial = new Retrial(sim, variant, session.library, executor);
    for (const id of ids) {
      const found = await suspectsFor(id, retrial);
      tried += found.tried;
      suspected += found.suspects.length;
      const pairs = found.suspects.flatMap(({ trying }) => Object.entries(trying));
      for (const own of groupBy(pairs, ([key]) => key))
        readings[id] = { ...readings[id], [shortKey(own[0]![0])]: own.map(([, to]) => to) };
      progressOf(plan)(PLANNING_WORK);
    }
  });
  const value = stringify(readings, { collectionStyle: "flow", lineWidth: 0 }).trim();
  const advice = suspected > 0 ? ` To have every review play them, add to the sim:\n  readings: ${value}` : "";
  if (!session.options.quiet)
    remark(
      `Of ${counted(tried, "other reading")}, ${suspected || "none"} seemed at a glance to change a verdict.${advice}`,
    );
  return { flag: "--rulings", key: "readings", value };
}

/** Finds out, before any work, whether the maneuvers are known and the fixes could be written. */
function fixPlanner({ library }: Session, plan: Plan, variant: number, { fix, write }: ReviewOptions) {
  const { sim } = plan;
  const { subject, houseRules } = sim.variants[variant]!;
  const ids = subject.game.ruleset.maneuvers.map(({ id }) => id);
  const only = typeof fix === "string" && fix.split(",").map((each) => readChoice("--fix", each, ids));
  const inForce = [...sim.variants[0]!.houseRules, ...houseRules].flatMap(({ file }) => file ?? []);
  const file = write ?? join(HOUSE_RULES_FOLDER, `${sim.source.name}-fixes.yaml`);
  if (inForce.some((each) => resolve(each) === resolve(file)))
    throw new InputError("the review plays by this file, so it will not replace it. Choose another with --write.", {
      file,
    });
  const writeFixes = houseRuleWriter(file, "review");
  const buildsOn = unique(inForce).map((each) => relativePath(file, each));

  return (results: Results, all: Overall[]): Question => {
    const faulty = all.filter((each) => faultOf(each) !== 0 && (!only || only.includes(each.maneuver)));
    return {
      plan: { ...plan, warnings: [] },
      cost: (faulty.length + 1) * PLANNING_WORK,
      async answer(executor, onWork) {
        const retrial = new Retrial(sim, variant, library, executor);
        const fixes = [];
        for (const each of faulty) {
          fixes.push(await fixFor(each, retrial));
          onWork(PLANNING_WORK);
        }
        const mended = fixes.filter(({ outcome }) => outcome !== "not mended");
        if (mended.length === 0) return fixAnswer(results, all, fixes);
        writeFixes(fixedHouseRules(results, mended, buildsOn));
        const trying = Object.fromEntries(mended.flatMap((each) => each.changes.map(({ key, to }) => [key, to])));
        return fixAnswer(results, all, fixes, { file, whole: await retrial.whole(trying) });
      },
    };
  };
}
