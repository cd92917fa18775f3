import type { DataFiles } from "../engine/game.ts";
import type { VerdictLine } from "../report/balance/verdicts.ts";
import type { Block } from "../report/blocks.ts";
import type { Tints } from "../report/charts/tints.ts";
import type { Finding } from "../report/findings/finding.ts";
import type { ReviewPicture } from "../report/review/picture.ts";
import type { Outline, Results } from "../study/results.ts";
import type { SimSource } from "../study/sim.ts";

/** What the page needs to open. Each study's numbers are unpacked only when they are looked at. */
export interface PageData {
  files: DataFiles;
  cards: StudyCard[];
  tints: Tints;
  /** After `check`: its report. */
  gate?: Block[];
}

export interface StudyCard extends Pick<Outline, "name" | "title" | "rulesets"> {
  kind: "verdicts" | "single trials" | "fights";
  trials: number;
  maneuvers: { ruleset: string; id: string; name: string }[];
  hasVariants: boolean;
  verdicts: VerdictLine[];
  review?: ReviewPicture;
  findings: Finding[];
  /** Where the sim asks to be shown. */
  place?: "front" | "back";
  /** All that a search of the studies goes by. */
  words: string;
  hasDrifted: boolean;
}

export interface StudyData {
  results: Results;
  source: SimSource;
  /** After `check`: what it found, and the rows that moved, as two variants. */
  check?: { findings: string[]; beforeAndAfter: Results | undefined };
}

export const PAGE_DATA_ID = "page-data";

export function studyDataId(index: number): string {
  return `study-data-${index}`;
}
