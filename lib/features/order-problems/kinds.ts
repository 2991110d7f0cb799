import { z } from "zod";

export const problemKindSchema = z.enum([
  "late",
  "lost",
  "not_received",
  "missing",
  "wrong",
  "damaged",
  "twice",
  "amount",
  "failed",
]);
export type ProblemKind = z.infer<typeof problemKindSchema>;

/** `what` follows "Order 10001: " in the case's title. A problem `ofItems` needs its items named. */
export const PROBLEMS: Record<ProblemKind | "other", { what: string; tag: string; ofItems?: true; ofMoney?: true }> = {
  late: { what: "it is late", tag: "late" },
  lost: { what: "it may be lost", tag: "lost" },
  not_received: { what: "it is marked delivered, and the buyer does not have it", tag: "not-received" },
  missing: { what: "an item is missing", tag: "missing-item", ofItems: true },
  wrong: { what: "a wrong item came", tag: "wrong-item", ofItems: true },
  damaged: { what: "an item is damaged or faulty", tag: "damaged", ofItems: true },
  other: { what: "the buyer reports a problem", tag: "order-problem" },
  twice: { what: "the buyer was charged twice, they say", tag: "billing", ofMoney: true },
  amount: { what: "the buyer questions the amount charged", tag: "billing", ofMoney: true },
  failed: { what: "the buyer cannot pay", tag: "billing", ofMoney: true },
};
