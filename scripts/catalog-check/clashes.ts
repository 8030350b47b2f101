/** Each group of two or more items that answer to one key. */
export function clashes<T>(items: readonly T[], keysOf: (item: T) => string[]): [key: string, items: T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups].filter(([, group]) => group.length > 1);
}
