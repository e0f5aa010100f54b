/** Does the work for each item, at most `jobs` at a time, and gives the results in order. */
export async function inParallel<Item, Done>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Done>,
): Promise<Done[]> {
  const results: Done[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [i, item] of queue) results[i] = await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, worker));
  return results;
}
