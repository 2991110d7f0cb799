import { boolean, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

export const buyers = pgTable("buyers", {
  id: text().primaryKey(),
  sample: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});
