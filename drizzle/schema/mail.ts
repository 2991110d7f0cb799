import { sql } from "drizzle-orm";
import { index, pgTable, text } from "drizzle-orm/pg-core";
import type { MailStatus } from "@/lib/core/vocabulary/mail";
import { instant } from "./columns";
import { conversations } from "./journal";

export const mail = pgTable(
  "mail",
  {
    id: text().primaryKey(),
    to: text().notNull(),
    subject: text().notNull(),
    /** Null once a mail server has taken it, so that codes and links are not left lying about. */
    text: text(),
    status: text().$type<MailStatus>().notNull(),
    error: text(),
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    orderId: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.createdAt, table.id),
    index().on(table.to, table.createdAt),
    index().on(table.conversationId),
    index().on(table.orderId).where(sql`${table.orderId} is not null`),
  ],
);
