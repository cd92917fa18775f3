import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../../node/package-paths.ts";
import { Library } from "../../study/library.ts";
import { library, plan } from "../../testing/sims.ts";
import { houseRuleSchema, simSchema } from "./json-schema.ts";

const ajv = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } });
const schema = simSchema(library);
const [checkSim, checkHouseRule] = [schema, houseRuleSchema(library)].map((each) => ajv.compile(each));

/** The paths of the values that are flagged. */
function faultsOf(check, text) {
  return check(parse(text, { merge: true })) ? [] : check.errors.map(({ instancePath }) => instancePath);
}

const TRIAL = "ruleset: collective\nmaneuvers: [sap]\n";
const FIGHT = "ruleset: collective\nsides:\n  ogres: [ogre]\n  heroes: ";
const sims = readdirSync(packagePath("sims")).filter((name) => name.endsWith(".yaml"));

test.each(sims)("sims/%s is valid, with or without its ruleset", (name) => {
  const text = readFileSync(packagePath(`sims/${name}`), "utf8");
  expect(faultsOf(checkSim, text)).toEqual([]);
  expect(faultsOf(checkSim, text.replace(/^ruleset:.*/m, ""))).toEqual([]);
});

test.each([
  `${TRIAL}actor: { level: "=target.level + 1", con: "12", str: 18/76, hp: 4d8+1, attacks: 1.5, size: large }`,
  `${TRIAL}actor: Thief\ntarget: "=actor"\nsituation: { behind: yes }\ntrials: 10,000`,
  `${TRIAL}actor: { weapon: { damage: 3 }, weapon.plus: 1, routine: [1d4, 1d8] }\nrules:`,
  `${TRIAL}rules: { sap: { to_hit: -2 }, sap.sap_multiplier: 2.5 }`,
  `${TRIAL}sweep: { target.con: [3, 8..10], target: [goblin, { use: ogre, hp: 30 }], actor: { level: 1..3 } }`,
  `${TRIAL}variants: { a: { sap.to_hit: 0, actor: { str: 18 } }, b: }`,
  `${FIGHT}{ creatures: [{ id: ann, tactic: [{ do: disarm, aim: shield, if: true }] }], rules: { sap.to_hit: 0 } }`,
  `${FIGHT}{ use: fighter, tactic: "charge, attack", reactions: }\nsituation: { first: heroes }`,
  "Title: Mine\nruleset: Collective\nManeuvers: [sap]",
  `${FIGHT}fighter\nsweep: { heroes.tactic: [[attack], [kick, attack]], ogres: { count: 1..2 } }`,
])("what the program accepts is not flagged: %j", (text) => {
  plan(text);
  expect(faultsOf(checkSim, text)).toEqual([]);
});

test.each([
  "ruleset: collective\nmaneuvers: [headbutt]\nactor: { use: owlbear, class: bard, weapon: flail, luck: 3 }",
  `${TRIAL}house_rules: a.yaml\nroster: [a.csv, b.yaml]\nweapons: { flail: { damage: 1d6+1 } }\nclasses: { bard: {} }`,
  `${TRIAL}house_rules: { title: Mine, rules: { sap.to_hit: 0, headbutt.bonus: 2 } }`,
  `${TRIAL}roster: { file: a.csv, map: { hp: Vigor } }\nweapons: [a.csv, { file: b.csv, map: { damage: Dice } }]`,
  `${TRIAL}variants: { a: a.yaml, b: { house_rules: [a.yaml, b.yaml] } }`,
  `${TRIAL}tune: { goal: knocked_out = 0.3, parameters: [sap.to_hit] }`,
  `${TRIAL}tune: { goal: [a, b], parameters: { sap.to_hit: -8..0, sap.sap_multiplier: [2, 3], sap.real_divisor: } }`,
])("the designer's own names and files are not flagged: %j", (text) => {
  expect(faultsOf(checkSim, text)).toEqual([]);
});

test.each([
  [`${TRIAL}trails: 100`, ""],
  ["ruleset: colective", "/ruleset"],
  [`${TRIAL}trials: 0`, "/trials"],
  [`${TRIAL}actor: { level: 101 }`, "/actor/level"],
  [`${TRIAL}actor: { level: high }`, "/actor/level"],
  [`${TRIAL}target: { ac: 4.5 }`, "/target/ac"],
  [`${TRIAL}rules: { sap.real_divisor: 0 }`, "/rules/sap.real_divisor"],
  [`${TRIAL}rules: { sap: { real_divisor: 0 } }`, "/rules/sap/real_divisor"],
  [`${TRIAL}sweep: { target.con: [8, 800] }`, "/sweep/target.con/1"],
  [`${TRIAL}variants: { a: { sap.real_divisor: 0 } }`, "/variants/a/sap.real_divisor"],
  [`${FIGHT}[{ count: 101 }]`, "/sides/heroes/0/count"],
  [`${FIGHT}[{ tactic: [{ if: armed }] }]`, "/sides/heroes/0/tactic/0"],
  ["ruleset: evolution\nmaneuvers: trip\nactor: { tier: 5 }", "/actor/tier"],
  ["maneuvers: attack\ngames: { evolution: { actor: { tier: 5 } } }", "/games/evolution/actor/tier"],
  ["maneuvers: attack\nactor: { hp: 0 }", "/actor/hp"],
  [`${TRIAL}tune: { gaol: hit > 0.5 }`, "/tune"],
  [`${TRIAL}metrics: { twice: { valeu: 2 * damage } }`, "/metrics/twice"],
  [`${TRIAL}expect: [{ that: hit > 0.5, were: target.ac > 3 }]`, "/expect/0"],
  ["scenarios: { duel: { sides: { a: [ogre], b: [ogre] }, mach: b.hp } }", "/scenarios/duel"],
  [`${TRIAL}house_rules: { maneuvers: { jab: { steps: [attack], porpose: damage } } }`, "/house_rules/maneuvers/jab"],
  [`${TRIAL}house_rules: { stats: { grit: { default: 1, max: many } } }`, "/house_rules/stats/grit/max"],
])("%j is flagged at %j, as the program refuses it", (text, path) => {
  expect(() => plan(text)).toThrow();
  expect(faultsOf(checkSim, text)).toContain(path);
});

