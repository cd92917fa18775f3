import { readField } from "../../document/document.ts";
import { choice } from "../../document/field.ts";
import { at, InputError } from "../../document/input-error.ts";
import type { InFight } from "../../engine/battle.ts";
import type { Maneuver } from "../../engine/maneuver.ts";
import { type Arena, type Creature, type Dialect, REACHES, type Reach } from "../dialect.ts";
import { readManeuverMetrics } from "../read/maneuver-metrics.ts";
import { amountOf, type Cost, readCosts } from "../read/read-costs.ts";
import { roleOf } from "../read/read-steps.ts";
import type { ManeuverRule, Rulebook } from "../read/rulebook.ts";
import { stepsReachedFrom } from "../read/step-walks.ts";
import { ActorsUse } from "./actors-use.ts";
import { BoundManeuver, metersInOrder } from "./bound-maneuver.ts";
import { aimOf, isAttackItself, strikesTarget } from "./traits.ts";
import { yamlScript } from "./yaml-script.ts";

export type OwnManeuver = Maneuver<Arena, Creature> & { inFight: InFight<unknown, unknown> };

export function yamlManeuver(rule: ManeuverRule, book: Rulebook, dialect: Dialect): OwnManeuver {
  const { id, name, keys, values: written, parameters, choices, isOffered } = rule;
  const steps = stepsReachedFrom(rule.steps, book);
  const isWrittenAttack = dialect.written !== undefined && isAttackItself(rule, book);
  const rollsToHit =
    !dialect.written && steps.some((step) => step.kind === "attack" && roleOf(step.keys.by, "actor") === "actor");
  const canBeAnswered = dialect.written ? strikesTarget(rule, book) : rollsToHit;
  const aim = aimOf(rule, book);
  const purpose = written.purpose ?? (aim === "damage" || id === "attack" ? "damage" : "control");
  const reach = keys.reach
    ? (readField(keys.reach, choice("", dialect.written?.reaches ?? REACHES, "A reach", { engaged: "melee" })) as Reach)
    : purpose === "defense"
      ? "any"
      : "weapon";
  const costs = costsOf(rule, book, dialect);
  const actions = costs.filter(({ counter }) => counter < 0);
  const words = actions.map(({ word }) => word);
  const amountIn = (word: string, values: unknown) => {
    const cost = actions.find((each) => each.word === word);
    return cost ? amountOf(cost, values) : 0;
  };
  const fit: InFight<unknown, unknown> = isOffered
    ? { moment: "reaction", isExtra: true, isOffered, usage: () => undefined }
    : at(keys.cost?.origin ?? rule.origin, () => dialect.fit(words, reach, canBeAnswered, amountIn));
  if (fit.moment === "reaction" && reach === "ally" && !isOffered)
    throw new InputError("a reaction answers an enemy, so it cannot be used on an ally", keys.reach!.origin);
  const traits = { costs: words, purpose, isAttack: rollsToHit, steps };
  const script = yamlScript(rule, traits, dialect, book, (actor, target, values, meters) => {
    const maneuver = bound(actor, target, values);
    return { code: maneuver.codeWith(metersInOrder(metrics, meters)), results: maneuver.results };
  });
  const metrics = readManeuverMetrics(rule, book, script.metrics);
  const reachesFallen = written.reaches_fallen;
  const ownCosts = isOffered ? costs : costs.filter(({ counter }) => counter >= 0);
  const isRationed = costs.some(
    ({ counter }) => counter >= 0 && !["turn", "round"].includes(book.counters[counter]!.resets),
  );
  const canBeRefused = isOffered || reachesFallen || ownCosts.length > 0 || rule.needs.length > 0 || reach === "ally";
  const terms = { metrics, aim, ownCosts, reachesFallen, isWrittenAttack };

  const bound = (actor: Creature, target: Creature, values: object): BoundManeuver => {
    const byTarget = actor.extras!.boundFor(values) as BoundManeuver[];
    byTarget[target.index] ??= new BoundManeuver(rule, terms, actor, target, values);
    return byTarget[target.index]!;
  };
  const options = Object.keys(choices).map((chosen) => [chosen, { ...parameters[chosen]!, default: null }]);
  return {
    id,
    name,
    rule: rule.rule || "A maneuver of your own.",
    purpose,
    cost: costs.map(({ written }) => written).join(" + ") || "free",
    baseline: written.baseline || (dialect.written !== undefined && id === "attack"),
    parameters,
    restsOn: [...new Set(steps.flatMap(({ kind }) => dialect.tests[kind]?.restsOn ?? []))],
    metrics,
    // Best play asks even for a creature that has no ally to use it on.
    refusal: (_world, actor, target: Creature | undefined, values) =>
      target ? bound(actor, target, values).refusal() : "needs an ally",
    perform: (_world, actor, target, values, meters) =>
      bound(actor, target, values).play(metersInOrder(metrics, meters)),
    boundTo(actor, values, meters) {
      const use = new ActorsUse((target) => bound(actor, target, values), metersInOrder(metrics, meters));
      return {
        perform: (_world, _actor, target) => use.perform(target),
        refusal: canBeRefused ? (_world, _actor, target) => use.refusal(target) : undefined,
        lowerUse: (target) => use.lowered(target),
      };
    },
    script,
    inFight: {
      ...fit,
      ...(options.length > 0 && { options: Object.fromEntries(options), choices }),
      needsCondition: rule.needs.some(({ formula }) => asksForCondition(String(formula.value), book)),
      ...(isRationed && { isRationed }),
      ...(reachesFallen && { reachesFallen }),
      isForParties: reach === "ally" || written.for_parties,
    },
  };
}

function costsOf(
  { keys: { cost }, parameters, isOffered, origin }: ManeuverRule,
  book: Rulebook,
  dialect: Dialect,
): Cost[] {
  if (!cost && isOffered) return [];
  const words = Object.keys(dialect.costs);
  const numbers = Object.keys(parameters).filter((name) => typeof parameters[name]!.default === "number");
  const costs = readCosts(cost ?? { value: words[0]!, origin }, dialect, book, numbers);
  if (!isOffered && !dialect.written && costs.every(({ counter }) => counter >= 0))
    throw new InputError(`name an action too, as in "${words[0]} + ${costs[0]!.written}"`, cost!.origin);
  return costs;
}

/** Whether the formula can hold only while the actor has some condition. */
function asksForCondition(formula: string, { conditions }: Rulebook): boolean {
  const [, name] = /^actor\.([\w-]+)(?: and [\w.-]+)*$/.exec(formula) ?? [];
  return conditions.some(({ id }) => id === name);
}
