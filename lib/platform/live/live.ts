import { randomUUID } from "node:crypto";
import type postgres from "postgres";
import { FOR_STAFF } from "@/lib/core/languages/speech";
import type { Topic } from "@/lib/core/vocabulary/topics";
import type { Listener } from "@/lib/platform/db/heartbeat";
import { speaking } from "@/lib/platform/languages/speaking";

export type Live = {
  /** Tells every process at once. Writers use `publish`, which waits for their commit. */
  announce(topic: Topic): void;
  subscribe(topic: Topic, listener: (announced: Topic) => void): () => void;
};

const CHANNEL = "throughline";
/** Keeps a notification under PostgreSQL's 8,000 bytes. */
const TOPICS_PER_NOTIFICATION = 150;
/** Only other processes wait for this. A busy one would otherwise notify once for every turn. */
const GATHER_MS = 50;

/**
 * Wake-ups between processes, over one LISTEN connection. They carry at most a short note and may be lost, so every
 * subscriber reads rows when woken, and polls as a backstop.
 */
export function createLive(client: postgres.Sql): Live & { listener: Listener } {
  const origin = randomUUID();
  const listeners = new Map<string, Set<(announced: Topic) => void>>();
  const unsent = new Set<Topic>();

  function deliver(announced: string): void {
    const [topic = ""] = announced.split("=");
    // A listener is nobody's but its subscriber's, though a buyer's turn may be what announces.
    for (const listener of [...(listeners.get(topic) ?? [])]) speaking(FOR_STAFF, () => listener(announced as Topic));
  }

  function send(): void {
    const topics = [...unsent];
    unsent.clear();
    while (topics.length > 0) {
      client.notify(CHANNEL, [origin, ...topics.splice(0, TOPICS_PER_NOTIFICATION)].join(" ")).catch(() => {});
    }
  }

  function receive(payload: string): void {
    const [from, ...topics] = payload.split(" ");
    if (from !== origin) topics.forEach(deliver);
  }

  return {
    announce(topic) {
      deliver(topic);
      if (unsent.size === 0) setTimeout(send, GATHER_MS);
      unsent.add(topic);
    },
    subscribe(topic, listener) {
      const group = listeners.get(topic) ?? new Set();
      listeners.set(topic, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(topic);
      };
    },
    // Whatever was announced while the connection was down is gone, so everyone looks again.
    listener: { channel: CHANNEL, onNotify: receive, onResumed: () => [...listeners.keys()].forEach(deliver) },
  };
}
