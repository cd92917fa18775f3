import { entriesIn, namesIn, valuesIn } from "../../document/description.ts";
import { knownKeys, readField, toPlain } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { InputError, type Origin } from "../../document/input-error.ts";
import { findKey, UnknownKey } from "../../document/settings.ts";
import type { Game } from "../../engine/game.ts";
import { findName, looseName } from "../../formula/nearest.ts";
import type { Library } from "../library.ts";
import type { Override, Sim, SimSource, Subject, Variant } from "../sim.ts";
import { type Claim, claimOf, readStatements, withClaimedMetrics } from "./claim.ts";
import { FIGHT_KEYS, GAME_KEYS, INCLUDE_KEYS, type Keys, SIM_KEYS, TRIAL_KEYS, TUNE_KEYS } from "./described-keys.ts";
import { readExpectations, readTolerances } from "./expectations.ts";
import { FightSubject } from "./fight-subject.ts";
import {
  changesGame,
  type Includes,
  joinIncludes,
  namesGameFile,
  readIncludes,
  readRuleset,
  refuseOtherGames,
  rulesetNamedBy,
  settingsOf,
} from "./includes.ts";
import { withMatch } from "./match.ts";
import { entryOf } from "./overrides.ts";
import { readOwnMetrics } from "./own-metrics.ts";
import { readReadings } from "./readings.ts";
import { readSampling } from "./sampling.ts";
import { isScenarioFlag, joinScenarios, pickedBy, readScenarios, SCENARIO } from "./scenarios.ts";
import { playbookOf, readKeys } from "./sim-keys.ts";
import { isSeveral, itemsOf, readAxes, readAxis } from "./sweep.ts";
import { trialSubject } from "./trial-subject.ts";
import { BASE, readVariants, refuseClashes, withRulesPrefix } from "./variants.ts";

const BALANCE_TRIALS = 10_000;

/** What every part of one sim is read with. */
interface Reading {
  source: SimSource;
  library: Library;
  origin: Origin;
  settingFlags: Override[];
  playbook: Sim["playbook"];
  /** All that names a metric, and so may ask for one with a condition. */
  claims: Pick<Claim, "measure" | "rival" | "origin">[];
}

export function readSim(source: SimSource, library: Library): Sim {
  const { keys, origin, settingFlags } = readKeys(source);
  const tune = entriesIn(keys.tune, TUNE_KEYS);
  const { title, about = "", seed, dashboard } = valuesIn(keys, SIM_KEYS);
  const isBalance = isBalanced(keys);
  const goals = isBalance ? readExpectations(tune.goal) : readStatements(tune.goal).map(claimOf);
  const goal = goals.filter((each) => "measure" in each);
  const expect = readExpectations(keys.expect);
  const playbook = playbookOf(keys, source);
  const charts = keys.charts && itemsOf(keys.charts);
  const claims = [
    ...goal,
    ...expect.filter((each) => "measure" in each),
    ...(charts ?? []).map(({ value, origin }) => ({ measure: String(value), origin })),
  ];
  const reading = { source, library, origin, settingFlags, playbook, claims };
  const { variants, axes, flagged, scenarioNames } = keys.games
    ? readGames(keys, keys.games, reading)
    : keys.scenarios
      ? readEachScenario(keys, keys.scenarios, reading)
      : readStudy(keys, reading);
  const { subject } = variants[0]!;
  if (isBalance && !keys.sides && !keys.scenarios)
    throw new InputError('balance judges a fight, which has "sides"', { file: source.file });

  const written = Object.fromEntries(Object.entries(keys).map(([name, entry]) => [name, toPlain(entry)]));
  if (dashboard) written.dashboard = dashboard;
  const swept = keys.scenarios ? axes.slice(1) : axes;
  if (keys.sweep || swept.length > 0) {
    written.sweep = Object.fromEntries(swept.map(({ key, points }) => [key, points.map(({ label }) => label)]));
  }
  const sim: Sim = {
    source,
    title: title || subject.maneuvers.map(({ name }) => name).join(", "),
    about,
    seed,
    isBalance,
    playbook,
    readings: readReadings(keys, variants),
    sampling: readSampling(keys, isBalance ? BALANCE_TRIALS : undefined),
    variants,
    axes,
    scenarioNames,
    charts,
    expect,
    tolerances: readTolerances(keys.tolerance),
    tune: { goal, verdicts: goals.filter((each) => "verdict" in each), parameters: tune.parameters },
    written: Object.keys(flagged).length > 0 ? { ...written, set: flagged } : written,
  };
  library.sims.set(source, sim);
  return sim;
}

