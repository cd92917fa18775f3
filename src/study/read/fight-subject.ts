import type { Entry, Settings } from "../../document/entry.ts";
import { at, InputError, type Origin, ValueError } from "../../document/input-error.ts";
import type { Resolver } from "../../document/resolver.ts";
import type { Schema } from "../../document/schema.ts";
import { findKey, SettingsReader, UnknownKey } from "../../document/settings.ts";
import type { Game } from "../../engine/game.ts";
import { rulingKeysOf } from "../../engine/maneuver.ts";
import type { Metrics } from "../../engine/metric.ts";
import { FightExperiment } from "../../fight/fight-experiment.ts";
import type { Matchup } from "../../fight/matchup.ts";
import { endMetrics, type Lineup, useMetrics } from "../../fight/scoreboard.ts";
import type { Suggestion } from "../../fight/tactics/playbook.ts";
import type { Lines } from "../../fight/tactics/read-tactic.ts";
import { isAlternative, servesGoals } from "../../fight/tactics/repertoire.ts";
import type { Scope } from "../../formula/compile-formula.ts";
import { findName } from "../../formula/nearest.ts";
import type { Row } from "../results.ts";
import type { Subject } from "../sim.ts";
import { matchupAt, reviewTermsAt } from "./cell-matchup.ts";
import { fightSchema } from "./fight-keys.ts";
import { deriveMetrics, type OwnMetric } from "./own-metrics.ts";
import { type Member, readSides, type Sides } from "./read-sides.ts";

const FIGHT = {
  id: "fight",
  name: "Fight",
  cost: "",
  rule: "Each creature follows its tactic until one side is down, or the rounds run out.",
};

const MATCHED_VALUE = "matched_value";

/** Two sides fight it out, once a trial. */
export class FightSubject implements Subject {
  readonly schema: Schema;
  readonly maneuvers = [FIGHT];
  readonly sides: Sides;
  /** What the file says of the creatures. */
  readonly settings: Settings = new Map();
  /** Set where a key is matched: as it was written, and where one creature keeps it. */
  matched: { key: string; slot: string } | undefined;
  /** Set where it is one of a sim's scenarios, with the maneuvers that house rules have written. */
  scenario: { written: string[] } | undefined;
  /** By side, every action that a tactic names anywhere in the sim, so that all cells have the same metrics. */
  private readonly named = [new Set(["attack"]), new Set(["attack"])];
  /** Of those, the ones in a tactic that some cell plays by, since a flag or a sweep can replace the file's. */
  private readonly inPlay = [new Set<string>(), new Set<string>()];
  private readonly heard: Lines[] = [];
  private readonly written = new Map<string, Lines[]>();
  private readonly playsBest = [false, false];
  private readonly listed = new Set<string>();
  private readonly origin: Origin;
  private hasEncounters = false;
  /** The same in every cell. */
  private metricsOfLineup: { present: Metrics; known: Metrics } | undefined;

  constructor(
    readonly game: Game,
    sides: Entry,
    private readonly ownMetrics: OwnMetric[],
    private readonly isBalance: boolean,
    private readonly playbook: readonly Suggestion[] | undefined,
  ) {
    this.origin = sides.origin;
    this.sides = readSides(sides, Object.keys(game.rules.fields), game.loaded.fight.mostCreatures);
    this.schema = fightSchema(game, this.sides, (tactic) => this.heard.push(tactic));
    const { names, members, rules } = this.sides;
    const add = (settings: Settings) => {
      for (const [key, setting] of settings) this.settings.set(key, setting);
    };
    names.forEach((name, side) => {
      if (rules[side]) add(this.read(`${name}.rules`, rules[side]).settings);
      // In a formula, a side's name stands for its first creature.
      const first = members.find((member) => member.side === side)!;
      if (first.key !== name) this.settings.set(name, { origin: sides.origin, link: first.key });
    });
    for (const member of members) add(this.readFor(member, "", member.entry));
  }

