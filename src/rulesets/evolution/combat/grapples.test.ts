import { describe, expect, test } from "vitest";
import { duel, inRound, OPPORTUNIST, once, play } from "../../../testing/evolution.ts";

const BREAKER = { tactic: ["break-grapple"] };

describe("grab on", () => {
  test("enters the target's square, and attacks it as Vulnerable", () => {
    const fight = duel(once("grab-on", "attack"), { evasion: 5 }, { rounds: 2 });
    expect([fight.at("ann"), fight.needs("accuracy")]).toEqual([[11, 4], [2]]);
  });
  test("goes where the target goes", () => {
    const fight = play({
      red: { ann: once("grab-on"), bob: { at: [8, 4] } },
      blue: { xan: { tactic: ["walk-away"] } },
    });
    expect([fight.at("ann")[0], fight.apart("ann", "xan")]).toEqual([16, 0]);
  });
  test("ends when the holder drops", () => {
    const fight = play({ red: { ann: { ...once("grab-on"), hp: 7 }, bob: {} }, blue: { xan: { tactic: ["attack"] } } });
    expect([fight.fate("ann"), fight.sign("xan", "held")]).toEqual(["dead", false]);
  });
});

describe("lift", () => {
  test("carries the target, at 5 − ⌊5 / 2⌋ m", () => {
    const blue = { xan: { weight_class: 5, tactic: ["walk-away"] }, yul: { at: [14, 4] } };
    const fight = play({ red: { ann: once("lift", "walk-away") }, blue });
    expect([fight.at("ann")[0], fight.apart("ann", "xan"), fight.did("xan")]).toEqual([7, 0, []]);
  });
  test("throws it 6 m on a later turn, to land Prone", () => {
    const fight = duel(once("lift", "throw"), { speed: 30 }, { rounds: 2 });
    expect(fight.did("ann")).toEqual(["1 lift", "2 throw"]);
    expect([fight.apart("ann", "xan"), fight.sign("xan", "prone"), fight.sign("xan", "held")]).toEqual([
      6,
      true,
      false,
    ]);
  });
});

describe("pin down", () => {
  test("leaves both Prone, with no Shift", () => {
    const fight = duel(once("pin-down", "walk-away", "covering-fire"), { tactic: ["disengage"] }, { rounds: 2 });
    expect([fight.sign("ann", "prone"), fight.sign("xan", "prone")]).toEqual([true, true]);
    expect([fight.did("ann"), fight.did("xan")]).toEqual([["1 pin-down"], []]);
  });
  test("leaves the actor up if the target was Prone", () => {
    const fight = play({ red: { ann: once("trip"), bob: once("pin-down") }, blue: { xan: {} } });
    expect([fight.sign("xan", "pinned"), fight.sign("bob", "prone")]).toEqual([true, false]);
  });
  test("strikes in the End Phase, after the Standard action", () => {
    const fight = duel(once("pin-down", "pin-strike", "attack"), {}, { rounds: 2 });
    expect(fight.did("ann")).toEqual(["1 pin-down", "1 pin-strike", "2 attack", "2 pin-strike"]);
    expect(fight.lost("xan")).toBe(3 + 7 + 3);
  });
  test("secures in the Start Phase, with the turn's one Swift action", () =>
    expect(
      duel(once("pin-down", "attack", "pin-strike", "secure"), {}, { rounds: 2 })
        .did("ann")
        .slice(2),
    ).toEqual(["2 secure", "2 attack"]));
  test("secured, has +3 on the next check only", () => {
    const rolls = { "check to break free": 8, "holder's check": 12 };
    const fight = duel(once("pin-down", inRound(2, "secure")), BREAKER, { rounds: 3 }, rolls);
    expect(fight.needs("holder's check")).toEqual([8, 5, 8]);
  });
  test.each([
    [true, false, "subdued"],
    [false, false, "standing"],
    [true, true, "standing"],
  ])("with rope %s, against Phasing %s, leaves it %s", (rope, phasing, fate) =>
    expect(duel({ ...once("pin-down", "tie-up"), rope }, { phasing }).fate("xan")).toBe(fate),
  );
});

describe("a group", () => {
  const pair = { ann: once("grab-on"), bob: once("grab-on") };
  test("joins with no accuracy roll and no attack of opportunity, but with a check", () => {
    const fight = play({ red: pair, blue: { xan: OPPORTUNIST }, rules: { "core.interrupts": 2 } });
    expect([fight.lost("ann"), fight.lost("bob")]).toEqual([3, 0]);
    expect([fight.needs("maneuver's accuracy").length, fight.needs("opposed check").length]).toEqual([1, 2]);
  });
  test("rolls as usual, if the held are ruled not to be grappling", () => {
    const fight = play({ red: pair, blue: { xan: {} }, rules: { "grapple.held_is_grappling": false } });
    expect(fight.needs("maneuver's accuracy")).toHaveLength(2);
  });
  test.each([
    ["small", 5],
    ["medium", 4],
    ["large", 2],
    ["huge", 1],
  ])("of five %s creatures has room for %i", (size, room) => {
    const squares = [3, 4, 5].flatMap((y) => [10, 12].map((x) => [x, y])).slice(1);
    const red = Object.fromEntries(squares.map((at, n) => [`mob${n}`, { ...once("grab-on"), size, at }]));
    expect(play({ red, blue: { xan: {} } }).order).toHaveLength(room);
  });
  test.each([
    [[7, 7], false],
    [[7, 8], true],
    [[8, 7], true],
  ])("that rolls %j against an 8 holds on: %s", (rolls, holds) => {
    const fight = play({ red: pair, blue: { xan: BREAKER } }, { "check to break free": 8, "holder's check": rolls });
    expect([fight.sign("xan", "held"), fight.sign("ann", "holding"), fight.sign("bob", "holding")]).toEqual([
      holds,
      holds,
      holds,
    ]);
    expect(fight.apart("ann", "bob") === 0).toBe(holds);
  });
});

test.each(["grab-on", "lift", "pin-down"])("Phasing always escapes %s", (grapple) =>
  expect(duel(once(grapple), { ...BREAKER, phasing: true }, {}, { "holder's check": 12 }).sign("xan", "held")).toBe(
    false,
  ),
);

test("a pinned creature cannot lasso its way out of the pin", () => {
  const red = { ann: once("pin-down"), bob: { at: [17, 4], weight_class: 9 } };
  const fight = play({ red, blue: { xan: { rope: true, tactic: [{ do: "lasso", target: "bob" }] } } });
  expect(fight.sign("xan", "pinned")).toBe(true);
});

test("a pin holds when the actor lets go of another foe to make it", () => {
  const ann = { tactic: [inRound(1, "grab-on", { target: "xan" }), inRound(2, "pin-down", { target: "yul" })] };
  const fight = play({ red: { ann }, blue: { xan: {}, yul: { at: [12, 4] } }, rounds: 2 });
  expect(fight.sign("yul", "pinned")).toBe(true);
});
