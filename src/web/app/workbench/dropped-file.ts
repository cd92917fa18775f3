import { isMap, parseDocument } from "yaml";
import { InputError } from "../../../engine/input-error.ts";
import { loadAttachment } from "../../../rosters/attachment.ts";
import { kindOfFile } from "../../../study/file-kinds.ts";
import { pathFrom } from "../../../study/includes.ts";
import type { BenchState } from "./state.ts";

const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/**
 * A sim takes the place of the one at hand. Another file replaces its namesake, or is the one that the sim is `missing`,
 * or else is added to the sim as a roster or as house rules.
 */
export async function withFile(
  state: BenchState,
  name: string,
  bytes: Uint8Array,
  missing?: string,
): Promise<BenchState> {
  const attachment = await loadAttachment(bytes, name);
  const attach = (path: string) => ({ ...state, files: { ...state.files, [path]: attachment } });
  const known = [...Object.keys(state.files), missing ?? ""].find((path) => baseName(path) === name);
  if (known) return attach(known);
  const text = "text" in attachment ? attachment.text : "";
  const kind = kindOfFile(name, () => text);
  if (kind === "sim") return { ...state, file: name, text, sets: [], metric: "", along: "", heldAt: {} };

  const sim = parseDocument(state.text);
  if (sim.errors.length > 0 || (sim.contents && !isMap(sim.contents)))
    throw new InputError("mend the sim first, so that this file can be added to it", { file: name });
  const key = kind === "data" ? "roster" : "house_rules";
  const earlier = sim.toJS()?.[key];
  sim.set(key, earlier ? [earlier, name].flat() : name);
  return { ...attach(pathFrom({ file: state.file, line: 1 }, name)), text: sim.toString({ lineWidth: 0 }) };
}
