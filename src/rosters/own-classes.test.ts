import { expect, test } from "vitest";
import { gameOf } from "../testing/rosters.ts";

const classesOf = (file, text) => gameOf([["classes", file, text]]);

test.each([
  [
    "c.yaml",
    "classes:\n  Ranger: { thac0: 21 - level, hit_die: 10, save: { 1: 16, 3: 15 }, attacks: { 1: 1, 3: 3/2 } }",
  ],
  ["c.yaml", "Ranger: { Attack Bonus: level - 1, Hit Die: d10, Save: { 1-2: 16, 3+: 15 }, attacks: { 1: 1, 3: 1.5 } }"],
  [
    "c.csv",
    "Class,Level,THAC0,Saving Throw,Attacks,Hit Die\nRanger,1,20,16,1,d10\nRanger,2,19,16,1,10\nranger,3,18,15,3/2,1d10",
  ],
  ["c.csv", "Rangers\nClass;Level;Attack bonus;Save;Attacks;Hit Die\nRanger;1;+0;16;1;d10\n;2;+1\n;3;+2;15;1,5"],
])("%s gives a class (%#)", async (file, text) => {
  const { stats } = await classesOf(file, text);
  const at = (level) => stats({ class: "ranger", level }, "thac0 save attacks hp");
  expect([at(2), at(3)]).toEqual(["19 16 1 11", "18 15 1.5 16"]);
});

test("a class builds on the one that it replaces, and a roster can have it", async () => {
  const { stats } = await gameOf([
    ["roster", "r.csv", "Name,Class,Level\nA,Fighter,2"],
    ["classes", "c.yaml", "Warrior: { use: warrior, hit die: 12 }\nfighter: { use: warrior, attack bonus: level }"],
  ]);
  // The knight has 7 dice of 6.5, and 2 more on each for Con 14.
  expect(stats("knight", "thac0 hp")).toBe("14 59");
  expect(stats("A", "class thac0 hp")).toBe("fighter 18 13");
});

const HEAD = "Class,Level,THAC0,Save,Hit Die";

test.each([
  ["c.csv", `${HEAD}\nA,1,20,16,8\nA,1,19,16,8`, /row 3, column B \(Level\): A has level 1 already at c.csv: row 2/],
  ["c.csv", `${HEAD}\nA,1,20,16,8\nA,2,19,16,6`, /row 3, column E \(Hit Die\): a class has one hit_die/],
  ["c.csv", `${HEAD}\nA,3-Jan,20,16,8`, /row 2, column B \(Level\): this is a date/],
  ["c.csv", `${HEAD},Attacks\nA,1,20,16,8\nA,7,14,16,8,3/2`, /row 3, column F \(Attacks\): .*level 1 too/],
  ["c.csv", `${HEAD},BAB\nA,1,20,16,8,0\nA,2,19,16,8,2`, /row 3, column F \(BAB\): at level 2 this makes thac0 18/],
  ["c.csv", "Class,Level,THAC0\nA,1,20", /row 2: a class needs/],
  ["c.yaml", "a: { use: b }\nb: { use: a }", /circle: a → b → a/],
  ["c.yaml", "a: { use: warior }", /Did you mean "warrior"/],
  ["c.yaml", "a: { use: warrior, thac0: 20 - level / 2 }", /c.yaml:1: a.thac0: expected a whole number/],
])("a bad class table is refused (%#)", (file, text, complaint) =>
  expect(classesOf(file, text)).rejects.toThrow(complaint),
);
