import { describe, expect, test } from "vitest";
import { interpreting } from "../testing/linking.ts";
import { Conditions } from "./conditions.ts";
import { declareDurations } from "./durations.ts";

const [DAZED, MARKED, BRACED, POISED, FRESH, KNEELING, SHAKEN] = [1, 2, 4, 8, 16, 32, 64];

const declare = () =>
  declareDurations({
    dazed: { until: { ticksIn: "clock.left" }, status: DAZED, clears: { penalty: 0 } },
    marked: { until: { turnOf: "markedBy" }, status: MARKED },
    braced: { until: "its next turn", status: BRACED },
    poised: { until: { turnEndsWithout: FRESH }, status: POISED, onEnd: (bearer) => (bearer.status &= ~KNEELING) },
    shaken: { until: "the round ends", status: SHAKEN },
  });

const creature = (status, more = {}) => ({ index: 0, status, markedBy: -1, penalty: 0, clock: { left: 0 }, ...more });

describe.each([
  ["generated", async () => declare()],
  ["interpreted", () => interpreting(declare)],
])("%s", (_, made) => {
  test("ticks run down a built-in condition and a designer's together", async () => {
    const durations = await made();
    const conditions = new Conditions(1, { bits: 0 });
    conditions.give(0, 1, 4, 1, 1);
    const bearer = creature(DAZED | SHAKEN, { penalty: 2, clock: { left: 3 }, extras: { conditions } });
    durations.elapse([creature(0), bearer], 2);
    expect([bearer.status, bearer.penalty, bearer.clock.left]).toEqual([DAZED | SHAKEN, 2, 1]);
    durations.elapse([creature(0), bearer], 1);
    expect([bearer.status, bearer.penalty, bearer.clock.left, conditions.present]).toEqual([SHAKEN, 0, 0, 1]);
    durations.elapse([creature(0), bearer], 5);
    expect([bearer.clock.left, conditions.present]).toEqual([0, 0]);
    durations.endRound([creature(0), bearer]);
    expect(bearer.status).toBe(0);
  });

  test("a turn's start ends only what hangs on that creature", async () => {
    const durations = await made();
    const bearer = creature(MARKED | BRACED, { markedBy: 2 });
    const after = (actor) => {
      durations.startTurn([creature(0), bearer], actor);
      return [bearer.status, bearer.markedBy];
    };
    expect([1, 2, 0].map(after)).toEqual([
      [MARKED | BRACED, 2],
      [BRACED, -1],
      [0, -1],
    ]);
  });

  test("a fresh one outlasts one turn's end, and what comes of its end needs it to have been there", async () => {
    const durations = await made();
    const after = (bearer) => {
      durations.endTurn(bearer);
      return bearer.status;
    };
    const bearer = creature(POISED | FRESH | KNEELING);
    expect([bearer, bearer, creature(KNEELING)].map(after)).toEqual([POISED | KNEELING, 0, KNEELING]);
  });

  test("one that is ended early leaves no time on its clock", async () => {
    const bearer = creature(DAZED | BRACED, { penalty: 2, clock: { left: 3 } });
    (await made()).end.dazed(bearer);
    expect(bearer).toEqual(creature(BRACED));
  });
});
