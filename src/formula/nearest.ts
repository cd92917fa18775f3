import { distance } from "fastest-levenshtein";

/** Names match whatever their case and separators: "Shield Bash" is `shield-bash`, and "To Hit" is `to_hit`. */
export function looseName(name: string): string {
  return name
    .normalize("NFC")
    .trim()
    .toLowerCase()
    .replace(/[\s_−–-]+/g, "-");
}

function withoutAccents(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "");
}

/** Only the letters and digits, for the words over a column: "Damage vs. L" is "damage (vs L)". */
export function bareName(name: string): string {
  return withoutAccents(name.toLowerCase()).replace(/[^\p{L}\p{N}]/gu, "");
}

export function findName(name: string, names: readonly string[]): string | undefined {
  // The list's own string, which a rule can then compare by its address and not letter by letter.
  const exact = names.indexOf(name);
  if (exact >= 0) return names[exact];
  const wanted = looseName(name);
  return names.find((candidate) => looseName(candidate) === wanted);
}

const LONGEST_LIST = 24;

/** The end of an error message: the nearest valid name, and all of them where they are few. */
export function suggest(name: string, names: Iterable<string>): string {
  const all = [...names];
  const wanted = withoutAccents(looseName(name)).slice(0, 100);
  const remoteness = (candidate: string) => {
    const loose = withoutAccents(looseName(candidate));
    const lastPart = (text: string) => text.slice(text.lastIndexOf(".") + 1);
    const abbreviates = wanted.length > 2 && (wanted.startsWith(loose) || loose.startsWith(wanted));
    const related = abbreviates || lastPart(loose) === lastPart(wanted);
    const swapped = [...loose].sort().join("") === [...wanted].sort().join("");
    const edits = swapped && loose !== wanted ? 0.5 : distance(wanted, loose);
    return related ? Math.min(edits, 1.5 + edits / 100) : edits;
  };
  const scores = all.map(remoteness);
  const nearest = all[scores.indexOf(scores.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY))];
  if (nearest === undefined) return "";
  const list = all.length > 1 && all.length <= LONGEST_LIST ? ` Expected one of: ${all.join(", ")}.` : "";
  return `Did you mean "${nearest}"?${list}`;
}

export function labelFrom(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
