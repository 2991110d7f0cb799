import { bigint, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { conversations } from "./journal";

/** A `postcode` row stands for one wrong guess at an order's postcode, so that the two kinds of guess share limits. */
export type CodePurpose = "orders" | "seller" | "reopen" | "stock" | "postcode";

export const emailCodes = pgTable(
  "email_codes",
  {
    sequence: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    buyerId: text().notNull(),
    /** In lower case. For a decoy, whatever the buyer asked about. */
    email: text().notNull(),
    purpose: text().$type<CodePurpose>().notNull(),
    /** Null for a decoy, which no guess matches. */
    hash: text(),
    wrongGuesses: integer().notNull().default(0),
    expiresAt: instant().notNull(),
    /** Set by the right code: the address is proven in this session, until then. */
    provenSession: integer(),
    provenUntil: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.conversationId, table.sequence),
    index().on(table.email, table.expiresAt),
    index().on(table.expiresAt),
  ],
);
