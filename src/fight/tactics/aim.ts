import type { Battle, Combatant } from "../../engine/battle.ts";
import {
  after,
  allOf,
  anyOf,
  branch,
  type Code,
  change,
  either,
  input,
  invoke,
  isGiven,
  isTrue,
  item,
  literal,
  loop,
  member,
  memberOf,
  not,
  ONE,
  type Operand,
  operation,
  set,
  variables,
  type Worked,
  ZERO,
} from "../../form/form.ts";
import type { Choice } from "./choice.ts";

/** Far more than any difference in appeal, so that the nearest comes first and appeal settles ties. */
const NEARNESS = 1e7;
const MOST_WRITTEN_OUT = 6;

/** Higher for a better target, given it and its place among the candidates. */
export interface Appeal {
  of(target: Operand, place: Operand): Operand;
  /** It is a designer's formula, which may make sense only of a target that the line allows. */
  isWritten?: boolean;
}

/** What the aiming of one line can draw on. Where `isSure` holds, the battle would allow any target that is standing. */
export interface Aiming {
  battle: Battle;
  actor: Combatant;
  choice: Choice;
  chance: Operand;
  isSure: Operand;
  areAllStanding?: boolean;
}

/** Whether the line can be used on the target. If so, that is now its target. */
export function fits(aiming: Omit<Aiming, "chance">, target: Operand): Operand {
  return allOf(isThere(aiming, target), suits(aiming, target), aimingAt(aiming.choice, target));
}

function aimingAt(choice: Choice, target: Operand): Operand {
  // A lone candidate is its target from the start.
  return choice.candidates.length === 1 ? ONE : after(set(member(choice, "target"), target), ONE);
}

function isThere({ choice, areAllStanding }: Omit<Aiming, "chance">, target: Operand): Operand {
  return areAllStanding || choice.action.reachesFallen ? ONE : not(memberOf(target, "isOut"));
}

function suits({ battle, actor, choice, isSure }: Omit<Aiming, "chance">, target: Operand): Operand {
  return allOf(
    anyOf(isSure, isTrue(invoke(member(battle, "allows"), input(actor), input(choice.action), target))),
    choice.condition ? after(aimingAt(choice, target), invoke(member(choice, "condition"))) : ONE,
  );
}

/** Finds the most appealing target that the line allows, and gives whether there is one. */
export function aim(aiming: Aiming): Worked {
  const { battle, actor, choice, chance } = aiming;
  const { candidates, appeal, action } = choice;
  if (candidates.length === 1) return { code: [], gives: fits(aiming, input(candidates[0])) };

  const [place, target, score, best, bestScore, tied] = variables(6);
  const distance = invoke(member(battle, "distance"), input(actor), target);
  const own = appeal?.of(target, place) ?? ZERO;
  const scoring = set(
    score,
    action.aims === "nearest" ? operation("add", operation("multiply", literal(-NEARNESS), distance), own) : own,
  );
  const beats = (operator: "more" | "atLeast") => anyOf(not(isGiven(best)), operation(operator, score, bestScore));
  // The nth of equals replaces the one in hand one time in n, which leaves each as likely.
  const drawing = [
    set(tied, either(beats("more"), ONE, operation("add", tied, ONE))),
    ...branch(
      anyOf(
        operation("same", tied, ONE),
        operation("same", invoke(memberOf(chance, "die"), tied, input("choice of target")), ONE),
      ),
      [set(best, target)],
    ),
  ];
  const taking = [...(appeal ? [set(best, target)] : drawing), set(bestScore, score)];
  const weighing = (then: Code) => [scoring, ...branch(beats(appeal ? "more" : "atLeast"), then)];
  const ifSuited = (then: Code) => branch(suits(aiming, target), then);
  // To be allowed takes longer to find out than to be better.
  const trying = appeal?.isWritten
    ? ifSuited([aimingAt(choice, target), ...weighing(taking)])
    : weighing(ifSuited(taking));
  const looking = branch(isThere(aiming, target), trying);
  // Where the battle need not be asked, the loop itself is much of the cost.
  const overAll =
    aiming.isSure === ONE && candidates.length <= MOST_WRITTEN_OUT
      ? candidates.flatMap((each, nth) => [set(place, literal(nth)), set(target, input(each)), ...looking])
      : [
          loop(operation("less", place, member(candidates, "length")), [
            set(target, item(candidates, place)),
            ...looking,
            change(place, "add", ONE),
          ]),
        ];
  return {
    code: [set(best, literal(undefined)), ...[place, bestScore, tied].map((each) => set(each, ZERO)), ...overAll],
    gives: allOf(isGiven(best), aimingAt(choice, best)),
  };
}