describe("a house-rule file", () => {
  test("holds rules, entries and other house rules", () => {
    const text = "title: Mine\nruleset: collective\nhouse_rules: [a.yaml]\nroster: { imp: { use: goblin, hp: 2 } }";
    expect(faultsOf(checkHouseRule, text)).toEqual([]);
  });

  test.each(["sims/house-rules", "data/d20/options"])("is valid as those in %s are", (folder) => {
    const texts = readdirSync(packagePath(folder)).map((name) =>
      readFileSync(packagePath(`${folder}/${name}`), "utf8"),
    );
    expect(texts.length).toBeGreaterThan(0);
    expect(texts.flatMap((text) => faultsOf(checkHouseRule, text))).toEqual([]);
  });

  test.each([
    ["trials: 100", ""],
    ["ruleset: collective\nrules: { sap.real_divisor: 0 }", "/rules/sap.real_divisor"],
    ["ruleset: collective\nweapons: { flail: { plus: 99 } }", "/weapons/flail/plus"],
  ])("%j is flagged at %j", (text, path) => {
    expect(faultsOf(checkHouseRule, text)).toContain(path);
  });
});

describe("an editor is offered", () => {
  /** Every schema that can apply at a path, whatever the conditions. A number steps into a list. */
  function schemasAt(root, path) {
    const spread = (each) =>
      each?.$ref
        ? spread(root.definitions[each.$ref.split("/").at(-1)])
        : each
          ? [each, ...[each.allOf, each.anyOf, each.then, each.else].flat().flatMap(spread)]
          : [];
    const step = (each, key) => (key === 0 ? each.items : (each.properties?.[key] ?? each.additionalProperties));
    return path.reduce((all, key) => all.flatMap((each) => spread(step(each, key))), spread(root));
  }
  const offers = (root, path) =>
    schemasAt(root, path).flatMap((each) => [each.const, ...(each.enum ?? []), ...Object.keys(each.properties ?? {})]);

  test.each([
    [
      ["maneuvers", 0],
      ["sap", "trip"],
    ],
    [["actor"], ["thief", "thac0", "tier", "use", "weapon.damage"]],
    [
      ["target", "weapon"],
      ["dagger", "plus"],
    ],
    [["actor", "armor"], ["chain"]],
    [["situation"], ["behind", "max_rounds"]],
    [["rules"], ["sap", "sap.to_hit"]],
    [["sweep"], ["target.con", "rules.sap.to_hit", "encounters"]],
    [
      ["variants", "mine"],
      ["sap.to_hit", "actor.str", "house_rules"],
    ],
    [
      ["sides", "heroes", 0, "tactic", 0],
      ["charge", "do", "aim"],
    ],
    [["judge", "goal"], ["capture"]],
    [["scenarios", "duel", "match"], ["score"]],
    [["house_rules", "maneuvers", "jab", "habit"], ["last"]],
    [["tune", "parameters", 0], ["sap.to_hit"]],
  ])("at %j: %j", (path, wanted) => {
    expect(offers(schema, path)).toEqual(expect.arrayContaining(wanted));
  });

  test("a field's default and range, and word of a ruling", () => {
    expect(schemasAt(schema, ["actor", "level"])[0]).toMatchObject({ default: 1, minimum: 0, maximum: 100 });
    expect(schemasAt(schema, ["actor", "thac0"])[0]).not.toHaveProperty("default");
    expect(schemasAt(schema, ["rules", "core.targeting"])[0].description).toMatch(/Default: weakest\. A ruling/);
  });

  test("whatever rulesets the library has", () => {
    const files = Object.entries(library.files).map(([path, text]) => [path.replace("evolution/", "third/"), text]);
    const third = { ...library.game("evolution").ruleset, id: "third" };
    const other = simSchema(new Library(Object.fromEntries(files), [third]));
    expect(offers(other, ["ruleset"]).filter(Boolean)).toEqual(["third"]);
    expect(offers(other, ["actor"])).toContain("tier");
    expect(offers(other, ["actor"])).not.toContain("thac0");
  });
});
