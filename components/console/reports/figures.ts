import { formatDuration } from "@/components/ui/relative-time";
import type { Report } from "@/lib/core/contracts/reports";
import { formatMoney } from "@/lib/core/money";
import { MEASURES, type Measure } from "@/lib/core/vocabulary/measures";

const counts = new Intl.NumberFormat("en");
const days = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

export const NO_FIGURE = "–";

export const formatCount = (count: number): string => counts.format(count);
export const formatDay = (day: string): string => days.format(new Date(day));
export const formatShare = (part: number, whole: number): string =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : NO_FIGURE;

export function formatValue(measure: Measure, value: number | null, currency: string): string {
  if (value === null) return NO_FIGURE;
  const { unit } = MEASURES[measure];
  if (unit === "money") return formatMoney(Math.round(value), currency);
  return unit === "ms" ? formatDuration(value) : formatCount(value);
}

export function countIn({ groups }: Report, key: string): number {
  return groups.find(({ group }) => group === key)?.count ?? 0;
}
