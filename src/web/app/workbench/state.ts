import * as v from "valibot";
import type { Attachment } from "../../../rosters/attachment.ts";
import { overridesOf } from "../../../study/read/overrides.ts";
import type { SimSource } from "../../../study/sim.ts";
import { pack, TooBig, unpack } from "../../packing.ts";

const LINK_FORMAT = 1;
export const LINK_LIMITS = { characters: 500_000, bytes: 10_000_000, changes: 500 };

/** All that a link to the workbench holds. It has the whole sim, so it opens in any report. */
export interface BenchState {
  file: string;
  text: string;
  files: Record<string, Attachment>;
  /** What the controls have changed, each as the key and the value of a `--set`. */
  sets: [key: string, value: string][];
  metric: string;
  /** For a sweep of several keys: the axis that the line runs along, and where the others are held. */
  along: string;
  heldAt: Record<string, string>;
}

export function stateOf({ file, text, attachments = {}, overrides }: SimSource, metric = ""): BenchState {
  const state: BenchState = { file, text, files: attachments, sets: [], metric, along: "", heldAt: {} };
  return overrides.reduce((each, { key, value }) => withSet(each, key, value), state);
}

/** With no value, the key goes back to how the sim has it. */
export function withSet(state: BenchState, key: string, value?: string): BenchState {
  if (value === undefined) return { ...state, sets: state.sets.filter(([each]) => each !== key) };
  const isNew = state.sets.every(([each]) => each !== key);
  return {
    ...state,
    sets: isNew ? [...state.sets, [key, value]] : state.sets.map((set) => (set[0] === key ? [key, value] : set)),
  };
}

export function isRuleChange([key]: [string, string]): boolean {
  return key.startsWith("rules.");
}

export function sourceOf({ file, text, files, sets }: Pick<BenchState, "file" | "text" | "files" | "sets">): SimSource {
  return { name: "workbench", file, text, attachments: files, overrides: overridesOf(sets) };
}

/** The state that a source was made from, seen as `state` sees its own. */
export function withSource(state: BenchState, { file, text, attachments = {}, overrides }: SimSource): BenchState {
  return { ...state, file, text, files: attachments, sets: overrides.map(({ key, value }) => [key, value]) };
}

/** Whether `written` is `changed` with its changes to rules taken back. */
export function isWrittenRuleOf(changed: BenchState, written: BenchState): boolean {
  const others = changed.sets.filter((set) => !isRuleChange(set));
  const isSameSim = changed.text === written.text && changed.files === written.files;
  return isSameSim && others.length < changed.sets.length && JSON.stringify(others) === JSON.stringify(written.sets);
}

export function benchLink(state: BenchState): string {
  return `#/workbench/${pack({ format: LINK_FORMAT, ...state })}`;
}

export class BadLink extends Error {}

const LINKED_FILE = v.union([
  v.object({ text: v.string() }),
  v.looseObject({ sheets: v.array(v.any()), text: v.exactOptional(v.never()) }),
]);
const LINKED = v.object({
  file: v.string(),
  text: v.string(),
  files: v.record(v.string(), LINKED_FILE),
  sets: v.array(v.strictTuple([v.string(), v.string()])),
  metric: v.string(),
  along: v.string(),
  heldAt: v.record(v.string(), v.string()),
});

/** Mail wraps a long link, chat escapes its underscores, and a sentence goes on after it. Inflating ignores what follows the end. */
function asPacked(pasted: string): string {
  const [letters] = /^[\w-]*/.exec(pasted.replace(/[\s\\\u00AD\u200B]/g, ""))!;
  // No base 64 has such a length.
  return letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
}

/** Anyone can make a link, so nothing in it is trusted: here its size and shape are checked, and the engine checks the sim. */
export function readLink(packed: string): BenchState {
  const damaged = new BadLink("This link is damaged. It may have been cut short when it was copied.");
  const tooBig = new BadLink("This link holds more than the workbench takes.");
  if (packed.length > LINK_LIMITS.characters) throw tooBig;
  let data: unknown;
  try {
    data = unpack(asPacked(packed), LINK_LIMITS.bytes);
  } catch (error) {
    throw error instanceof TooBig ? tooBig : damaged;
  }
  if (!v.is(v.object({ format: v.number() }), data)) throw damaged;
  if (data.format > LINK_FORMAT)
    throw new BadLink("This link was made by a newer Quintain. Open it in a report that is as new.");
  const { success, output: state } = v.safeParse(LINKED, data);
  if (!success) throw damaged;
  if (state.sets.length > LINK_LIMITS.changes) throw tooBig;
  return state;
}

export const baseName = (path: string) => path.split(/[\\/]/).at(-1)!;
