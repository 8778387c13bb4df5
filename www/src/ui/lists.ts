/** `list` with one item changed. The oldest browsers that run the page lack `Array.prototype.with`. */
export function replaced<T>(list: readonly T[], index: number, item: T): T[] {
  return list.map((old, i) => (i === index ? item : old));
}
