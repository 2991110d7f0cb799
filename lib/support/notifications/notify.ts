import { and, arrayContains, eq } from "drizzle-orm";
import { destinations } from "@/drizzle/schema/support";
import { casePath, HOLD_LABELS, ruleLabel } from "@/lib/core/vocabulary/cases";
import type { NotificationKind } from "@/lib/core/vocabulary/notifications";
import type { Tx } from "@/lib/platform/context";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { createRedactor } from "@/lib/platform/redaction/redact-text";
import type { CaseRow } from "@/lib/support/queries";
import { DELIVERY_EFFECTS } from "./effects";

export type Notification = {
  kind: NotificationKind;
  /** Our own words with numbers in them, never a buyer's. It is redacted all the same. */
  title: string;
  /** In the console, such as "/console/refunds". */
  path: string;
  /** Sent to webhooks only, as given. */
  data?: Record<string, unknown>;
  /** Such as an order's id, whose page then shows how the deliveries went. */
  about?: string;
};

/** Queues one delivery for each destination that subscribes to this kind. */
export async function notifyStaff(tx: Tx, { kind, title, path, data, about }: Notification): Promise<void> {
  const subscribed = await tx.db
    .select({ id: destinations.id, type: destinations.type })
    .from(destinations)
    .where(and(eq(destinations.enabled, true), arrayContains(destinations.kinds, [kind])));
  for (const { id, type } of subscribed) {
    const delivery = { kind, title: createRedactor([]).redact(title), url: new URL(path, tx.env.PUBLIC_URL).href };
    await enqueue(
      tx,
      DELIVERY_EFFECTS[type],
      { destinationId: id, ...delivery, ...(type === "webhook" && { data }) },
      { about: about ?? id },
    );
  }
}

/** Built from the case's number and rule. Its title stays in the console, because people type titles. */
export function notifyAboutCase(
  tx: Tx,
  row: CaseRow,
  kind: "case_opened" | "hold_placed" | "deadline_missed",
): Promise<void> {
  const titles = {
    case_opened: `${row.priority === "urgent" ? "Urgent" : "New"} case #${row.number}: ${ruleLabel(row.rule)}`,
    hold_placed: `${row.hold ? HOLD_LABELS[row.hold] : "Hold"} on case #${row.number}: it needs an administrator`,
    deadline_missed: `Case #${row.number} has missed a deadline`,
  };
  const data = { caseId: row.id, number: row.number, priority: row.priority, rule: row.rule, hold: row.hold };
  return notifyStaff(tx, { kind, title: titles[kind], path: casePath(row.id), data });
}
