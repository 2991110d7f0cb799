import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;

/** One for the process, so that a paced loop inside another does not start a slice of its own. */
let sliceBegan = 0;

/** Lets other requests be served, if a few milliseconds have passed since it last did. */
export async function yieldToEventLoop(): Promise<void> {
  if (performance.now() - sliceBegan < SLICE_MS) return;
  await setImmediate();
  sliceBegan = performance.now();
}

/** `map`, one item at a time, giving way between them. */
export async function mapPaced<T, Result>(
  items: Iterable<T>,
  visit: (item: T) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await yieldToEventLoop();
    results.push(await visit(item));
  }
  return results;
}
