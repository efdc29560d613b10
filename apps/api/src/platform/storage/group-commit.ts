const LARGEST_GROUP = 50;

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Lets callers share one statement, and so one wait for the disk. A lone item is written at once; those that arrive
 * meanwhile go together in the next write. Each caller gets its group's result.
 */
export function groupCommit<Item, Result>(write: (items: Item[]) => Promise<Result>): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let isWriting = false;

  async function drain(): Promise<void> {
    isWriting = true;
    while (queue.length > 0) {
      const group = queue.splice(0, LARGEST_GROUP);
      const written = write(group.map(({ item }) => item));
      for (const { resolve, reject } of group) written.then(resolve, reject);
      await Promise.allSettled([written]);
    }
    isWriting = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isWriting) void drain();
    });
}
