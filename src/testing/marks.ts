/** The shapes that stand for data, by kind; axes and legends have other roles. */
export function marksIn(svg) {
  const marks = {};
  for (const [, kind, body] of svg.matchAll(/<g class="mark-(rect|symbol|line|area) role-mark[^>]*[^/]>(.*?)<\/g>/gs)) {
    marks[kind] = (marks[kind] ?? 0) + (body.match(/<path [^>]*\bd="M/g)?.length ?? 0);
  }
  return marks;
}
