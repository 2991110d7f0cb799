import { shopSetting } from "@/lib/core/settings/shop";
import { supportSetting } from "@/lib/core/settings/support";
import type { Priority } from "@/lib/core/vocabulary/cases";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";
import { addOpenMinutes } from "./opening-hours";
import type { CaseRow } from "./queries";

export type Deadlines = { firstResponseDueAt: Date; resolutionDueAt: Date };

/** The deadlines of a case that reaches this priority now. */
export async function deadlinesFor(ctx: Ctx, priority: Priority): Promise<Deadlines> {
  const support = await readSetting(ctx, supportSetting);
  const calendar = { ...support, timeZone: (await readSetting(ctx, shopSetting)).timeZone };
  const firstMinutes = priority === "urgent" ? support.urgentFirstResponseMinutes : support.firstResponseMinutes;
  return {
    firstResponseDueAt: addOpenMinutes(calendar, ctx.now(), firstMinutes),
    resolutionDueAt: addOpenMinutes(calendar, ctx.now(), support.resolutionMinutes),
  };
}

export function earlier(a: Date, b: Date): Date {
  return a <= b ? a : b;
}

/** The fields that change with a priority: the first response may fall due sooner, but never later. */
export async function atPriority(ctx: Ctx, row: CaseRow, priority: Priority): Promise<Partial<CaseRow>> {
  const { firstResponseDueAt } = await deadlinesFor(ctx, priority);
  if (row.firstRespondedAt || row.firstResponseDueAt <= firstResponseDueAt) return { priority };
  return { priority, firstResponseDueAt, alarmAt: earlier(firstResponseDueAt, row.alarmAt ?? firstResponseDueAt) };
}
