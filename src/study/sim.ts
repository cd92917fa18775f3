import type { Entry, Scalar, Settings } from "../document/entry.ts";
import type { Origin } from "../document/input-error.ts";
import type { Note } from "../document/listed.ts";
import type { Resolver } from "../document/resolver.ts";
import type { Schema } from "../document/schema.ts";
import type { Experiment } from "../engine/experiment.ts";
import type { Game } from "../engine/game.ts";
import type { ManeuverInfo } from "../engine/maneuver.ts";
import type { Suggestion } from "../fight/tactics/playbook.ts";
import type { Attachment } from "../rosters/attachment.ts";
import type { Claim } from "./read/claim.ts";
import type { Expectation, Tolerance, VerdictClaim } from "./read/expectations.ts";
import type { HouseRules } from "./read/includes.ts";
import type { Reading } from "./read/readings.ts";
import type { Row } from "./results.ts";

/** All that is needed to read a sim again, in a worker or a browser. */
export interface SimSource {
  /** The file's stem, which names its folder of results. */
  name: string;
  file: string;
  text: string;
  overrides: Override[];
  /** The files that it names, by path. */
  attachments?: Record<string, Attachment>;
}

export interface Override {
  /** The flag as it was typed, for messages. */
  flag: string;
  key: string;
  value: string;
}

export type Sampling = { trials: number } | { precision: number; least: number; most: number };

export type Shown = Pick<ManeuverInfo, "id" | "name" | "cost" | "rule" | "caveat">;

/** What a sim puts to the test: some maneuvers one at a time, or a fight. */
export interface Subject {
  game: Game;
  schema: Schema;
  maneuvers: Shown[];
  /** The keys of the creatures. */
  creatures: readonly string[];
  /** The metrics to chart where the sim picks none; by default, all. */
  usualCharts?: string[];
  /** Checks one key of a variant, a sweep or a flag, and returns it under its proper name. */
  read(key: string, entry: Entry): { key: string; settings: Settings };
  /** The keys of the rulings that a maneuver's results can rest on. */
  rulingKeys(maneuver: string): string[];
  /** It may be given only the specimens of a `StreamedStudy`, so it can neither count rows nor weigh their values. */
  warningsOn?(rows: readonly Row[]): string[];
  /** One for each of `maneuvers`. */
  experiments(cell: Resolver): Experiment[];
}

export interface Variant {
  name: string;
  /** What charts call it. */
  label: string;
  subject: Subject;
  settings: Settings;
  /** What it changes from the base: as settings, and as it was written. */
  changed: Settings;
  changes: Record<string, unknown>;
  /** For the base, the sim's; for another, those that it adds. */
  houseRules: HouseRules[];
  /** About the files that it reads. */
  notes(): Note[];
  /** The sweep as read in its own game, where that is not the base's. */
  axes?: Axis[];
  /** Where the sim has scenarios: this variant as each of them has it. They are then the first axis. */
  scenarios?: Scenario[];
  match?: Match;
}

export interface Scenario extends Variant {
  about: string;
  /** The rest of the sweep. */
  axes: Axis[];
}

/** A key whose value is found, so that the fight is as even as was asked. Every variant shares the base's. */
export interface Match {
  key: string;
  wanted: number;
  /** For a cell of the sweep, leaving aside any scenarios. */
  at(cell: number): { value: number; score: number; settings: Settings };
}

export interface Axis {
  key: string;
  origin: Origin;
  points: { label: Scalar; settings: Settings; written?: Entry }[];
}

export interface Sim {
  source: SimSource;
  title: string;
  about: string;
  seed: number;
  /** It asks for verdicts on the maneuvers of a fight, in place of the fight's own metrics. */
  isBalance: boolean;
  /** Where the sim has one. */
  playbook: Suggestion[] | undefined;
  sampling: Sampling;
  variants: Variant[];
  readings?: Reading[];
  /** With those that a flag has left out. */
  scenarioNames?: string[];
  axes: Axis[];
  /** The metrics to chart, where the sim picks them. */
  charts: Entry[] | undefined;
  /** Only a balance study can have `verdicts` among its goals. */
  tune: { goal: Claim[]; verdicts?: VerdictClaim[]; parameters: Entry | undefined };
  expect: Expectation[];
  tolerances: Map<string, Tolerance>;
  /** The file as written, with the flags worked in. */
  written: Record<string, unknown>;
}
