import type { SQL } from "drizzle-orm";
import type { Ctx } from "@/lib/platform/context";
import type { Period } from "./period";

/** A measure is one query. Its figures and the rows that they open both come from it. */
export type Source = {
  /** Columns, in order: id, at, conversation, position, group, about, value. A null `about` means the turn's message. */
  rows(period: Period, ctx: Ctx): SQL;
  /**
   * For rows that count once in a period, however often they recur. They have two more columns, both times: a row counts
   * where the period starts after the first and no later than the second. So a day's figures serve every period.
   */
  recurs?: true;
  /** Groups that are listed in this order, empty or not. Any others follow by size. */
  fixed?: Record<string, string>;
  /** With neither, a group is a buyer's words, and is redacted. */
  label?(group: string): string;
};

export function named(labels: Record<string, string>): (group: string) => string {
  return (group) => labels[group] ?? group;
}
