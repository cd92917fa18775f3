import { type Document, isMap, parseDocument } from "yaml";
import { namesIn } from "../../../document/description.ts";
import { InputError } from "../../../document/input-error.ts";
import { findName } from "../../../formula/nearest.ts";
import { type Attachment, loadAttachment } from "../../../rosters/attachment.ts";
import { INCLUDE_KEYS } from "../../../study/read/described-keys.ts";
import { type FileKind, kindOfFile } from "../../../study/read/file-kinds.ts";
import { pathFrom } from "../../../study/read/includes.ts";
import { missingAttachment } from "../../../study/read/sim-keys.ts";
import { type BenchState, baseName, sourceOf, stateOf } from "./state.ts";

export interface Dropped {
  name: string;
  bytes: Uint8Array;
}

/**
 * A sim takes the place of the one at hand. Another file is one that the sim names, or replaces its namesake, or else
 * is added to the sim as its game, a roster, a playbook or house rules. Their order does not matter.
 */
export async function withFiles(state: BenchState, dropped: readonly Dropped[]): Promise<BenchState> {
  const loaded = await Promise.all(
    dropped.map(async ({ name, bytes }) => {
      const attachment = await loadAttachment(bytes, name);
      const text = "text" in attachment ? attachment.text : "";
      return { name, attachment, text, kind: kindOfFile(name, () => text) };
    }),
  );
  const namesakeIn = (files: object, name: string) => Object.keys(files).find((path) => baseName(path) === name);
  const wanted = baseName(missingAttachment(sourceOf(state))?.file ?? "");
  const sims = loaded.filter(({ kind, name }) => kind === "sim" && name !== wanted && !namesakeIn(state.files, name));
  if (sims.length > 1) throw new InputError("the workbench holds one sim at a time", { file: sims[1]!.name });
  const [sim] = sims;
  let next = sim ? stateOf({ name: "", file: sim.name, text: sim.text, overrides: [] }) : state;
  const unplaced = new Set(loaded.filter((each) => each !== sim));
  const attach = (path: string, attachment: Attachment) => ({ ...next, files: { ...next.files, [path]: attachment } });
  for (;;) {
    const path = missingAttachment(sourceOf(next))?.file;
    const named = loaded.find(({ name }) => name === baseName(path ?? ""));
    const attachment = named?.attachment ?? state.files[namesakeIn(state.files, baseName(path ?? "")) ?? ""];
    if (path && attachment) {
      next = attach(path, attachment);
      if (named) unplaced.delete(named);
      continue;
    }
    // House rules go first, since they may name the others.
    const file = [...unplaced].find(({ kind }) => kind === "house rules") ?? [...unplaced][0];
    if (!file) return next;
    unplaced.delete(file);
    const known = namesakeIn(next.files, file.name);
    next = attach(known ?? pathFrom({ file: next.file, line: 1 }, file.name), file.attachment);
    if (!known) next = { ...next, text: naming(next.text, file.name, file.kind) };
  }
}

/** The sim with no mention of one of its files. Undefined where it is another file that names it. */
export function withoutFile(state: BenchState, path: string): BenchState | undefined {
  const sim = parseDocument(state.text);
  if (sim.errors.length > 0 || !isMap(sim.contents)) return undefined;
  const isIt = (item: unknown) => typeof item === "string" && pathFrom({ file: state.file, line: 1 }, item) === path;
  const places = [...namesIn(INCLUDE_KEYS), "playbook", "ruleset"].map((name) => writtenAs(sim, name));
  const [key, value] = places.find(([, each]) => [each].flat().some(isIt)) ?? [];
  if (!key) return undefined;
  const left = [value].flat().filter((each) => !isIt(each));
  if (left.length === 0) sim.delete(key);
  else sim.set(key, sim.createNode(left.length === 1 ? left[0] : left));
  const { [path]: _, ...files } = state.files;
  return { ...state, files, text: sim.toString({ lineWidth: 0 }) };
}

function naming(text: string, name: string, kind: FileKind): string {
  const sim = parseDocument(text);
  if (sim.errors.length > 0 || (sim.contents && !isMap(sim.contents)))
    throw new InputError("mend the sim first, so that this file can be added to it", { file: name });
  if (kind === "data") addRoster(sim, name);
  else if (kind === "game") sim.set(writtenAs(sim, "ruleset")[0], name);
  else append(sim, kind === "playbook" ? "playbook" : "house_rules", name);
  return sim.toString({ lineWidth: 0 });
}

function addRoster(sim: Document, file: string): void {
  const [key, earlier] = writtenAs(sim, "roster");
  if ([earlier ?? []].flat().some((each) => typeof each !== "string")) {
    // The key takes files or entries, and not both. In house rules the entries still come first, so the file wins.
    append(sim, "house_rules", { roster: earlier });
    sim.delete(key);
  }
  append(sim, "roster", file);
}

function append(sim: Document, name: string, item: unknown): void {
  const [key, earlier] = writtenAs(sim, name);
  sim.set(key, sim.createNode(earlier ? [earlier, item].flat() : item));
}

function writtenAs(sim: Document, name: string): [key: string, value: unknown] {
  const keys = sim.toJS() ?? {};
  const key = findName(name, Object.keys(keys)) ?? name;
  return [key, keys[key]];
}
