import { describe, expect, test } from "vitest";
import { Dice } from "../dice/dice.ts";
import { totalWeight } from "../engine/histogram.ts";
import { endMetrics } from "../fight/scoreboard.ts";
import { openCell } from "../study/plan/cells.ts";
import { sampledEstimate } from "../study/run/estimate.ts";
import { Sample } from "../study/run/sample.ts";
import { SHOWCASES } from "../testing/showcases.ts";
import { library, simOf } from "../testing/sims.ts";

/** In standard errors. Any change puts the dice out of step, so only one this large shows that it did something. */
const CLEAR = 5;
const TRIALS = [100, 600, 3000];
/** The parameters that several maneuvers share, and where they show. */
const SHARED = {
  "grab-on": ["grapple.ac", "grapple.capacity", "grapple.size_factor", "grapple.hands", "grapple.held_is_grappling"],
  "pin-down": ["grapple.secured_bonus"],
};

function measured(sim, trials, trying = undefined) {
  const [fight] = openCell(sim, { variant: 0, cell: 0, trying }).experiments;
  const tallies = new Sample(fight, "clauses").playTrials(0, trials).tallies();
  const figures = Object.keys(fight.metrics).map((name, place) => {
    const { value, sd } = sampledEstimate(tallies[place], "amount");
    return [name, { value, variance: sd ** 2 / totalWeight(tallies[place]) }];
  });
  return { figures: Object.fromEntries(figures), results: Object.keys(endMetrics(fight.lineup)) };
}

function differ(a, b, names = Object.keys(a.figures)) {
  return names.some((name) => {
    const [one, other] = [a.figures[name], b.figures[name]];
    return Math.abs(one.value - other.value) > CLEAR * Math.sqrt(one.variance + other.variance) + 1e-9;
  });
}

function otherValues({ default: usual, choices, range, isFormula }) {
  if (isFormula) return ["usual + 8", "usual - 8", "0"];
  if (choices) return choices.filter((each) => each !== usual);
  if (usual instanceof Dice) return ["30"];
  return range ? [range[1], range[0]].filter((each) => each !== usual) : [!usual];
}

describe.each(Object.entries(SHOWCASES))("%s", (ruleset, showcases) => {
  const game = library.game(ruleset);
  const maneuvers = game.ruleset.maneuvers.filter(({ baseline }) => !baseline);
  const simFor = ([red, blue, { situation, rules } = {}]) =>
    simOf({
      ruleset,
      sides: { red: [red].flat(), blue: [blue].flat() },
      situation: { max_rounds: 20, ...situation },
      rules,
    });

  test("every maneuver of the text has a fight here, and its page says what is not played", () => {
    expect(maneuvers.map(({ id }) => id).sort()).toEqual(Object.keys(showcases).sort());
    expect(maneuvers.filter(({ unplayed }) => typeof unplayed !== "string")).toEqual([]);
  });

  test.each(maneuvers.map(({ id }) => id))("%s changes the result of a fight", (id) => {
    const [red, ...rest] = showcases[id][0];
    const without = (lines) => lines?.filter((line) => (line.do ?? line) !== id);
    const plain = [red]
      .flat()
      .map((each) => ({ ...each, tactic: without(each.tactic), reactions: without(each.reactions) }));
    const isChangedIn = (trials) => {
      const [used, unused] = [red, plain].map((side) => measured(simFor([side, ...rest]), trials));
      return used.figures[`red.${id}.used`].value > 0 && differ(used, unused, used.results);
    };
    expect(TRIALS.some(isChangedIn)).toBe(true);
  });

  test.each(maneuvers.map(({ id, parameters }) => [id, parameters]))(
    "each parameter of %s moves some metric of a fight",
    (id, parameters) => {
      const [usual, sims] = [new Map(), showcases[id].map(simFor)];
      const moves = (key, trials) =>
        sims.some((sim, place) => {
          if (!usual.has(`${place} ${trials}`)) usual.set(`${place} ${trials}`, measured(sim, trials));
          return otherValues(game.schema.field(`rules.${key}`)).some((value) =>
            differ(usual.get(`${place} ${trials}`), measured(sim, trials, { [`rules.${key}`]: value })),
          );
        });
      const keys = [...Object.keys(parameters).map((name) => `${id}.${name}`), ...(SHARED[id] ?? [])];
      expect(keys.filter((key) => !TRIALS.some((trials) => moves(key, trials)))).toEqual([]);
    },
  );
});
