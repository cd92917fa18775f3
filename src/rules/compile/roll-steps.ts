import { readField } from "../../document/document.ts";
import { choice } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import { branch, type Code, call, input, ONE, operation, set, Variable, ZERO } from "../../form/form.ts";
import { readCosts } from "../read/read-costs.ts";
import type { WrittenStep } from "../read/read-steps.ts";
import { type Locals, newValue, withWords } from "./locals.ts";
import { Payment } from "./payment.ts";
import type { Program } from "./program.ts";

export function bindTest({ kind, origin, keys, branches }: WrittenStep, locals: Locals, program: Program): Code {
  const { world, dialect } = program.stage.referee;
  const test = dialect.tests[kind]!;
  const [maker, other] = program.pair(keys.by, test.by);
  const [first = ZERO, second = ZERO, third = ZERO] = Object.entries(test.keys).map(
    ([name, { initial, choices, meaning }]) => {
      const entry = keys[name] ?? (initial === undefined ? undefined : { value: initial, origin });
      if (!entry) throw new InputError(`"${name}" is missing: ${meaning[0]!.toLowerCase()}${meaning.slice(1)}`, origin);
      if (!choices) return program.operand(entry, locals);
      // The word may be held by a parameter.
      const named = locals.get(String(entry.value));
      const word = named && "type" in named && named.type === "text" ? { ...entry, value: named.evaluate() } : entry;
      return input(choices.indexOf(readField(word, choice("", choices, meaning))));
    },
  );

  const critical = newValue(true);
  const inner = test.hasCriticals ? withWords(locals, [["critical", critical]]) : locals;
  const [onFailure, onSuccess] = [
    program.list(branches[test.branches[0]], locals),
    program.list(branches[test.branches[1]], inner),
  ];
  const result = new Variable();
  const made = call(test.roll, input(world), input(maker), input(other), first, second, third);
  const noting = test.hasCriticals ? [set(critical.operand, operation("more", result, ONE))] : [];
  return branch(operation("more", set(result, made), ZERO), [...noting, ...onSuccess], onFailure);
}

export function bindSpend({ value, keys, branches }: WrittenStep, locals: Locals, program: Program): Code {
  const { dialect, book } = program.stage.referee;
  const [payer] = program.pair(keys.by, program.stage.owner === program.stage.roles.actor ? "actor" : "target");
  const constants = [...locals].flatMap(([name, local]) =>
    "isConstant" in local && local.isConstant && local.type === "number" ? [[name, local.evaluate()] as const] : [],
  );
  const costs = readCosts(
    value,
    dialect,
    book,
    constants.map(([name]) => name),
  );
  const payment = new Payment(costs, payer, Object.fromEntries(constants));
  const [ifPaid, ifNot] = [program.list(branches.then, locals), program.list(branches.else, locals)];
  return branch(payment.canBeMade, [...payment.make, ...ifPaid], ifNot);
}
