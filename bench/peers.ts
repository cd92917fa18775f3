import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { builderPMFCache, d20, roll } from "@yipe/dice/builder";
import droll from "droll";
import { checkMean, type Known, type Work } from "./harness.ts";
import { CONTEST_WON, FIRST_WINS, KNOCKED_OUT } from "./workloads.ts";

/** A dice library, as the function that readies one formula for throwing. */
export type Roller = (formula: string) => () => number;

export const DROLL: Roller = (formula) => () => droll.roll(formula).total;

/** It parses once, and throws again, which is its quickest way. */
export const RPG_DICE_ROLLER: Roller = (formula) => {
  const thrown = new DiceRoll(formula);
  return () => {
    thrown.roll();
    return thrown.total;
  };
};

/** A trial written by hand keeps one count, where Quintain keeps every metric. */
function counting(trials: number, [metric, exact]: Known, trial: () => boolean): Work {
  return () => {
    let successes = 0;
    for (let left = trials; left > 0; left--) if (trial()) successes++;
    checkMean(`a peer's ${metric}`, successes / trials, exact, Math.sqrt((exact * (1 - exact)) / trials));
    return trials;
  };
}

export function sapOn(roller: Roller, trials: number): Work {
  const [toHit, damage, percentile] = [roller("d20"), roller("1d6+2"), roller("d100")];
  return counting(trials, KNOCKED_OUT, () => toHit() >= 13 && (damage() * 5 - 14) * 5 >= percentile());
}

export function contestOn(roller: Roller, trials: number): Work {
  const [toHit, damage, mine, theirs] = [roller("d20"), roller("1d6+1"), roller("2d6"), roller("2d6")];
  const survives = () => toHit() < 5 || damage() < 40;
  return counting(trials, CONTEST_WON, () => survives() && toHit() >= 7 && mine() > theirs());
}

export function duelOn(roller: Roller, trials: number): Work {
  const [toHit, damage] = [roller("d20"), roller("1d8+3")];
  return counting(trials, FIRST_WINS, () => {
    for (let [first, second] = [45, 45]; ; ) {
      if (toHit() >= 12) second -= damage();
      if (second <= 0) return true;
      if (toHit() >= 12) first -= damage();
      if (first <= 0) return false;
    }
  });
}

/** The damage of +5 against AC 15, for 1d8+3, with the dice doubled on a 20. */
export const yipeAttack = () => d20.plus(5).ac(15).onHit(roll(1, 8).plus(3)).toPMF();

/** With its caches kept, a repeat looks up the damage dice and their sums, and only mixes them again. */
export function attackOnYipe(repeats: number, [metric, exact]: Known, caches: "kept" | "cleared"): Work {
  // The builder has a copy of the class, and of its cache, that it does not export.
  const pmfClass = yipeAttack().constructor as unknown as { clearCache(): void };
  return () => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      if (caches === "cleared") {
        builderPMFCache.clear();
        pmfClass.clearCache();
      }
      const damage = yipeAttack();
      if (repeat === 0) checkMean(`@yipe/dice's ${metric}`, damage.mean(), exact, 0);
    }
    return repeats;
  };
}
