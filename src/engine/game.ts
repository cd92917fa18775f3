import { Catalog } from "../document/catalog.ts";
import { parseYaml } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import type { Fields, Group } from "../document/field.ts";
import { InputError } from "../document/input-error.ts";
import { Schema } from "../document/schema.ts";
import { rememberingFor } from "../formula/remembering.ts";
import type { LoadedRuleset, Ruleset } from "./ruleset.ts";

/** The text of the data files, by their path under `data/`, such as `collective/weapons.yaml`. */
export type DataFiles = Record<string, string>;

/** A ruleset together with its data. */
export class Game {
  readonly loaded: LoadedRuleset;
  readonly catalog: Catalog;
  readonly rules: Group;
  /** The keys of a single trial. */
  readonly schema: Schema;
  private readonly parsed = new Map<string, Entry>();

  constructor(
    readonly ruleset: Ruleset,
    private readonly files: DataFiles,
    /** Changes a data file, such as `tables`, before the ruleset sees it. */
    private readonly amend: (name: string, file: Entry) => Entry = (_, file) => file,
  ) {
    const dataFile = (name: string) => this.dataFile(name);
    this.loaded = ruleset.load(dataFile);
    this.rules = rulesOf(ruleset);
    const { creature, situation } = this.loaded;
    const root = { fields: { actor: creature, target: creature, situation, rules: this.rules } };
    this.catalog = new Catalog(root, dataFile);
    this.schema = new Schema(root, this.catalog);
  }

  private dataFile(name: string): Entry {
    const path = `${this.ruleset.id}/${name}.yaml`;
    if (!this.parsed.has(path))
      this.parsed.set(path, this.amend(name, this.ruleset.data?.[name] ?? dataFileAt(this.files, path)));
    return this.parsed.get(path)!;
  }
}

/** Read once, though each house-rule file makes a game of its own. What it returns is not to be changed. */
export const dataFileAt = rememberingFor((files: DataFiles, path): Entry => {
  const source = files[path];
  if (source === undefined) throw new InputError("this data file is missing", { file: `data/${path}` });
  return parseYaml(source, `data/${path}`);
});

export function rulesOf({ sharedParameters, maneuvers }: Ruleset): Group {
  const owned = maneuvers.map(({ id, parameters }): [string, Fields] => [id, parameters]);
  const groups = [...Object.entries(sharedParameters), ...owned].filter(([, fields]) => Object.keys(fields).length > 0);
  return { fields: Object.fromEntries(groups.map(([name, fields]) => [name, { fields }])) };
}