  read(written: string, entry: Entry): { key: string; settings: Settings } {
    const kind = findName(written.split(".")[0]!, this.game.catalog.names("creatures"));
    if (kind && !findName(kind, Object.keys(this.schema.root.fields))) {
      throw new UnknownKey(
        `unknown key. To pick one creature, give it "id: ${kind}"; the sides are ${this.sides.names.join(" and ")}.`,
        entry.origin,
      );
    }
    const { key } = findKey(this.schema.root, written, entry.origin);
    // A key that is read late, as by tune, can name another action.
    this.metricsOfLineup = undefined;
    const [owner = ""] = key.split(".");
    const { names, members } = this.sides;
    const meant = members.filter((member) => member.key === owner || names[member.side] === owner);
    this.hasEncounters ||= key === "encounters";
    if (meant.length === 0) {
      const { settings } = new SettingsReader(this.schema.root, this.game.catalog).read(key, entry);
      for (const { action, condition, target, origin } of this.heard.splice(0).flatMap(({ lines }) => lines)) {
        if (condition || target)
          throw new InputError(
            "best play picks its own occasions and targets; list only the maneuver and its options",
            origin,
          );
        this.listed.add(action.id);
      }
      return { key, settings };
    }
    const path = key.slice(owner.length);
    return { key, settings: new Map(meant.flatMap((member) => [...this.readFor(member, path, entry)])) };
  }

  get creatures(): string[] {
    return this.sides.members.map(({ key }) => key);
  }

  get usualCharts(): string[] {
    const [first] = this.sides.names;
    return [
      ...(this.matched ? ["matched"] : []),
      `${first}.wins`,
      "draws",
      "rounds",
      `${first}.hp_lost`,
      `${first}.any_dead`,
      ...this.ownMetrics.map(({ name }) => name),
    ];
  }

  rulingKeys(): string[] {
    const { ruleset, loaded } = this.game;
    const { restsOn } = loaded.fight;
    const used = ruleset.maneuvers.filter(({ id }) => this.mayUse(0, id) || this.mayUse(1, id));
    return [...new Set([...restsOn, ...used.flatMap(rulingKeysOf)])].flatMap((key) => {
      const path = /^(actor|target)(\..*)/.exec(key)?.[2];
      if (path) return this.sides.members.map((member) => member.key + path);
      const own = this.sides.members.map((member) => `${member.key}.${key}`).filter((each) => this.settings.has(each));
      return this.schema.field(key) ? [key, ...own] : [];
    });
  }

  experiments(cell: Resolver): FightExperiment[] {
    const suggested = { playbook: this.playbook, written: this.written };
    const matchup = matchupAt(cell, this.game, this.sides, this.trackedActions(), suggested, this.origin);
    if (this.isBalance && matchup.repertoire?.lines.every(({ action }) => !isAlternative(action))) {
      throw new InputError(
        "judge.maneuvers has no maneuver to judge, besides attack",
        matchup.repertoire.lines[0]?.origin ?? this.origin,
      );
    }
    for (const { side, tactic, reactions } of matchup.entrants)
      for (const { action, condition } of [...tactic.lines, ...(reactions?.lines ?? [])])
        if (condition !== "false") this.inPlay[side]!.add(action.id);
    const lineup = { ...matchup, hasEncounters: this.hasEncounters };
    this.metricsOfLineup ??= this.metricsOf(lineup);
    const { present, known } = this.metricsOfLineup;
    const derived = deriveMetrics(this.allOwnMetrics, known, present, statsScope(cell, this.matched?.slot));
    const reviewed = this.scenario && {
      ...matchup,
      review: reviewTermsAt(cell, this.game, matchup, this.scenario.written),
    };
    return [at(this.origin, () => new FightExperiment(reviewed ?? matchup, lineup, derived))];
  }

