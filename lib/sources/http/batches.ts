/** The items of one request, by their keys. */
export type Batch<Item> = { key: string; items: Map<string, Item> };

/** Gathers the items that are asked about while a request waits for its turn, whoever asks. */
export class Batches {
  private readonly gathering = new Map<string, Batch<unknown>>();
  private opened = 0;

  /** The batch of that name that has not left yet, or a new one if it holds more than `most`. */
  open<Item>(name: string, most: number): Batch<Item> {
    const waiting = this.gathering.get(name);
    const batch =
      waiting && waiting.items.size <= most ? waiting : { key: `${name} ${++this.opened}`, items: new Map() };
    this.gathering.set(name, batch);
    // The name is the request's, so whoever shares it has the same kind of item.
    return batch as Batch<Item>;
  }

  close(name: string, batch: Batch<unknown>): void {
    if (this.gathering.get(name) === batch) this.gathering.delete(name);
  }
}
