import fc from "fast-check";
import { parse } from "yaml";

export const between = (min, max) => fc.integer({ min, max });
const weapon = fc.constant({ damage: "1d2" });

export const GAMES = {
  collective: {
    words: { extra: "V", reaction: "reaction", save: { bonus: 4 }, state: "stunned", rank: 0 },
    creature: { thac0: between(10, 18), attacks: fc.constantFrom(1, "3/2"), weapon },
    builtIn: ["bash", "called-shot", "disarm"],
    rules: { "bash.penalty": "damage + round" },
  },
  evolution: {
    words: { extra: "swift", reaction: "interrupt", save: { with: 2, dc: 7 }, state: "prone", rank: 1 },
    creature: {
      attack: fc.constant(10),
      defense: fc.constant(10),
      move: fc.record({ damage: fc.constant("1d2"), ac: between(4, 9) }),
    },
    builtIn: ["hinder", "aim"],
    rules: {},
  },
  d20: {
    words: { extra: "bonus", reaction: "reaction", save: { ability: "con", dc: 11 }, state: "prone", rank: 0 },
    creature: { ac: between(8, 14), str: fc.constant(10), weapon },
    builtIn: ["shove", "dodge"],
    rules: {},
  },
};

/** Every kind of step, moment, duration and ending. */
export const rulebookIn = ({ extra, reaction, save, state, rank }) => ({
  stats: { grit: 1, guard: "=grit + 1" },
  conditions: {
    rattled: { to_hit: "-amount", saves: -1, lasts: "1 round", until: "source_drops" },
    reeling: { cannot_act: true, grants_advantage: true, lasts: "1 round", until: "damaged" },
    poised: { damage: 1, until: "attacks" },
    braced: { defense: "self.guard", lasts: "1 round", until: "attacked" },
    lucky: { lasts: "day" },
  },
  maneuvers: {
    trick: {
      choose: { n: "1..2" },
      steps: [
        {
          attack: { to_hit: "-n", deals: "damage / 2" },
          hit: [{ save, fail: [{ apply: "rattled", amount: "2 * n" }, { metric: "rattles" }] }],
          miss: [parse(`{ spend: ${extra}, then: [{ apply: poised, to: actor }] }`)],
        },
      ],
    },
    wrestle: {
      steps: [
        { let: { edge: "1d2" } },
        { opposed: { with: `${rank} + edge`, against: rank + 1 }, lose: ["stop"] },
        parse(`{ if: edge == 2, then: [apply: reeling], else: [apply: ${state}] }`),
      ],
    },
    brace: { cost: reaction, purpose: "defense", steps: [{ apply: "braced", to: "actor" }] },
  },
  triggers: {
    tiring: { on: "attack", if: "round >= 2", steps: [{ add: { to_hit: "allies_engaged - 3" } }] },
    riposte: { on: "miss", if: "natural <= 3 and adjacent", steps: [{ attack: { by: "target" } }] },
    exploding: { on: "hit", if: "dice == dice_max and margin > 5", steps: [{ add: { damage: "1d2" } }] },
    soak: { on: "damaged", if: "damage > 1", steps: [{ add: { damage: "-target.grit" } }] },
    "last-stand": {
      on: "dropped",
      if: "target.lucky",
      steps: [{ heal: 1 }, { remove: "lucky" }, { metric: "stands" }],
    },
  },
});
