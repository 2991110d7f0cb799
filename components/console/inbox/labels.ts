import type { Tone } from "@/components/ui/badge";
import type { Option } from "@/components/ui/field";
import type { CaseItem } from "@/lib/core/contracts/cases";
import { PRIORITIES, type Priority } from "@/lib/core/vocabulary/cases";

export const PRIORITY_LOOKS: Record<Priority, { label: string; tone: Tone }> = {
  urgent: { label: "Urgent", tone: "danger" },
  high: { label: "High", tone: "warning" },
  normal: { label: "Normal", tone: "neutral" },
  low: { label: "Low", tone: "neutral" },
};

export const PRIORITY_OPTIONS: Option<Priority>[] = PRIORITIES.toReversed().map((value) => ({
  value,
  label: PRIORITY_LOOKS[value].label,
}));

export function buyerLabel({ buyerName, buyerId }: CaseItem): string {
  return buyerName ?? (buyerId ? "Visitor" : "No buyer");
}