function isBalanced({ balance, scenarios }: Keys): boolean {
  return balance ? readField(balance, SIM_KEYS.balance)! : scenarios !== undefined;
}

type Design = Pick<Sim, "variants" | "axes" | "scenarioNames"> & { flagged: Record<string, unknown> };

function readStudy(keys: Keys, reading: Reading): Design {
  const includes = readIncludes(keys, reading.source);
  const readWith = (more?: Includes) => {
    const base = readBase(keys, includes, reading, more);
    return { base, ...readSweep(keys, base, reading.settingFlags) };
  };
  const { base, axes, flagged } = readWith();
  const variants = readVariants(keys.variants, base, reading.source, (more) => {
    refuseOtherGames(more, base.subject.game.ruleset.id, reading.library);
    if (!changesGame(more)) return base;
    const other = readWith(more);
    return { ...other.base, axes: other.axes };
  });
  refuseClashes(axes, variants);
  const design = { variants: [base, ...variants], axes, flagged };
  return { ...design, variants: withMatch(keys.match, design, isBalanced(keys)) };
}

function readEachScenario(keys: Keys, entry: Entry, reading: Reading): Design {
  const { library, source, playbook } = reading;
  const includes = readIncludes(keys, source);
  const all = readScenarios(keys, entry, () => library.usualScenarios(rulesetOf(keys, includes, library), includes));
  const pick = reading.settingFlags.findLast(isScenarioFlag);
  const scenarios = pick || isBalanced(keys) ? pickedBy(pick, all) : all.slice(0, 1);
  if (scenarios.length > 1 && !isBalanced(keys))
    throw new InputError(
      `a fight is played one scenario at a time; pick one, as with --set ${SCENARIO}=${all[0]!.name}`,
      entry.origin,
    );
  const settingFlags = reading.settingFlags.filter((each) => !isScenarioFlag(each));
  const playsFor = (name: string) => playbook?.filter(({ scenario }) => !scenario || findName(scenario, [name]));
  const studies = scenarios.map((each) =>
    readStudy(each.keys, { ...reading, settingFlags, playbook: playsFor(each.name) }),
  );
  return {
    ...joinScenarios(scenarios, studies),
    scenarioNames: all.map(({ name }) => name),
    flagged: { ...studies[0]!.flagged, ...(pick && { [SCENARIO]: pick.value }) },
  };
}

/** Works the flags into the base's settings, or into the sweep where they give several values. */
function readSweep(keys: Keys, { subject, settings }: Variant, settingFlags: Override[]): Omit<Design, "variants"> {
  let axes = keys.sweep ? readAxes(keys.sweep, subject, settingFlags.length === 0) : [];
  const flagged: Record<string, unknown> = {};
  for (const override of settingFlags) {
    const entry = entryOf(override);
    const key = withRulesPrefix(override.key.replace(/^(sweep|sides)\./i, ""), subject);
    const takesList =
      subject.schema.field(findKey(subject.schema.root, key, entry.origin).key)?.readEntry !== undefined;
    if (isSeveral(entry, takesList) || /^sweep\./i.test(override.key)) {
      const axis = readAxis(key, entry, subject);
      axes = axes.some((each) => each.key === axis.key)
        ? axes.map((each) => (each.key === axis.key ? axis : each))
        : [...axes, axis];
    } else {
      const read = subject.read(key, entry);
      for (const [name, setting] of read.settings) settings.set(name, setting);
      axes = axes.filter((axis) => axis.key !== read.key && !read.settings.has(axis.key));
      flagged[read.key] = toPlain(entry);
    }
  }
  return { axes, flagged };
}

