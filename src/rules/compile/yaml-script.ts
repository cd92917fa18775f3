import { listOf, readField } from "../../document/document.ts";
import { choice } from "../../document/field.ts";
import { damageMetrics, damageTaken, noteDamage } from "../../engine/common-metrics.ts";
import { noting } from "../../engine/experiment.ts";
import type { Purpose, Script, Step } from "../../engine/maneuver.ts";
import { amountOf, chanceOf, type Meter, type Metric, type Metrics } from "../../engine/metric.ts";
import { loweredStep } from "../../engine/trial-steps.ts";
import { branch, type Code, call, input, literal, member, ONE, type Operand, operation } from "../../form/form.ts";
import { findName, labelFrom } from "../../formula/nearest.ts";
import { type Arena, type Creature, type Dialect, plainAttack } from "../dialect.ts";
import { roleOf, type WrittenStep } from "../read/read-steps.ts";
import { FOLLOW_UPS } from "../read/rule-keys.ts";
import type { ManeuverRule, Rulebook } from "../read/rulebook.ts";
import { A_CRITICAL, A_HIT, type Role } from "../run/blow.ts";
import type { Results } from "./results.ts";
import { statsChangedBy } from "./traits.ts";

interface Traits {
  costs: string[];
  purpose: Purpose;
  isAttack: boolean;
  /** With those of its branches, and of the rolls and maneuvers that it takes in. */
  steps: WrittenStep[];
}

export function yamlScript(
  { keys }: ManeuverRule,
  { costs, purpose, isAttack, steps }: Traits,
  dialect: Dialect,
  book: Rulebook,
  bind: (
    actor: Creature,
    target: Creature,
    parameters: object,
    meters: Record<string, Meter>,
  ) => { code: Code; results: Results },
): Script<Arena, Creature> {
  const usual = purpose === "defense" ? "counterattack" : costs.includes(dialect.oneAttack ?? "") ? "rest" : "nothing";
  const followUp = choice("rest", Object.keys(FOLLOW_UPS), "What follows");
  const follows = keys.trial ? listOf(keys.trial).map((each) => readField(each, followUp)) : [usual];
  const harms = (role: Role) =>
    steps.some(({ kind, keys: { to, by } }) => {
      if (kind === "attack" && !dialect.written) return roleOf(by, "actor") !== role;
      return kind === "damage"
        ? roleOf(to, "target") === role
        : dialect.tests[kind]?.isRisky && roleOf(by, dialect.tests[kind].by) === role;
    });
  const [isCountered, attacksAfter] = [follows.includes("counterattack"), follows.includes("attacks")];
  const hasHitPoints = !dialect.written || dialect.written.hitPoints !== undefined;
  const dealsDamage = hasHitPoints && (harms("target") || attacksAfter || follows.includes("rest"));
  const watched = dialect.written ? watchedIn(steps, book, isCountered) : {};
  const metrics: Metrics<Creature> = {
    ...((isAttack || attacksAfter) && { hit: chanceOf(dialect.written ? "First attack hurts" : "First attack hits") }),
    ...(isAttack && dialect.hasCriticals && { crit: chanceOf("Critical hit") }),
    ...(dealsDamage && damageMetrics),
    ...(isCountered && { hit_taken: chanceOf("Hit by the first attack") }),
    ...(hasHitPoints && (isCountered || harms("actor")) && { damage_taken: damageTaken }),
    ...Object.fromEntries(Object.entries(watched).map(([name, { metric }]) => [name, metric])),
  };

  return {
    metrics,
    restsOn: dealsDamage || isCountered || harms("actor") ? dialect.attackRestsOn : [],
    steps({ world, actor, target, parameters, meters }) {
      const { hit, hit_taken } = meters as Partial<Record<string, Meter>>;
      const attacks = (by: Creature, on: Creature, count: number, first?: Meter): Step[] =>
        Array.from({ length: count }, (_, nth) => () => {
          if (plainAttack(dialect, world, by, on, count - 1 - nth) && nth === 0) first?.note(1);
        });
      const later = [
        ...attacks(
          actor,
          target,
          attacksAfter ? dialect.attacksOf(actor) : follows.includes("rest") ? dialect.attacksOf(actor) - 1 : 0,
          isAttack || !attacksAfter ? undefined : hit,
        ),
        ...attacks(target, actor, isCountered ? dialect.attacksOf(target) : 0, hit_taken),
      ];
      const all = meters as Record<string, Meter>;
      // A name that the script does not use is free for a metric of the designer's.
      const noted = (name: string, holds: Operand, value: Operand = ONE) =>
        name in metrics && all[name] ? branch(holds, noting(all[name], value)) : [];
      const { code, results } = bind(actor, target, parameters as object, all);
      const opening = [
        ...code,
        ...(isAttack ? noted("hit", operation("atLeast", results.firstAttack, literal(A_HIT))) : []),
        ...noted("crit", operation("same", results.firstAttack, literal(A_CRITICAL))),
      ];
      const closing = [
        ...(dealsDamage ? [call(noteDamage, input(all.damage), input(all.dropped), input(target))] : []),
        ...noted("damage_taken", member(actor, "wounds"), member(actor, "wounds")),
        ...Object.entries(watched).flatMap(([name, { read }]) =>
          noted(name, ONE, call(read, input(actor), input(target))),
        ),
      ];
      if (later.length === 0) return [loweredStep([...opening, ...closing])];
      const { afterManeuver } = dialect;
      const between = afterManeuver && !attacksAfter && !isCountered ? [call(afterManeuver, input(target))] : [];
      return [loweredStep([...opening, ...between]), ...later, loweredStep(closing)];
    },
  };
}

type Watch = { metric: Metric; read(actor: Creature, target: Creature): number };

/** A written game has its own ways out, and may do its harm through any stat. */
function watchedIn(steps: readonly WrittenStep[], { counters }: Rulebook, isCountered: boolean): Record<string, Watch> {
  const changed = statsChangedBy(steps, "target");
  const changes = counters.flatMap(({ name }, counter): [string, Watch][] => {
    const read = (_: Creature, { extras }: Creature) => extras!.counters.changeIn(counter);
    return findName(name, changed)
      ? [[`${name}_change`, { metric: amountOf(`Change in the target's ${name}`), read }]]
      : [];
  });
  return {
    ...Object.fromEntries(changes),
    target_out: { metric: chanceOf("Target put out"), read: (_, target) => Number(target.isOut) },
    ...(isCountered && { actor_out: { metric: chanceOf("Actor put out"), read: (actor) => Number(actor.isOut) } }),
  };
}

/** Adds what the triggers count to any maneuver's trial. */
export function withTallies<W>(script: Script<W, Creature, never, never>, { tallies }: Rulebook): typeof script {
  if (tallies.length === 0) return script;
  return {
    ...script,
    metrics: { ...script.metrics, ...Object.fromEntries(tallies.map((name) => [name, amountOf(labelFrom(name))])) },
    steps(scene) {
      const meters = tallies.map((name) => (scene.meters as Record<string, Meter>)[name]!);
      const { referee } = scene.actor.extras!;
      const steps = script.steps(scene);
      return steps.map((step, index) => () => {
        const isOver = step() === true || index === steps.length - 1;
        if (isOver) for (let tally = 0; tally < meters.length; tally++) meters[tally]!.note(referee.tallyOf(tally));
        return isOver;
      });
    },
  };
}
