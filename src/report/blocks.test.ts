import { expect, test } from "vitest";
import { escapeMarkdown, toMarkdown } from "./blocks.ts";

test.each([
  ["<img src=x onerror=alert(1)>", "\\<img src=x onerror=alert(1)\\>"],
  ["[a](b) *c* _d_ `e`", "\\[a\\](b) \\*c\\* \\_d\\_ \\`e\\`"],
  ["# one\n- two", "\\# one - two"],
  ["@team", "@\u2060team"],
  ["knocked_out at −2", "knocked_out at −2"],
])("%j stays text in Markdown", (name, escaped) => {
  expect(escapeMarkdown(name)).toBe(escaped);
});

test("a name cannot break out of its cell", () => {
  expect(
    toMarkdown([
      {
        table: [
          ["who", "hp"],
          ["a|b", "3"],
        ],
        firstFigure: 1,
      },
    ]),
  ).toBe("| who | hp |\n| --- | --: |\n| a\\|b | 3 |");
});
