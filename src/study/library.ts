import QuickLRU from "quick-lru";
import { entriesIn, namesIn } from "../document/description.ts";
import { parseYaml } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import { InputError } from "../document/input-error.ts";
import { type DataFiles, dataFileAt, Game } from "../engine/game.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { suggest } from "../formula/nearest.ts";
import { gameWith, type OwnGame } from "../rosters/own-data.ts";
import { checkRulebook } from "../rules/check-rulebook.ts";
import { type Dialect, isOpen, type OpenRuleset } from "../rules/dialect.ts";
import { extendRuleset, isExtended } from "../rules/extend.ts";
import { rulebookWarnings } from "../rules/read/dice-warnings.ts";
import { RULEBOOK_KEYS, type RulebookKeys } from "../rules/read/rule-keys.ts";
import { readRulebook } from "../rules/read/rulebook.ts";
import { RULESETS } from "../rulesets/index.ts";
import { readGameFile } from "../rulesets/own/game-file.ts";
import { ownRuleset } from "../rulesets/own/index.ts";
import { HOUSE_RULE_KEYS } from "./read/described-keys.ts";
import { changesGame, type HouseRules, type Includes, OPTIONS, type WrittenGame } from "./read/includes.ts";
import { mirrorScenarios } from "./read/mirror-scenarios.ts";
import type { Sim, SimSource } from "./sim.ts";

const OWN_GAMES_KEPT = 6;

/** For the values that JSON would otherwise write alike. */
function spelledOut(_: string, value: unknown): unknown {
  if (value instanceof Map) return { map: [...value] };
  return typeof value === "number" && !Number.isFinite(value) ? { number: String(value) } : value;
}

/** The games that sims can name, each loaded when first asked for. */
export class Library {
  private readonly games = new Map<string, Game>();
  /** By all that went into them. */
  private readonly ownGames = new QuickLRU<string, OwnGame>({ maxSize: OWN_GAMES_KEPT });
  /** Those that have been read in this thread, so that playing one here does not read and match it again. */
  readonly sims = new WeakMap<SimSource, Sim>();

  constructor(
    readonly files: DataFiles,
    private readonly cores: readonly Ruleset[] = RULESETS,
  ) {}

  get ids(): string[] {
    return this.cores.map(({ id }) => id);
  }

  get rulesets(): Ruleset[] {
    return this.ids.map((id) => this.game(id).ruleset);
  }

  game(id: string): Game {
    if (!this.games.has(id)) this.games.set(id, new Game(this.extended(id, []), this.files));
    return this.games.get(id)!;
  }

  /** A game with what a designer's own files add to it. The latest are kept, since an edit to a sim seldom touches those. */
  gameWith(id: string, includes: Includes): OwnGame {
    if (!changesGame(includes) && !includes.game) return { game: this.game(id), notes: () => [] };
    const key = JSON.stringify([id, includes], spelledOut);
    if (!this.ownGames.has(key)) this.ownGames.set(key, this.makeGame(id, includes));
    return this.ownGames.get(key)!;
  }

  /** What `scenarios: usual` stands for. */
  usualScenarios(id: string, includes: Includes): Entry {
    if (includes.game) return mirrorScenarios(readGameFile(includes.game.entry));
    const path = `scenarios/${id}.yaml`;
    return path in this.files ? dataFileAt(this.files, path) : parseYaml("", `data/${path}`);
  }

  private makeGame(id: string, { houseRules, data, game: written }: Includes): OwnGame {
    const rulebooks = houseRules.map(({ keys, shipped }) => (shipped ? this.optionAt(shipped) : keys));
    const ruleset = written?.id === id ? this.ownRuleset(written, rulebooks) : this.extended(id, rulebooks);
    const made = gameWith(ruleset, this.files, data);
    const { game } = made;
    const warningsOnRolls = checkRulebook(game);
    const doubts = isExtended(game.ruleset) ? rulebookWarnings(game.ruleset.book) : [];
    return { game, notes: () => [...doubts, ...warningsOnRolls(), ...made.notes()] };
  }

  private ownRuleset({ id, entry }: WrittenGame, rulebooks: RulebookKeys[]): Ruleset {
    if (this.ids.includes(id))
      throw new InputError(`there is already a game called ${id}; give yours another name`, entry.origin);
    const file = readGameFile(entry);
    const core = ownRuleset(file) as unknown as OpenRuleset;
    return extendRuleset(core, readRulebook([file.rulebook, ...rulebooks], core.dialect as unknown as Dialect));
  }

  private optionAt({ path, origin }: NonNullable<HouseRules["shipped"]>): RulebookKeys {
    if (path in this.files) return entriesIn(dataFileAt(this.files, path), HOUSE_RULE_KEYS);
    const nameOf = (file: string) => file.replace(`${OPTIONS}/`, "").replace(/\.yaml$/, "");
    const names = Object.keys(this.files).flatMap((file) => (file.includes(`/${OPTIONS}/`) ? nameOf(file) : []));
    throw new InputError(`there is no option "${nameOf(path)}". ${suggest(nameOf(path), names)}`, origin);
  }

  private extended(id: string, own: RulebookKeys[]): Ruleset {
    const core = this.cores.find((each) => each.id === id)!;
    if (isOpen(core))
      return extendRuleset(core, readRulebook([this.ruleFileOf(core), ...own], core.dialect as unknown as Dialect));
    const [stray] = own.flatMap((keys) => namesIn(RULEBOOK_KEYS).flatMap((key) => keys[key] ?? []));
    if (stray) throw new InputError(`the ruleset ${id} takes no rules in YAML`, stray.origin);
    return core;
  }

  private ruleFileOf({ id, hasRuleFile }: OpenRuleset): RulebookKeys {
    return hasRuleFile ? entriesIn(dataFileAt(this.files, `${id}/rules.yaml`), RULEBOOK_KEYS) : {};
  }
}
