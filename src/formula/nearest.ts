import { distance } from "fastest-levenshtein";
import { remembering } from "./remembering.ts";

/** Names match whatever their case and separators: "Shield Bash" is `shield-bash`, and "To Hit" is `to_hit`. */
export const looseName = remembering((name) =>
  name
    .normalize("NFC")
    .trim()
    .toLowerCase()
    .replace(/[\s_−–-]+/g, "-"),
);

function withoutAccents(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "");
}

/** Only the letters and digits, for the words over a column: "Damage vs. L" is "damage (vs L)". */
export const bareName = remembering((name) => withoutAccents(name.toLowerCase()).replace(/[^\p{L}\p{N}]/gu, ""));

export function findName(name: string, names: readonly string[]): string | undefined {
  // The list's own string, which a rule can then compare by its address and not letter by letter.
  const exact = names.indexOf(name);
  if (exact >= 0) return names[exact];
  const wanted = looseName(name);
  return names.find((candidate) => looseName(candidate) === wanted);
}

const LONGEST_LIST = 24;

/** The name that was likely meant. Undefined where none is near enough for a slip, a short form or a longer one. */
export function nearestName(name: string, names: readonly string[], shortestStem = 3): string | undefined {
  const wanted = withoutAccents(looseName(name)).slice(0, 100);
  const lastPart = (text: string) => text.slice(text.lastIndexOf(".") + 1);
  const letters = (text: string) => [...text].sort().join("");
  const remoteness = (candidate: string) => {
    const loose = withoutAccents(looseName(candidate));
    const edits = loose !== wanted && letters(loose) === letters(wanted) ? 0.5 : distance(wanted, loose);
    // "actions" is no longer form of "ac", as "ac value" is.
    const isLonger =
      wanted.startsWith(loose) && (loose.length >= shortestStem || /^[^a-z]/.test(wanted.slice(loose.length)));
    const isRelated =
      (wanted.length > 2 && loose.startsWith(wanted)) || isLonger || lastPart(loose) === lastPart(wanted);
    if (isRelated) return Math.min(edits, 1.5 + edits / 100);
    // In a short word one letter is much of the meaning: "xp" is not "hp", nor "index" "dex".
    const length = Math.max(wanted.length, loose.length);
    const isSlip = edits <= length / 3 && (length > 4 || loose[0] === wanted[0]);
    return isSlip ? edits : Number.POSITIVE_INFINITY;
  };
  const scores = names.map(remoteness);
  const least = scores.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return Number.isFinite(least) ? names[scores.indexOf(least)] : undefined;
}

/** The end of an error message: the name that was likely meant, and all of them where they are few. */
export function suggest(name: string, names: Iterable<string>): string {
  const all = [...names];
  const nearest = nearestName(name, all);
  const isListed = all.length > (nearest === undefined ? 0 : 1) && all.length <= LONGEST_LIST;
  return [nearest !== undefined && `Did you mean "${nearest}"?`, isListed && `Expected one of: ${all.join(", ")}.`]
    .filter(Boolean)
    .join(" ");
}

export function labelFrom(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** As `findName`, for a long list that is asked often. */
export function nameFinder(names: readonly string[]): (name: string) => string | undefined {
  const exact = new Map(names.map((name) => [name, name]));
  let loose: Map<string, string> | undefined;
  const loosely = (name: string) => {
    loose ??= new Map(names.toReversed().map((each) => [looseName(each), each]));
    return loose.get(looseName(name));
  };
  return (name) => exact.get(name) ?? loosely(name);
}
