import { describe, expect, test } from "vitest";
import { inFolder, start } from "../testing/command-line.ts";

const quintain = (...args) => inFolder(".", ...args);
const set = (...assignments) => assignments.flatMap((each) => ["--set", each]);

describe("dice", () => {
  test("gives a distribution as JSON, after -- for a leading minus", async () => {
    const { stdout } = await quintain("dice", "--json", "--", "-1+2d2");
    expect(JSON.parse(stdout)).toEqual({
      mean: 2,
      sd: expect.closeTo(Math.sqrt(0.5), 12),
      min: 1,
      max: 3,
      distribution: [0.25, 0.5, 0.25].map((probability, i) => ({ value: i + 1, probability })),
    });
  });

  test("sets several side by side, with at-least odds and any tail that was cut", async () => {
    const { stdout } = await quintain("dice", "2d6", "1d12", "1d6!");
    expect(stdout).toMatch(/^ +7 +16.67% +█+ +58.33% +8.33% +█+ +50.00% +2.78% +█+ +16.67%$/m);
    expect(stdout).toMatch(/1d6! .*tail/);
  });
});

describe("rules", () => {
  test("lists maneuvers, parameters, rulings and creatures", async () => {
    const { stdout } = await quintain("rules", "collective");
    for (const word of ["shield-bash", "sap_multiplier", "†", "town-guard"]) expect(stdout).toContain(word);
  });

  test("shows one maneuver, however its name is typed", async () => {
    const { stdout } = await quintain("rules", "collective", "Shield", "Bash");
    expect(stdout).toContain("ac_lost");
    expect(stdout).not.toContain("sap_multiplier");
  });
});

test("explain gives the numbers needed, tells trials, and says why a zero is a zero", async () => {
  const flags = set("ruleset=collective", "maneuvers=sap,shield-bash", "actor.weapon=sap", "target.con=14");
  const { status, stdout } = await quintain("explain", ...flags, "--trials", "2");
  expect(status).toBe(0);
  expect(stdout).toContain("needs 14 or more on d20 (35.0%)");
  expect(stdout).toContain("the best blow is 10, and Con is 14");
  expect(stdout.match(/to hit: d20 rolls \d+, needs 14 or more/g)).toHaveLength(2);
  expect(stdout).toContain("Not allowed: needs a shield");
});

test("help is no error", async () => {
  expect(await start(["--help"]).finished).toMatchObject({ status: 0, stdout: expect.stringContaining("explain") });
});

test.each([
  [["rnu"], /Did you mean run/],
  [["run", "--trails", "5"], /--trials/],
  [["run", "--method", "exakt"], /--method: .*"exact"/],
  [["run", "--workers", "0"], /--workers: .*from 1/],
  [["run", "nowhere.yaml"], /nowhere.yaml: there is no such file/],
  [["dice", "2d"], /cannot read the dice/],
  [["dice", "2d6", "+", "3"], /put quotes.*"2d6 \+ 3"/],
  [["rules", "disram"], /Did you mean "disarm"/],
])("%j exits 2 with advice and no stack trace", async (args, advice) => {
  const { status, stdout, stderr } = await start(args).finished;
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(advice);
  expect(stderr).not.toMatch(/^\s+at /m);
});
