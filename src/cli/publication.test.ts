import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../testing/command-line.ts";
import { Publication } from "./publication.ts";

test("a study with more rows than the dashboard can hold is refused before any work, unless there is no dashboard", () => {
  const metrics = Object.fromEntries(Array.from({ length: 100 }, (_, metric) => [`m${metric}`, {}]));
  const plan = { sim: { source: { file: "huge.yaml" } }, units: new Array(15_001).fill({ metrics }) };
  const options = { out: join(folderWith(), "out") };
  expect(() => new Publication({ formats: ["csv", "html"], options }, [plan])).toThrow(
    /huge.yaml: this makes 1,500,100 rows.*--format csv,json/,
  );
  expect(existsSync(options.out)).toBe(false);
  expect(() => new Publication({ formats: ["csv", "json"], options }, [plan])).not.toThrow();
});
