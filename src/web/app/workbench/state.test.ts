import { expect, test } from "vitest";
import { pack } from "../../packing.ts";
import { benchLink, readLink } from "./state.ts";

const STATE = {
  file: "sims/sap.yaml",
  text: "maneuvers: [sap]\nactor: Zoë\n",
  files: { "sims/foes.yaml": { text: "Zoë: { level: 3 }" } },
  sets: [["rules.sap.to_hit", "-2"]],
  metric: "hit",
  along: "",
  heldAt: { "target.con": "9" },
};

test("a link holds the whole state", () => {
  expect(readLink(benchLink(STATE).replace("#/workbench/", ""))).toEqual(STATE);
});

test("punctuation after a link is passed over", () => {
  expect(readLink(`${benchLink(STATE).replace("#/workbench/", "")}).`)).toEqual(STATE);
});

test.each([
  ["wrapped", (packed) => packed.replace(/.{72}/g, "$&\r\n ")],
  ["given places to break", (packed) => packed.replace(/.{20}/g, "$&\u200B")],
  ["escaped as Markdown", (packed) => packed.replace(/[_-]/g, "\\$&")],
  ...["_", "__", "___", "____", " is what I mean"].map((end) => [`followed by "${end}"`, (packed) => packed + end]),
])("a link that was %s opens", (_, mangled) => {
  expect(readLink(mangled(benchLink(STATE).replace("#/workbench/", "")))).toEqual(STATE);
});

test("a link of format 1 opens", () => {
  expect(
    readLink(
      "LY3NDcIwDIVXiXwORcCJ3FiDUqGouG2kJEaxW4GqTsQYLIarcrPfz_dm6KgkL-AOFroQERxwSLxn_6zePkWwIPhSH5LPOE5Y2Jla3eaWfStUnLnS93PLGlz7DG7eCB0hbwhV_ow16sxsIk4YnTmZBZbFAqNor66hjEqo1m2h-xBEobsjNI2FhFJCq4hN9ZFyr5-eA8bHReE64kuPUrWU1Tkr-Qc",
    ),
  ).toEqual(STATE);
});

test.each([
  ["no base 64", "!!!", "damaged"],
  ["no deflated data", "AAAA", "damaged"],
  ["a list", pack([1]), "damaged"],
  ["a newer format", pack({ ...STATE, format: 2 }), "newer Quintain"],
  ["a text that is none", pack({ ...STATE, format: 1, text: { length: 1 } }), "damaged"],
  ["a change that is no pair", pack({ ...STATE, format: 1, sets: [["a"]] }), "damaged"],
  ["a file with nothing in it", pack({ ...STATE, format: 1, files: { a: null } }), "damaged"],
  ["a file whose text is none", pack({ ...STATE, format: 1, files: { a: { text: 5, sheets: [] } } }), "damaged"],
  ["a small text that unpacks to a huge one", pack({ ...STATE, format: 1, text: " ".repeat(11e6) }), "more than"],
])("a link with %s is refused", (_, packed, reason) => {
  expect(() => readLink(packed)).toThrow(reason);
});
