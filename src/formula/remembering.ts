const MOST_KEPT = 20_000;

/** For work on a text that is asked for again and again, as by every row of a large roster. */
export function remembering<T>(work: (text: string) => T, mostKept = MOST_KEPT): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as T;
    if (known.size >= mostKept) known.clear();
    const made = work(text);
    known.set(text, made);
    return made;
  };
}

/** The same, apart for each owner, such as a field. */
export function rememberingFor<O extends object, T>(
  work: (owner: O, text: string) => T,
): (owner: O, text: string) => T {
  const byOwner = new WeakMap<O, (text: string) => T>();
  return (owner, text) => {
    let known = byOwner.get(owner);
    if (!known) {
      known = remembering((each) => work(owner, each));
      byOwner.set(owner, known);
    }
    return known(text);
  };
}
