import type { DiceText } from "./dice-text.ts";
import { PATTERNS } from "./grammar.ts";
import type { Explosion, Keep, Pool, Span, Tally } from "./term.ts";
import { facesOf, hasSeparateThrows, isAmong, lowestFace } from "./term.ts";

/** In Roll20 `>` and `<` include the number, and in Foundry they do not. Each modifier follows the tool that it is from. */
type Tool = "Roll20" | "Foundry";

const EVERYTHING = { low: Number.NEGATIVE_INFINITY, high: Number.POSITIVE_INFINITY };

function spanOf(sign = "", face: number, tool: Tool): Span {
  const gap = tool === "Foundry" && !sign.endsWith("=") ? 1 : 0;
  if (sign.startsWith("<")) return { ...EVERYTHING, high: face - gap };
  return sign.startsWith(">") ? { ...EVERYTHING, low: face + gap } : { low: face, high: face };
}

/** Reads all that follows `2d6`. */
export function readModifiers(text: DiceText, pool: Pool): void {
  while (explode(text, pool) || reroll(text, pool) || bound(text, pool) || select(text, pool, pool.count));
  checkPool(text, pool);
}

export function checkPool(text: DiceText, pool: Pool): void {
  const { explode, keep, tally, bounds, reroll } = pool;
  const faces = facesOf(pool).map(([face]) => face);
  if (reroll && faces.length === 0) text.fail("every face is rerolled, so it would never stop");
  if (explode && !explode.once && faces.every((face) => isAmong(explode.faces, face)))
    text.fail("the die would explode for ever");
  if (keep && hasSeparateThrows(pool))
    text.fail('dialects disagree on keeping exploded dice. Write "!!" to add each die up before any is kept');
  if (bounds && tally) text.fail('"min" and "max" do not go with a count of successes');
  if (tally && explode?.style !== "compounding" && !hasFace(pool, tally.success))
    text.fail(`a success is counted for each die, and no face of a d${pool.isFate ? "F" : pool.sides} would be one`);
}

function hasFace(pool: Pool, { low, high }: Span): boolean {
  return low < lowestFace(pool) + pool.sides && high >= lowestFace(pool);
}

function highestFace(pool: Pool): number {
  return lowestFace(pool) + pool.sides - 1;
}

/** The faces that a modifier names, or `usual` where it names none. */
function facesNamed(text: DiceText, pool: Pool, match: RegExpExecArray, usual: number, tool: Tool, verb: string): Span {
  const [, , sign, digits = usual] = match;
  const span = spanOf(sign, Number(digits), tool);
  if (!hasFace(pool, span)) text.fail(`no face of a d${pool.sides} would be ${verb}`);
  if (sign === "<" || sign === ">") {
    const [low, high] = [Math.max(span.low, lowestFace(pool)), Math.min(span.high, highestFace(pool))];
    const does = verb === "rerolled" ? "rerolls" : "explodes on";
    text.readings.push(`As in ${tool}, ${text.whole} ${does} ${low} to ${high}, ends included.`);
  }
  return span;
}

const STYLES: Record<string, Explosion["style"]> = { "!": "compounding", p: "penetrating" };

function explode(text: DiceText, pool: Pool): boolean {
  const match =
    text.take(PATTERNS.explode) ?? (PATTERNS.factor.test(text.rest) ? null : text.takeTight(PATTERNS.foundryExplode));
  if (!match) return false;
  const tool = match[0].startsWith("x") ? "Foundry" : "Roll20";
  if (tool === "Foundry" && text.isTight && /^x\w*\d$/.test(match[0]) && /^[<>=]/.test(text.rest))
    text.fail('a limit on the number of explosions is not read. "xo" explodes each die once');
  if (match[0] === "x" && /^[+-]/.test(text.rest))
    text.readings.push(`As in Foundry, the x of ${text.whole} explodes the dice. To multiply, write *.`);
  const [once, style] = [match[1] === "o", STYLES[match[1]!] ?? "plain"];
  if (pool.explode && (pool.explode.once !== once || pool.explode.style !== style || match[3] === undefined))
    text.fail("give one kind of explosion");
  const faces = [...(pool.explode?.faces ?? []), facesNamed(text, pool, match, highestFace(pool), tool, "exploded")];
  pool.explode = { faces, once, style };
  return true;
}

