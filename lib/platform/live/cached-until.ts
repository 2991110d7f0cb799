import type { Topic } from "@/lib/core/vocabulary/topics";
import type { Ctx } from "@/lib/platform/context";

/** Bounds how stale a replica can be if it misses the notification. */
const MAX_AGE_MS = 5 * 60_000;

type Slot<T> = { held?: { value: Promise<T>; readAt: number } };
export type TopicCaches = Map<string, Slot<unknown>>;

function slotOf({ services: { topicCaches }, live }: Ctx, topic: Topic, name: string): Slot<unknown> {
  const key = `${topic}:${name}`;
  const slot = topicCaches.get(key) ?? {};
  if (!topicCaches.has(key)) {
    topicCaches.set(key, slot);
    live.subscribe(topic, () => {
      slot.held = undefined;
    });
  }
  return slot;
}

/**
 * One value per process, read again after `topic` is published. It loads on the caller's connection:
 * asking the pool for a second one from inside a transaction could wait for ever.
 */
export function cachedUntil<T>(topic: Topic, load: (ctx: Ctx) => Promise<T>, name = ""): (ctx: Ctx) => Promise<T> {
  return (ctx) => {
    const slot = slotOf(ctx, topic, name) as Slot<T>;
    if (slot.held && performance.now() - slot.held.readAt < MAX_AGE_MS) return slot.held.value;
    const held = { value: load(ctx), readAt: performance.now() };
    slot.held = held;
    held.value.catch(() => {
      if (slot.held === held) slot.held = undefined;
    });
    return held.value;
  };
}
