import { expect, test } from "vitest";
import { verdictOn, verdictOnCapture } from "./verdict.ts";

/** Scores are in points. Unless told otherwise, it is used once to nine attacks, and gains nothing at every chance. */
function evidence({ plain = 50, gain = 5, forced = 0, used = 1, always = 1, error = 0, alone = {}, ...rest }) {
  const appraisal = (score) => ({ score: score / 100, error: error / 100, win: plain / 100, draws: 0, rounds: 4 });
  return {
    isExtra: false,
    plain: appraisal(plain),
    alone: { ...appraisal(plain + gain), uses: { attack: 9 }, ...alone },
    always: appraisal(plain + forced),
    uses: { alone: used, always, amongAll: used },
    worth: 0,
    ...rest,
  };
}

test.each([
  [{ gain: 0.99, worth: 1 }, "situational"],
  [{ gain: 0.99, worth: 0.99 }, "trap"],
  [{ gain: 1.01 }, "situational"],
  [{ gain: 0, used: 0, always: 0 }, "not judged"],
  [{ gain: 2.8, error: 1 }, "not judged"],
  [{ gain: 0, used: 0, forced: 1.01, error: 1 }, "not judged"],
  [{ gain: 0, used: 0, forced: 0.99, error: 1 }, "trap"],
  [{ gain: 2.9, error: 1 }, "situational"],
  [{ plain: 95.01, gain: 2 }, "too lopsided to judge"],
  [{ plain: 94.99, gain: 2 }, "situational"],
  [{ plain: 2, gain: 2.99 }, "too lopsided to judge"],
  [{ plain: 2, gain: 3.01 }, "situational"],
  [{ plain: 1, gain: 30 }, "dominant"],
  [{ gain: 30, alone: { rounds: 8 } }, "stalls the fight"],
  [{ alone: { rounds: 7.99 } }, "situational"],
  [{ alone: { draws: 0.1001 } }, "stalls the fight"],
  [{ alone: { draws: 0.0999 } }, "situational"],
  [{ gain: 25.01 }, "dominant"],
  [{ gain: 24.99 }, "situational"],
  [{ gain: 10.01, used: 9 }, "dominant"],
  [{ gain: 10.01, used: 8.9 }, "situational"],
  [{ gain: 9.99, used: 90 }, "situational"],
  [{ isExtra: true, gain: 40.01, forced: 40 }, "dominant"],
  [{ isExtra: true, gain: 39.99, forced: 39, used: 9 }, "always on"],
  [{ isExtra: true, gain: 8, forced: 6.01 }, "always on"],
  [{ isExtra: true, gain: 8, forced: 5.99 }, "situational"],
  [{ gain: 8, forced: 8 }, "situational"],
  [{ betterRival: "Bash" }, "overshadowed"],
  [{ gain: 30, betterRival: "Bash" }, "dominant"],
])("%j is %s", (given, verdict) => {
  expect(verdictOn(evidence(given))[0]).toBe(verdict);
});

test("a gain that the noise could hide is not called a trap", () => {
  expect(verdictOn(evidence({ gain: 0.5, error: 5 }))[0]).toBe("not judged");
});

test.each([
  [{ score: 0.0099, win: 0.5 }, "trap", /hardly ever/],
  [{ score: 0.0101, win: 0.5 }, "situational", /1% of the time/],
  [{ score: 0.03, win: 0.03 }, "situational", /3% of the time, which costs 47 points/],
  [{ score: 0.59, win: 0.5999 }, "situational", /gains 10.0 points/],
  [{ score: 0.6, win: 0.6001 }, "dominant", /10 points more than killing/],
])("a capture with %j is %s", (alone, verdict, reason) => {
  expect(verdictOnCapture(evidence({ alone }))).toEqual([verdict, expect.stringMatching(reason)]);
});
