import { existsSync } from "node:fs";
import { basename, parse, resolve } from "node:path";
import { checkTolerances } from "../../analysis/gate/drift.ts";
import { checkExpectations } from "../../analysis/gate/judge-expectations.ts";
import { planTuning } from "../../analysis/tune/tune.ts";
import { planVerdictTuning } from "../../analysis/tune/tune-verdicts.ts";
import { parseYaml } from "../../document/document.ts";
import { InputError, isBadInput } from "../../document/input-error.ts";
import type { Note } from "../../document/listed.ts";
import { readPlaybook } from "../../fight/tactics/playbook.ts";
import { counted } from "../../formula/counts.ts";
import { includesNamed, withAttachments } from "../../node/attachments.ts";
import { readDataFiles } from "../../node/data-files.ts";
import { filesAt } from "../../node/find-files.ts";
import { readText } from "../../node/read-text.ts";
import { HOUSE_RULES_FOLDER, ROSTERS_FOLDER } from "../../node/sim-files.ts";
import { ATTACHMENT_BYTE_LIMIT } from "../../rosters/attachment.ts";
import { DATA_KEYS } from "../../rosters/own-data.ts";
import { fullAccount } from "../../rosters/warnings.ts";
import { Library } from "../../study/library.ts";
import { unique } from "../../study/lists.ts";
import { planSims } from "../../study/plan/plan-sims.ts";
import { checkIncludes, type FileKind, kindOfFile } from "../../study/read/file-kinds.ts";
import { namesGameFile, type WrittenGame } from "../../study/read/includes.ts";
import { inputNotes } from "../../study/read/input-notes.ts";
import { includesOf } from "../../study/read/sim-keys.ts";
import type { SimSource } from "../../study/sim.ts";
import { BAD_INPUT } from "../exit-status.ts";
import { overridesOf, readChoice } from "../flags.ts";
import { complain, print, warn } from "../terminal.ts";

const USUAL_FOLDERS = ["sims", HOUSE_RULES_FOLDER, ROSTERS_FOLDER];
const ANY_FILE = /\.(ya?ml|json|csv|tsv|xlsx)$/i;

/** Checks every file, and goes on past one that has a fault. */
export async function validate(paths: string[], options: { ruleset?: string; set?: string[] }): Promise<void> {
  const library = new Library(readDataFiles());
  const games: WrittenGame[] = [];
  const isGameFile = namesGameFile({ value: options.ruleset ?? "" });
  if (isGameFile) games.push((await includesNamed(["--ruleset", "ruleset", options.ruleset])).game!);
  const ruleset = games[0]?.id ?? (options.ruleset && readChoice("--ruleset", options.ruleset, library.ids));
  const roots = paths.length > 0 ? paths : USUAL_FOLDERS.filter((folder) => existsSync(folder));
  if (roots.length === 0)
    throw new InputError('there is no sims folder here; name a file, or start one with "quintain init"');
  const files = unique(roots.flatMap((root) => filesAt(root, ANY_FILE, "reports")));
  if (files.length === 0)
    throw new InputError("there is no sim, game, house-rule file or roster to check", { file: roots.join(", ") });

  /** Files that another has named are checked as what they were named for. */
  const reached = new Set<string>();
  const attach = async (source: SimSource) => {
    const attached = await withAttachments(source);
    for (const file of Object.keys(attached.attachments ?? {})) reached.add(resolve(file));
    return attached;
  };
  const said = new Set<string>();
  const sayOnce = (line: string, say: (line: string) => void) => {
    if (!said.has(line)) say(line);
    said.add(line);
  };

  const gamesInUse: string[] = [];

  const check = async (
    file: string,
    kind: FileKind,
  ): Promise<[summary: string, notes: Note[], warnings?: string[]]> => {
    const { name, dir, ext } = parse(file);
    if (kind === "sim") {
      const source = await attach({ name, file, text: readText(file), overrides: overridesOf(options) });
      const plan = planSims([source], library)[0]!;
      const { sim, warnings, inputWarnings } = plan;
      gamesInUse.push(sim.variants[0]!.subject.game.ruleset.id);
      const { game } = includesOf(sim.source);
      if (game) games.push(game);
      checkExpectations(plan);
      checkTolerances(plan);
      const hasGoal = sim.tune.goal.length > 0 || (sim.tune.verdicts ?? []).length > 0;
      if (sim.tune.parameters && hasGoal) {
        if (sim.isBalance) planVerdictTuning(plan);
        else planTuning(plan, "auto");
      }
      return [
        `a sim of ${counted(plan.units.length, "cell")}`,
        inputNotes(sim, sim.variants),
        warnings.filter((each) => !inputWarnings.includes(each)),
      ];
    }
    if (kind === "playbook") {
      const plays = readPlaybook(parseYaml(readText(file), file));
      return [`a playbook of ${counted(plays.length, "play")}, whose lines are checked with a sim that names it`, []];
    }
    // House rules that lack the key "rules" look like a roster, but for their folder.
    const isAmongHouseRules = basename(dir) === HOUSE_RULES_FOLDER && /ya?ml|json/i.test(ext);
    const key =
      kind === "game"
        ? "ruleset"
        : kind === "house rules"
          ? "house_rules"
          : (DATA_KEYS.find((each) => name.toLowerCase().includes(each.slice(0, -1))) ??
            (isAmongHouseRules ? "house_rules" : "roster"));
    const overrides = [{ flag: file, key, value: JSON.stringify(file) }];
    const includes = includesOf(await attach({ name, file, text: "", overrides }));
    if (includes.game) games.push(includes.game);
    const { notes, guessed } = checkIncludes(includes, library, ruleset, gamesInUse, games);
    return [`${kind === "game" ? "a game" : key.replace("_", " ")}${guessed ? `, read for ${guessed}` : ""}`, notes];
  };

  const kinds = new Map(files.map((file) => [file, kindOfFile(file, () => readText(file, ATTACHMENT_BYTE_LIMIT))]));
  let faults = 0;
  for (const kind of ["sim", "game", "house rules", "playbook", "data"] as const) {
    for (const file of files.filter((each) => kinds.get(each) === kind)) {
      if ((kind === "data" || kind === "playbook") && reached.has(resolve(file))) {
        if (faults === 0) print(`ok  ${file}: checked with the files that name it`);
        continue;
      }
      try {
        const [summary, notes, warnings = []] = await check(file, kind);
        const account = fullAccount(notes);
        for (const fault of account.faults) sayOnce(fault, complain);
        for (const warning of [...account.warnings, ...warnings]) sayOnce(warning, warn);
        const leftOut = new Set(
          notes.filter(({ weight }) => weight === "fault").map(({ name, origin }) => name || origin),
        ).size;
        print(
          leftOut > 0
            ? `bad ${file}: ${summary}, with ${counted(leftOut, "entry", "entries")} left out`
            : `ok  ${file}: ${summary}`,
        );
        faults += leftOut;
      } catch (error) {
        if (!isBadInput(error)) throw error;
        sayOnce(error.message, complain);
        print(`bad ${file}`);
        faults++;
      }
    }
  }
  if (faults > 0) process.exitCode = BAD_INPUT;
}
