import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { namedBuyerSchema } from "@/lib/core/vocabulary/goals-and-actions";
import { ADMINS, OPERATORS } from "@/lib/core/vocabulary/staff";
import { contract, daySchema, PAGING, pageOf } from "./contract";

const periodSchema = z.object({
  days: z.coerce.number().int().min(1).max(LIMITS.reportDays).default(30),
  /** The period's last day, in the shop's time zone: today unless given. */
  until: daySchema.optional(),
});
export type PeriodQuery = z.infer<typeof periodSchema>;

const rowsQuerySchema = periodSchema.extend({ group: z.string().max(100).optional(), day: daySchema.optional() });
export type RowsQuery = z.infer<typeof rowsQuerySchema>;

const tally = { count: z.int(), total: z.number() };

const reportSchema = z.object({
  ...tally,
  /** Of the rows' values. Null with none. */
  median: z.number().nullable(),
  p95: z.number().nullable(),
  currency: z.string(),
  timeZone: z.string(),
  /** Every day of the period, the earliest first. */
  days: z.array(z.object({ day: z.string(), ...tally })),
  groups: z.array(z.object({ group: z.string(), label: z.string(), ...tally })),
});
export type Report = z.infer<typeof reportSchema>;

export const readReportContract = contract({
  method: "GET",
  path: "/api/v1/ops/reports/{measure}",
  summary: "One measure over a period: in all, by day and by group",
  access: OPERATORS,
  query: periodSchema,
  response: reportSchema,
});

const reportRowSchema = z.object({
  id: z.string(),
  at: z.string(),
  /** Its group's label. */
  label: z.string(),
  /** An order, a case, a kind of goal or a redacted message. */
  about: z.string(),
  value: z.number().nullable(),
  buyer: namedBuyerSchema,
  conversationId: z.string(),
  position: z.int().nullable(),
});
export type ReportRow = z.infer<typeof reportRowSchema>;

export const listReportRowsContract = contract({
  method: "GET",
  path: "/api/v1/ops/reports/{measure}/rows",
  summary: "The rows behind a measure, one of its groups or one of its days; redacted, the newest first",
  access: OPERATORS,
  query: rowsQuerySchema.extend(PAGING),
  response: pageOf(reportRowSchema),
});

export const exportReportContract = contract({
  method: "GET",
  path: "/api/v1/ops/reports/{measure}/export",
  summary: "The same rows as a CSV file",
  access: OPERATORS,
  query: rowsQuerySchema,
  produces: "text/csv",
});

export const readSetupContract = contract({
  method: "GET",
  path: "/api/v1/ops/setup",
  summary: "Which steps of a shop's first day are done, and whether the sample shop is still there",
  access: ADMINS,
  response: z.object({
    sample: z.boolean(),
    done: z.record(
      z.enum(["shop", "products", "shipping", "articles", "staff", "widget", "order", "tax", "payment"]),
      z.boolean(),
    ),
  }),
  topics: ["settings", "catalog", "articles", "staff", "orders"],
});
