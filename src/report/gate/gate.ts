import { hasDrifted } from "../../analysis/gate/drift.ts";
import type { GateReport, StudyCheck } from "../../analysis/gate/gate.ts";
import { failedExpectations, hasPassed, needsAccepting } from "../../analysis/gate/gate.ts";
import { EXACT_TOLERANCE, FALSE_ALARMS } from "../../analysis/gate/shift-evidence.ts";
import { count, counted } from "../../formula/counts.ts";
import { listed } from "../../study/lists.ts";
import { type Block, blocksOf, firstFew, section } from "../blocks.ts";
import {
  changeSentences,
  expectationSentence,
  searchSentence,
  sensitivitySentence,
  shiftSentences,
} from "./gate-words.ts";

export const CHECK_PASSED = "Balance check passed";
const MOST_SENTENCES = 8;
/** A pull request's comment holds 65,000 characters. */
const MOST_STUDIES = 15;

function gateHeadline(report: GateReport): string {
  const { studies, removedSims } = report;
  const drifted = studies.filter(hasDrifted).length + removedSims.length;
  const failed = studies.flatMap(failedExpectations).length;
  const searched = studies.filter(({ search }) => search).length;
  if (hasPassed(report))
    return `${CHECK_PASSED}: no drift in ${counted(studies.length, "sim")}${searched > 0 ? `, but the search has changed in ${count(searched)}` : ""}`;
  const faults = [
    drifted > 0 && `drift in ${drifted} of ${counted(studies.length + removedSims.length, "sim")}`,
    failed > 0 && counted(failed, "expectation fails", "expectations fail"),
  ];
  return `Balance check failed: ${listed(faults.filter((fault) => fault !== false))}`;
}

/** All that `check` has to say of one study, the worst first. */
export function studyFindings(study: StudyCheck, most = Number.POSITIVE_INFINITY): string[] {
  const { outline, changes, doubtful, expectations, search } = study;
  const bySearch = search
    ? [...changeSentences(search.changes, outline), ...shiftSentences({ ...search, outline })]
    : [];
  const few = (sentences: string[]) => firstFew(sentences, most, "check.json");
  return [
    ...few(changeSentences(changes, outline)),
    ...few(shiftSentences(study)),
    ...expectations.filter(({ result }) => result !== "pass").map((each) => expectationSentence(each, outline)),
    ...changeSentences(doubtful, outline).map(
      (sentence) => `${sentence} A search found it, so noise could be the cause, and it does not fail the check.`,
    ),
    ...(search ? [searchSentence(search)] : []),
    ...few(bySearch.map((sentence) => `With the new search: ${sentence}`)),
  ];
}

export function gateBlocks(report: GateReport): Block[] {
  const { studies, removedSims, acceptWith } = report;
  const isFailing = (study: StudyCheck) => hasDrifted(study) || failedExpectations(study).length > 0;
  const noted = studies
    .filter((study) => studyFindings(study).length > 0)
    .sort((a, b) => Number(isFailing(b)) - Number(isFailing(a)));
  const total = (of: (study: StudyCheck) => number) => studies.reduce((sum, study) => sum + of(study), 0);
  const [exact, sampled] = [total(({ compared }) => compared.exact), total(({ compared }) => compared.sampled)];
  const passed = studies.flatMap(({ expectations, outline }) =>
    expectations.filter(({ result }) => result === "pass").map(({ claim }) => `${outline.name}: “${claim}”`),
  );
  const sensitivity = studies.flatMap((study) =>
    sensitivitySentence(study) ? `${study.outline.name}: ${sensitivitySentence(study)}` : [],
  );
  const how = [
    exact > 0 && `${count(exact)} figures were compared exactly, to ${EXACT_TOLERANCE} or the sim's tolerance.`,
    sampled > 0 &&
      `${count(sampled)} figures were tested against the noise of both runs, with false alarms in at most ${FALSE_ALARMS * 100}% of runs.`,
    sensitivity.length > 0 && "Nine times in ten, that would catch a shift of:",
  ];
  const untold = noted.slice(MOST_STUDIES).map(({ outline }) => outline.name);
  const advice = needsAccepting(report)
    ? "If that is what you meant, accept it, and commit the baseline:"
    : studies.some(({ search }) => search) &&
      "Record the baseline again, so that the next check holds every figure to it:";
  return blocksOf(
    { heading: gateHeadline(report), level: 1 },
    noted
      .slice(0, MOST_STUDIES)
      .flatMap((study) =>
        section(`${study.outline.name}: ${study.outline.title}`, studyFindings(study, MOST_SENTENCES)),
      ),
    untold.length > 0 && { text: `There is more to say of these, in check.json: ${untold.join(", ")}.` },
    removedSims.length > 0 && { text: `These have a baseline, and are gone: ${removedSims.join(", ")}.` },
    advice && [{ text: advice }, { code: acceptWith }],
    section("Expectations that pass", firstFew(passed, 2 * MOST_STUDIES, "check.json")),
    { heading: "How small a shift it could see", level: 2 },
    { text: how.filter(Boolean).join(" ") || "No figure could be compared." },
    { list: firstFew(sensitivity, MOST_STUDIES, "check.json") },
  );
}

/** What `check.json` holds. */
export function gateData(report: GateReport) {
  const studies = report.studies.map(({ outline, expectations, ...drift }) => ({
    name: outline.name,
    drifted: hasDrifted(drift),
    ...drift,
    expectations: expectations.map((each) => ({
      claim: each.claim,
      result: each.result,
      told: expectationSentence(each, outline),
    })),
  }));
  return { passed: hasPassed(report), ...report, studies };
}
