import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import type { GapItem } from "@/lib/core/contracts/gaps";

const WEEK = 7;

type Progress = "open" | "checking" | "still_open" | "came_back" | "closed" | "dismissed";

export const PROGRESS: Record<Progress, { label: string; tone: Tone }> = {
  open: { label: "Open", tone: "neutral" },
  checking: { label: "Checking", tone: "info" },
  still_open: { label: "Still open", tone: "warning" },
  came_back: { label: "Came back", tone: "warning" },
  closed: { label: "Closed", tone: "success" },
  dismissed: { label: "Dismissed", tone: "neutral" },
};

export function progressOf({ status, remedy, check, closedAt }: GapItem): Progress {
  if (status !== "open") return status;
  if (remedy && !check) return "checking";
  if (closedAt && (!remedy || remedy.at <= closedAt)) return "came_back";
  return remedy ? "still_open" : "open";
}

export function GapProgress({ gap }: { gap: GapItem }): ReactNode {
  const { label, tone } = PROGRESS[progressOf(gap)];
  return <Status tone={tone}>{label}</Status>;
}

export function trendInWords(trend: number[]): string {
  const total = (days: number[]): number => days.reduce((sum, count) => sum + count, 0);
  return `${total(trend.slice(-WEEK))} in the last 7 days, ${total(trend.slice(-2 * WEEK, -WEEK))} in the 7 before`;
}

type TrendProps = { trend: number[]; className: string; titleOf?: (day: number) => string };

/** A bar a day, the last being today. */
export function Trend({ trend, className, titleOf }: TrendProps): ReactNode {
  const most = Math.max(1, ...trend);
  return (
    <span role="img" aria-label={trendInWords(trend)} className={clsx("flex items-end gap-px", className)}>
      {Array.from(trend.entries(), ([day, count]) => (
        <span
          key={day}
          title={titleOf?.(day)}
          className={clsx("min-h-px flex-1 rounded-t-xs", count > 0 ? "bg-chart-1" : "bg-line-strong")}
          style={{ height: `${(100 * count) / most}%` }}
        />
      ))}
    </span>
  );
}

export function CriteriaBadges({ criteria }: Pick<GapItem, "criteria">): ReactNode {
  return criteria.map(({ label, searches }) => (
    <Badge key={label}>
      {label}
      {searches > 1 && <span className="tabular-nums">×{searches}</span>}
    </Badge>
  ));
}
