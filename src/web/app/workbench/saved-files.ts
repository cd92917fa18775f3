import { stringify as delimited } from "csv-stringify/browser/esm/sync";
import { strToU8, zipSync } from "fflate";
import { Document, isMap, parseDocument, stringify } from "yaml";
import { toPlain } from "../../../document/document.ts";
import { unlessBadInput } from "../../../document/input-error.ts";
import { findName } from "../../../formula/nearest.ts";
import type { Attachment } from "../../../rosters/attachment.ts";
import type { Cell } from "../../../rosters/sheet.ts";
import { entryOf } from "../../../study/read/overrides.ts";
import { runCommand } from "../../command.ts";
import type { Estimate } from "../../worker/protocol.ts";
import { type BenchState, baseName, isRuleChange, sourceOf } from "./state.ts";

export const HOUSE_RULE_FILE = "my-rule.yaml";
const LAYOUT = { lineWidth: 0 };

/** What a file would hold for a flag's value. Text that cannot be read stays text, to be mended there. */
function plainOf([key, value]: BenchState["sets"][number]): unknown {
  return unlessBadInput(() => toPlain(entryOf({ flag: key, key, value }))) ?? value;
}

/** A document's mapping under `name` with these added at its end, in place of any of the same keys. */
function withEntries(document: Document, name: string, entries: [string, unknown][]): string {
  const key = findName(name, Object.keys(document.toJS() ?? {})) ?? name;
  if (!isMap(document.get(key))) document.set(key, document.createNode({}));
  for (const [each, value] of entries) {
    document.deleteIn([key, each]);
    document.setIn([key, each], document.createNode(value, { flow: true }));
  }
  return document.toString(LAYOUT);
}

/** The changes to rules, on top of any that were saved before and are among the sim's files. A `swept` rule has no one value. */
export function houseRuleOf({ files, sets }: BenchState, ruleset: string, swept: readonly string[]): string {
  const rules = sets.filter((set) => isRuleChange(set) && !swept.includes(set[0]));
  if (rules.length === 0) return "";
  const [, earlier] = Object.entries(files).find(([path]) => baseName(path) === HOUSE_RULE_FILE) ?? [];
  const document =
    earlier && "text" in earlier ? parseDocument(earlier.text) : new Document({ title: "My rule", ruleset });
  const entries = rules.map((set): [string, unknown] => [set[0].slice("rules.".length), plainOf(set)]);
  return withEntries(document, "rules", entries);
}

/** The sim as it stands, with the controls' changes under `set`. One with a typo keeps it. */
export function simTextOf({ text, sets }: BenchState): string {
  if (sets.length === 0) return text;
  const entries = sets.map((set): [string, unknown] => [set[0], plainOf(set)]);
  const document = parseDocument(text);
  const isSound = document.errors.length === 0 && (!document.contents || isMap(document.contents));
  if (isSound) return withEntries(document, "set", entries);
  return `${text.trimEnd()}\n${stringify({ set: Object.fromEntries(entries) }, LAYOUT)}`;
}

export const simNameOf = ({ file }: BenchState) => (/\.(ya?ml|json)$/i.test(file) ? baseName(file) : "sim.yaml");

const isInDoubt = (cell: Cell) => typeof cell === "object" && cell !== null;
const isWorkbook = (file: Attachment) => "sheets" in file && file.sheets[0]?.name !== undefined;

/** A roster's cells go back as they came, so a link that starts with "=" is not made text. */
function textOf(file: Attachment): string {
  if ("text" in file) return file.text;
  const { rows } = file.sheets[0]!;
  // Only under semicolons is "1.500" still in doubt, as it was.
  const delimiter = rows.flat().some(isInDoubt) ? ";" : ",";
  const shown = rows.map((row) => row.map((cell) => (isInDoubt(cell) ? cell.shown : cell)));
  return `\uFEFF${delimited(shown, { delimiter })}`;
}

/** The sim and its files in their folders. The page holds only the cells of a workbook, so that is `leftOut`. */
export function archiveOf(state: BenchState): { bytes: Uint8Array; sim: string; leftOut: string[] } {
  const file = state.file.replaceAll("\\", "/").replace(/[^/]*$/, simNameOf(state));
  const attached = Object.entries(state.files);
  const texts = [
    [file, simTextOf(state)],
    ...attached.flatMap(([path, each]) => (isWorkbook(each) ? [] : [[path, textOf(each)]])),
  ];
  // An archive has no way above its top, so all moves down by as many folders as any path climbs.
  const climbOf = (path: string) => /^(\.\.\/)*/.exec(path)![0].length / "../".length;
  const depth = Math.max(...texts.map(([path]) => climbOf(path!)));
  const inside = (path: string) => "sims/".repeat(depth - climbOf(path)) + path.replace(/^(\.\.\/)+|^([a-z]:)?\//i, "");
  return {
    bytes: zipSync(Object.fromEntries(texts.map(([path, text]) => [inside(path!), strToU8(text!)]))),
    sim: inside(file),
    leftOut: attached.flatMap(([path, each]) => (isWorkbook(each) ? inside(path) : [])),
  };
}

export function commandOf(state: BenchState, { results, method, judged }: Estimate): string {
  return runCommand(sourceOf({ ...state, sets: judged?.sets ?? state.sets }), results.seed, method);
}
