export function append<Key, Item>(index: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}

export function appendOnce<Key, Item>(index: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!index.get(key)?.includes(item)) append(index, key, item);
}
