/** What the console can follow live. A write publishes its topic, and open pages then refetch. */
export const CONSOLE_TOPICS = [
  "conversations",
  "cases",
  "orders",
  "actions",
  "catalog",
  "articles",
  "examples",
  "sellers",
  "outbox",
  "staff",
  "settings",
  "store",
] as const;

export type ConsoleTopic = (typeof CONSOLE_TOPICS)[number];
export type Topic = ConsoleTopic | "catalog-words" | "catalog-vectors" | `conversation:${string}`;
