/** The items of one request, by their keys. It takes more until it departs. */
class Batch<Item> {
  readonly items = new Map<string, Item>();
  state: "gathering" | "sent" | "landed" = "gathering";
  private settle?: () => void;
  readonly landing = new Promise<void>((resolve) => {
    this.settle = resolve;
  });

  constructor(
    readonly name: string,
    readonly key: string,
  ) {}

  depart(): void {
    this.state = "sent";
  }

  /** Its reply is cached, or none will come. */
  land(): void {
    this.state = "landed";
    this.settle?.();
  }
}

/** Gathers the items that are asked about while a request waits for its turn, whoever asks. */
export class Batches {
  private batches: Batch<unknown>[] = [];
  private opened = 0;

  /** A batch of that name that is still gathering and holds `most` items or fewer, or else a new one. */
  open<Item>(name: string, most: number): Batch<Item> {
    this.batches = this.batches.filter(({ state }) => state !== "landed");
    const waiting = this.batches.find(
      (one) => one.name === name && one.state === "gathering" && one.items.size <= most,
    );
    // The name is the request's, so whoever shares it has the same kind of item.
    if (waiting) return waiting as Batch<Item>;
    const batch = new Batch<Item>(name, `${name} ${++this.opened}`);
    this.batches.push(batch);
    return batch;
  }

  /** Waits for a request that has been sent with this item, so that it is not asked about twice. */
  async landed(key: string): Promise<void> {
    await this.batches.find(({ state, items }) => state === "sent" && items.has(key))?.landing;
  }
}