function reroll(text: DiceText, pool: Pool): boolean {
  const match = text.take(PATTERNS.reroll);
  if (!match) return false;
  const once = match[1] === "o";
  if (pool.reroll && pool.reroll.once !== once) text.fail('give "r" or "ro", and not both');
  const named = facesNamed(text, pool, match, lowestFace(pool), match[1] === "r" ? "Foundry" : "Roll20", "rerolled");
  pool.reroll = { faces: [...(pool.reroll?.faces ?? []), named], once };
  return true;
}

function bound(text: DiceText, pool: Pool): boolean {
  const match = text.takeTight(/^(min|max)(\d{1,4})/);
  if (!match) return false;
  pool.bounds = { ...(pool.bounds ?? EVERYTHING), [match[1] === "min" ? "low" : "high"]: Number(match[2]) };
  if (pool.bounds.low > pool.bounds.high) text.fail('its "min" is above its "max"');
  return true;
}

/** What dice and groups share: of `count` results, which are kept and which succeed. Sorting changes nothing. */
export function select(text: DiceText, into: Pool | { keep?: Keep; tally?: Tally }, count: number): boolean {
  return (
    failures(text, into) || keep(text, into, count) || successes(text, into) || text.takeTight(/^s[ad]?\b/) !== null
  );
}

function keep(text: DiceText, into: { keep?: Keep }, among: number): boolean {
  const match = text.take(/^(k[hl]?|d[hl])(\d*)/) ?? text.takeTight(/^(d)(\d+)/);
  if (!match) return false;
  if (into.keep) text.fail("give one keep or drop");
  const [, word = "", digits] = match;
  const named = Number(digits || 1);
  const count = word.startsWith("k") ? named : among - named;
  if (among > 0 && (count < 1 || count > among)) text.fail(`it must keep between 1 and ${among} dice`);
  into.keep = { count: among > 0 ? count : 0, highest: word !== "kl" && word !== "dh" };
  return true;
}

function successes(text: DiceText, into: Pool | { tally?: Tally }): boolean {
  if (!text.isTight && /^[<>=]/.test(text.rest))
    text.fail("to count successes, write it with no spaces, as in 8d10>7. A sum is compared only in a formula");
  const foundry = text.takeTight(PATTERNS.foundrySuccess);
  const [, sign, digits] = foundry?.slice(1) ?? text.takeTight(PATTERNS.success) ?? [];
  if (!foundry && digits === undefined) return false;
  if (into.tally) text.fail('give one count of successes. Failures that cancel them are written "f1" or "df=1"');
  const pool = "sides" in into ? into : undefined;
  const usual = () => (!pool ? text.expected("a number") : foundry![1] === "s" ? highestFace(pool) : lowestFace(pool));
  const tool = foundry ? "Foundry" : "Roll20";
  const success = spanOf(sign, Number(digits ?? usual()), tool);
  into.tally = { success };
  if (sign === "<" || sign === ">") {
    const results = sign === ">" ? `${success.low} and up` : `${success.high} and under`;
    text.readings.push(`As in ${tool}, ${text.whole} counts ${results}.`);
  }
  if (foundry && pool?.count === 1 && pool.sides === 20 && !/[<>]=/.test(sign ?? ""))
    text.doubts.push(
      `"${text.whole}" counts as 1 or 0, as in Foundry. If "${foundry[0]}" only colors the roll, as in Roll20, leave it out.`,
    );
  return true;
}

function failures(text: DiceText, { tally }: { tally?: Tally }): boolean {
  const foundry = text.takeTight(PATTERNS.foundryFailure);
  const [, sign, digits] = foundry ?? text.takeTight(PATTERNS.failure) ?? [];
  if (!foundry && digits === undefined) return false;
  if (!tally || tally.failure) text.fail("failures come once, after a count of successes, as in 8d10>7f1");
  if (digits === undefined) {
    tally.failure = EVERYTHING;
    return true;
  }
  tally.failure = spanOf(sign, Number(digits), foundry ? "Foundry" : "Roll20");
  if (tally.failure.low <= tally.success.high && tally.failure.high >= tally.success.low)
    text.fail("a result would be both a success and a failure");
  return true;
}
