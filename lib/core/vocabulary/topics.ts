/** What the console can follow live. A write publishes its topic, and open pages then refetch. */
export const CONSOLE_TOPICS = [
  "conversations",
  "cases",
  "orders",
  "actions",
  "catalog",
  "articles",
  "examples",
  "gaps",
  "checks",
  "rehearsal",
  "sellers",
  "outbox",
  "staff",
  "settings",
  "store",
  "wordings",
] as const;

export type ConsoleTopic = (typeof CONSOLE_TOPICS)[number];
/** What follows `=` is a note to the topic's subscribers, for news that is in no row. It has no spaces. */
export type Topic =
  ConsoleTopic | `rehearsal=${string}` | "catalog-words" | "catalog-vectors" | `conversation:${string}`;
