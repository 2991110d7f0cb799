"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useSetting } from "@/components/console/settings/use-setting";
import { formatDateTime, formatDuration } from "@/components/ui/relative-time";
import { useNow } from "@/components/ui/use-now";
import { supportSetting } from "@/lib/core/settings/support";

const MINUTE_MS = 60_000;

/** Whole hours would show 119 minutes as "1 h". */
function describe(ms: number): string {
  const minutes = Math.max(1, Math.floor(ms / MINUTE_MS));
  return minutes < 120 ? `${minutes} min` : formatDuration(ms);
}

/** "Due in 2 h" or "10 min late", amber when near and red when missed. */
export function Deadline({ at }: { at: string }): ReactNode {
  const leftMs = Date.parse(at) - useNow(20_000);
  const nearMs = (useSetting(supportSetting).data?.nearDeadlineMinutes ?? 0) * MINUTE_MS;
  const distance = describe(Math.abs(leftMs));
  return (
    <time
      dateTime={at}
      title={formatDateTime(at)}
      className={clsx(
        "whitespace-nowrap tabular-nums",
        leftMs < 0 ? "font-medium text-danger" : leftMs <= nearMs && "font-medium text-warning",
      )}
    >
      {leftMs < 0 ? `${distance} late` : `Due in ${distance}`}
    </time>
  );
}
