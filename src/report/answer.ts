import type { Outline } from "../study/results.ts";
import type { Block } from "./blocks.ts";
import type { Chart } from "./charts/charts.ts";

/** What `compare`, `tune` or `rulings` has to say of one sim. */
export interface Answer {
  /** The command, which also names its folder and its files. */
  kind: string;
  outline: Outline;
  blocks: Block[];
  charts: Chart[];
  data: object;
  csv: string;
}