  private get allOwnMetrics(): OwnMetric[] {
    const { matched, origin, ownMetrics } = this;
    if (!matched) return ownMetrics;
    const label = `The ${matched.key} that matches the sides`;
    return [{ name: "matched", label, value: MATCHED_VALUE, given: undefined, origin }, ...ownMetrics];
  }

  private metricsOf(lineup: Lineup): { present: Metrics; known: Metrics } {
    const present = { ...endMetrics(lineup), ...useMetrics(lineup) };
    const metricsOf = (action: string) => this.game.loaded.fight.actions.find(({ id }) => id === action)?.metrics;
    const everyAction = [0, 1].flatMap((side) =>
      this.game.ruleset.maneuvers.map(({ id, name }) => ({ side, action: id, name, metrics: metricsOf(id) })),
    );
    return { present, known: { ...useMetrics({ ...lineup, tracked: everyAction }), ...present } };
  }

  /** Lines that were written and never played. */
  warningsOn(rows: readonly Row[]): string[] {
    return this.sides.names.flatMap((side, index) =>
      [...this.named[index]!].flatMap((action) => {
        if (action === "attack" || !this.inPlay[index]!.has(action)) return [];
        const uses = rows.filter(({ metric, value }) => metric === `${side}.${action}.used` && value !== null);
        if (uses.length === 0 || uses.some(({ value }) => value !== 0)) return [];
        return `${side} never used ${action}: a line above it may take its action, or its condition or its needs may never hold. "quintain explain" shows a fight`;
      }),
    );
  }

  /** In any cell. The goal can differ between cells, so this is wider than the repertoire of any one. */
  private mayUse(side: number, action: string): boolean {
    const { habits, actions } = this.game.loaded.fight;
    if (this.named[side]!.has(action) || habits.reactions.includes(action)) return true;
    if (!this.playsBest[side] && !this.isBalance) return false;
    if (this.scenario && this.listed.size === 0)
      return actions.some((each) => (each.id === action && isAlternative(each)) || each.followUps?.includes(action));
    const mayChoose = actions.filter((each) => (this.listed.size > 0 ? this.listed.has(each.id) : servesGoals(each)));
    return mayChoose.some(({ id, followUps }) => id === action || followUps?.includes(action));
  }

  private readFor(member: Member, path: string, entry: Entry): Settings {
    const { settings } = new SettingsReader(this.schema.root, this.game.catalog).read(member.key + path, entry);
    for (const { lines, isBest } of this.heard.splice(0)) {
      for (const { action } of lines) this.named[member.side]!.add(action.id);
      this.playsBest[member.side] ||= isBest;
    }
    const tactic = (settings.get(`${member.key}.tactic`) as { value?: Lines } | undefined)?.value;
    const earlier = this.written.get(member.key) ?? [];
    if (tactic && !tactic.isBest && earlier.every((each) => `${each}` !== `${tactic}`))
      this.written.set(member.key, [...earlier, tactic]);
    return settings;
  }

  private trackedActions(): Matchup["tracked"] {
    return [0, 1].flatMap((side) =>
      this.game.loaded.fight.actions
        .filter(({ id }) => this.mayUse(side, id))
        .map(({ id, name = id, metrics }) => ({ side, action: id, name, metrics })),
    );
  }
}

/** In a tactic `hp` is what is left, so a metric may not use it for what there was at the start. */
function statsScope(cell: Resolver, matched: string | undefined): Scope {
  const keys = [...cell.schema.readable(), ...(matched ? [MATCHED_VALUE] : [])];
  return {
    names: [...keys, ...keys.filter((key) => key.endsWith(".hp")).map((key) => key.replace(/hp$/, "max_hp"))],
    lookUp(key) {
      if (key === MATCHED_VALUE) return cell.formula(matched!);
      const [owner] = key.split(".");
      if (key.endsWith(".hp"))
        throw new ValueError(`write ${owner}.max_hp for its hp at the start, or ${owner}.hp_lost for what it lost`);
      return cell.formula(key.replace(/max_hp$/, "hp"));
    },
  };
}
