/** The words of dice notation, as patterns over lower-case text. The parser reads by them, and a formula finds its rolls by them. */

const SIDES = "\\d+|%|f";
const FUNCTION = "max|min|floor|ceil|round|abs";
const SIGN = "<=?|>=?|=(?!=)";
/** Such as `[fire]`, which means nothing to the roll. */
export const LABEL = "\\[[^[\\]]*\\]";

/** The modifiers that can name faces, as `ro<3` does. Each captures its variety. */
const POINTED = {
  explode: "!(!|p|o|)",
  foundryExplode: "x(o|)",
  reroll: "r(o|r|)",
  foundrySuccess: "c([sf])",
  failure: "f",
  foundryFailure: "df",
};
const COMPARISON = `(${SIGN}|)(-?\\d+)`;
const POINT = `(?:(${SIGN}|(?=\\d))(-?\\d+))?`;

const at = (pattern: string) => new RegExp(`^${pattern}`);

export const PATTERNS = {
  pool: at(`(\\d*)\\s*d\\s*(${SIDES})`),
  sides: at(`d(${SIDES})`),
  call: at(`(${FUNCTION})\\s*\\(`),
  explode: at(POINTED.explode + POINT),
  foundryExplode: at(POINTED.foundryExplode + POINT),
  reroll: at(`${POINTED.reroll}(?:\\s*(${SIGN}|)\\s*(\\d+))?`),
  success: at(`(?=[<>=])${COMPARISON}`),
  foundrySuccess: at(POINTED.foundrySuccess + POINT),
  failure: at(POINTED.failure + COMPARISON),
  foundryFailure: at(POINTED.foundryFailure + POINT),
  /** What follows an `x` that multiplies. Before a further modifier, a number is the face of an explosion. */
  factor: at(`x\\s*(\\d+(?![\\d<>=]|[kcs]|r[^o]|ro[^u]|d[hl]|m(in|ax)\\d)|[({]|d\\s*[\\d%]|(${FUNCTION})\\s*\\()`),
};

/** Amid a formula, a sign belongs to the dice only after a modifier that takes one, or before one. Otherwise it compares their sum. */
const OWN_SIGN = `(?:${Object.values(POINTED).join("|")})(?<![^!]!)(?:${SIGN})(?=\\w)|(?:${SIGN})\\d+(?=f|!(?!=))`;
const MODIFIERS = `(?:${OWN_SIGN}|!(?!=)|\\w)*`;

/** One roll amid other text, with no spaces in it but between brackets. A bare `df` is a name. */
export const ROLL_AMID_TEXT = [
  "\\[\\[.*?\\]\\]",
  `\\{(?:[^{}]|\\{[^{}]*\\})*\\}(?:(?:${SIGN})\\d+)?${MODIFIERS}`,
  `(?<![\\w.])(?!df)\\d*d(?:${SIDES})${MODIFIERS}(?![\\w.])`,
].join("|");

export function plainDashes(text: string): string {
  return text.replace(/[−‐‑‒–—]/g, "-");
}

/** As a keyboard has them. */
export function plainSigns(text: string): string {
  return plainDashes(text).replace(/[×÷≤≥]/g, (sign) => ({ "×": "*", "÷": "/", "≤": "<=", "≥": ">=" })[sign]!);
}
