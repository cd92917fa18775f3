import { dice } from "../../dice/dice.ts";
import type { Entry } from "../../document/entry.ts";
import { at, InputError } from "../../document/input-error.ts";
import {
  block,
  branch,
  type Code,
  call,
  either,
  literal,
  type Operand,
  operation,
  set,
  Variable,
} from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { operandOf } from "../../formula/compile-formula.ts";
import type { RollRule } from "../read/read-rolls.ts";
import type { WrittenStep } from "../read/read-steps.ts";
import { type Locals, type NamedValue, newValue, share, withWords } from "./locals.ts";
import type { Program } from "./program.ts";
import { changesNothing } from "./traits.ts";

const NO_OUTCOME = literal(-1);

/** Makes one of the designer's own rolls. Within it, the actor is whoever makes it. */
export function bindRoll(step: WrittenStep, locals: Locals, program: Program): Code {
  const { referee } = program.stage;
  const roll = referee.book.rolls.find(({ id }) => id === step.kind)!;
  const [maker, other] = program.pair(step.keys.by, "actor");
  const { code, outcome, own, made } = bindOutcome(roll, step, locals, program);

  const branchOf = (name: string, bind: (reads: Set<Variable>) => Code) => {
    const reads = new Set<Variable>();
    const play = [
      ...program.saying(() => `${roll.id}: ${name.replaceAll("_", " ")}`),
      ...program.firing(`${roll.id}.${name}`, maker, other),
      ...bind(reads),
    ];
    return { play, reads: [...reads] };
  };
  const branches = [
    ...roll.outcomes.map(({ name }) =>
      branchOf(name, (reads) => {
        const words = [...watched(own, reads)].filter(([word]) => made.includes(word));
        return program.list(step.branches[name], withWords(locals, words as [string, NamedValue][]));
      }),
    ),
    ...roll.table.map(({ name, steps }) =>
      branchOf(name, (reads) => {
        const part = program.part({ actor: maker, target: other }, { owner: maker });
        // A "stop" within the roll ends only the roll.
        return [block(part.list(steps, watched(own, reads)))];
      }),
    ),
  ];
  const taking = branches.reduceRight<Code>(
    (rest, { play }, nth) => branch(operation("same", outcome, literal(nth)), play, rest),
    [],
  );
  if (!referee.merger || !changesNothing(roll, referee.book)) return [...code, ...taking];

  // All that matters of its dice is the outcome, and the values that the branch for that reads.
  share(locals);
  share(own);
  const find = link({ code, gives: outcome });
  const summary = referee.merger.merging(() => {
    const found = find();
    const reads = branches[found]?.reads;
    return reads?.length ? [found, ...reads.map(({ value }) => value)] : [found];
  });
  const findMerged = () => {
    const numbers = summary();
    const reads = branches[numbers[0]!]?.reads ?? [];
    for (let i = 0; i < reads.length; i++) reads[i]!.value = numbers[i + 1]!;
    return numbers[0]!;
  };
  return [set(outcome, call(findMerged)), ...taking];
}

/** The code makes the roll, and sets the place of its outcome or its row. `made` are those of `own` that its steps have named. */
export function bindOutcome(
  roll: RollRule,
  step: WrittenStep,
  locals: Locals,
  program: Program,
): { code: Code; outcome: Variable; own: Locals; made: string[] } {
  const [maker, other] = program.pair(step.keys.by, "actor");
  const part = program.part({ actor: maker, target: other }, { owner: maker });
  const own = part.stage.referee.parametersOf(part.stage, "", maker);
  const handing = Object.entries(roll.takes).flatMap(([name, usual]) => {
    const given = step.keys[name];
    if (!given && usual.value === null) throw new InputError(`"${name}" is missing`, step.origin);
    return handOver(name, given ?? usual, given ? [program, locals] : [part, own], own);
  });
  const known = new Set(own.keys());
  const steps = [...part.listInto(roll.steps, own), ...totalOf(roll, own, part)];
  const made = [...own.keys()].filter((name) => !known.has(name));
  const outcome = new Variable();
  const found = roll.table.length > 0 ? rowOf(roll, own) : outcomeOf(roll, own, part);
  return { code: [set(outcome, NO_OUTCOME), block([...handing, ...steps, set(outcome, found)])], outcome, own, made };
}

/** The same names, which put a variable in `reads` once some formula names it. */
function watched(locals: Locals, reads: Set<Variable>): Locals {
  return new Map(
    [...locals].map(([name, local]) => [
      name,
      "isSettable" in local ? { ...local, onNamed: () => void reads.add(local.operand) } : local,
    ]),
  );
}

/** Dice stay dice, so that the roll throws them afresh each time that it names them. */
function handOver(name: string, given: Entry, [program, locals]: [Program, Locals], own: Locals): Code {
  const { vocabulary } = program.stage.referee;
  const isPlainDice = /^\d*d\d+!?$/i.test(String(given.value).trim());
  const thrown = isPlainDice
    ? at(given.origin, () => dice(String(given.value)))
    : vocabulary.diceNamed(given, program.stage, locals);
  if (thrown) {
    own.set(name, thrown);
    return [];
  }
  const formula = program.formula(given, locals);
  const value = newValue(formula.type === "truth", true);
  own.set(name, value);
  return [set(value.operand, operandOf(formula))];
}

function totalOf({ total }: RollRule, own: Locals, part: Program): Code {
  if (!total) return [];
  const value = new Map([["total", total]]);
  return part.listInto(
    [{ kind: "let", origin: total.origin, value: { ...total, value }, keys: {}, branches: {} }],
    own,
  );
}

function outcomeOf({ outcomes }: RollRule, own: Locals, part: Program): Operand {
  return outcomes
    .map(({ condition }) => part.operand(condition, own))
    .reduceRight((rest, holds, nth) => either(holds, literal(nth), rest), NO_OUTCOME);
}

function rowOf({ table, origin }: RollRule, own: Locals): Operand {
  const rowFor = (total: number) => {
    for (let row = 0; row < table.length; row++)
      if (table[row]!.least <= total && total <= table[row]!.most) return row;
    throw new InputError(`this table has no row for a total of ${total}`, origin);
  };
  return call(rowFor, (own.get("total") as NamedValue).operand);
}
