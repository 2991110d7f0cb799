"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { useQueryStates } from "nuqs";
import { filterParam, textParam } from "@/components/ui/url-params";
import { useApi } from "@/lib/client/api/hooks";
import { type PeriodQuery, type Report, readReportContract } from "@/lib/core/contracts/reports";
import { type Measure, measureSchema } from "@/lib/core/vocabulary/measures";

/** A report counts today afresh, so it follows a timer and not every change. */
const REFRESH_MS = 30_000;

export function useReport(measure: Measure, period: PeriodQuery): UseQueryResult<Report> {
  return useApi(
    readReportContract,
    { params: { measure }, query: period },
    { keepPrevious: true, refetchIntervalMs: REFRESH_MS },
  );
}

export type Rows = { measure: Measure; group?: string; day?: string };

/** Which rows are open is kept in the address, so they can be linked to, and Back closes them. */
export function useOpenRows(): [Rows | null, (rows: Rows | null) => void] {
  const [{ rows: measure, group, day }, change] = useQueryStates({
    rows: filterParam(measureSchema.options),
    group: textParam,
    day: textParam,
  });
  return [
    measure ? { measure, group: group || undefined, day: day || undefined } : null,
    (next) =>
      change(
        { rows: next?.measure ?? null, group: next?.group ?? null, day: next?.day ?? null },
        { history: measure ? "replace" : "push" },
      ),
  ];
}
