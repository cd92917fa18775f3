/** Such as "12,000", in every locale. */
export function count(whole: number): string {
  return whole.toLocaleString("en-US");
}

/** Such as "1 cell" or "12,000 cells". */
export function counted(whole: number, one: string, many = `${one}s`): string {
  return `${count(whole)} ${whole === 1 ? one : many}`;
}