/** The same maneuvers in several rulesets, each of which becomes a variant. */
function readGames(keys: Keys, games: Entry, reading: Reading): Design {
  const { library } = reading;
  const [given] = reading.settingFlags;
  const stray = [
    ...namesIn({ ...TRIAL_KEYS, ...FIGHT_KEYS, ...INCLUDE_KEYS }),
    "sides",
    "scenarios",
    "match",
    "playbook",
    "ruleset",
    "variants",
    "base_label",
    "sweep",
    "metrics",
  ] as const;
  for (const key of stray)
    if (keys[key])
      throw new InputError('this does not go with "games", where each game has its own keys', keys[key].origin);
  if (given)
    throw new UnknownKey(`name the game too, as in games.${library.ids[0]}.${given.key}`, { file: given.flag });

  const variants = Object.entries(knownKeys(games, library.ids)).map(([id, entry]) => {
    const { origin } = entry!;
    const own = { maneuvers: keys.maneuvers, ...entriesIn(entry, GAME_KEYS), ruleset: { value: id, origin } };
    const base = readBase(own, readIncludes(own, reading.source), { ...reading, origin });
    const { metrics: _, ...changes } = (toPlain(entry!) ?? {}) as Variant["changes"];
    return { ...base, name: id, label: base.subject.game.ruleset.name, changes };
  });
  if (variants.length === 0) throw new InputError(`expected some of ${library.ids.join(", ")}`, games.origin);
  return { variants, axes: [], flagged: {} };
}

/** `more` is what a variant adds to the game. */
function readBase(keys: Keys, includes: Includes, reading: Reading, more?: Includes): Variant {
  const id = rulesetOf(keys, includes, reading.library);
  refuseOtherGames(includes, id, reading.library);
  const { game, notes } = reading.library.gameWith(id, more ? joinIncludes(includes, more) : includes);
  const subject = readSubject(keys, game, reading);
  if (keys.scenarios && subject instanceof FightSubject)
    subject.scenario = {
      written: [...includes.houseRules, ...(more?.houseRules ?? [])].flatMap(({ keys: { maneuvers } }) =>
        maneuvers?.value instanceof Map ? [...maneuvers.value.keys()] : [],
      ),
    };
  const own = subject instanceof FightSubject ? subject.settings : [];
  const settings = (keys.sides ? namesIn(FIGHT_KEYS) : namesIn(TRIAL_KEYS)).flatMap((key) =>
    keys[key] ? [...subject.read(key, keys[key]).settings] : [],
  );
  return {
    name: BASE,
    label: valuesIn(keys, SIM_KEYS).base_label ?? BASE,
    subject,
    settings: new Map([...settingsOf(includes.houseRules, subject), ...own, ...settings]),
    changed: new Map(),
    changes: {},
    houseRules: includes.houseRules,
    notes,
  };
}

function readSubject(keys: Keys, game: Game, { origin, claims, playbook }: Reading): Subject {
  const { sides, maneuvers } = keys;
  const ids = sides ? [] : game.ruleset.maneuvers.map(({ id }) => id);
  const metrics = withClaimedMetrics(readOwnMetrics(keys.metrics), claims, ids);
  if (sides) {
    const stray = maneuvers ?? keys.actor ?? keys.target;
    if (stray)
      throw new InputError('a fight has "sides" in place of this key; give its creatures a tactic', stray.origin);
    return new FightSubject(game, sides, metrics, isBalanced(keys), playbook);
  }
  const stray = keys.encounters ?? keys.rest_every ?? keys.judge ?? keys.playbook;
  if (stray) throw new InputError('this key belongs to a fight, which has "sides"', stray.origin);
  if (!maneuvers)
    throw new InputError(
      '"maneuvers" is missing; write, say, maneuvers: [attack, disarm], or "sides" for a fight',
      origin,
    );
  return trialSubject(game, maneuvers, metrics);
}

/** Where neither the sim nor its house rules name one: the first ruleset that has the most of the maneuvers. */
function rulesetOf({ ruleset, maneuvers }: Keys, includes: Includes, library: Library): string {
  const named =
    ruleset && !namesGameFile(ruleset)
      ? readRuleset(ruleset, library, includes.game?.id)
      : rulesetNamedBy(includes, library);
  if (named) return named;
  const wanted = maneuvers ? itemsOf(maneuvers).map(({ value }) => looseName(String(value))) : [];
  const counts = library.rulesets.map((each) => each.maneuvers.filter(({ id }) => wanted.includes(id)).length);
  return library.ids[counts.indexOf(Math.max(...counts))]!;
}
