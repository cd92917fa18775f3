import {
  allOf,
  type Code,
  call,
  input,
  invoke,
  item,
  literal,
  member,
  not,
  type Operand,
  operation,
} from "../../form/form.ts";
import type { Creature } from "../dialect.ts";
import { amountOf, type Cost } from "../read/read-costs.ts";

/** Some costs, as one creature pays them in mid-rule. A single trial has no actions to run out of. */
export class Payment {
  readonly canBeMade: Operand;
  readonly make: Code;

  constructor(costs: readonly Cost[], payer: Creature, parameters: unknown) {
    const extras = payer.extras!;
    const { counters, referee } = extras;
    const parts = costs
      .filter(({ counter }) => referee.isFight || counter >= 0)
      .map((cost): [isAble: Operand, pay: Operand] => {
        const amount = input(amountOf(cost, parameters));
        const spend = (onlyAsks: boolean) =>
          call(referee.dialect.spend, input(payer), input(cost.word), input(onlyAsks), amount);
        if (cost.counter < 0) return [allOf(not(member(extras, "cannotAct")), spend(true)), spend(false)];
        const held = item(counters.values, cost.counter);
        return [
          operation("atLeast", held, amount),
          invoke(member(counters, "set"), literal(cost.counter), operation("subtract", held, amount)),
        ];
      });
    this.canBeMade = allOf(...parts.map(([isAble]) => isAble));
    this.make = parts.map(([, pay]) => pay);
  }
}
