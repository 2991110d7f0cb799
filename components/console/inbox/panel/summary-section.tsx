"use client";

import type { ReactNode } from "react";
import { SummaryEntries } from "@/components/console/traces/summary-entries";
import { Badge, type Tone } from "@/components/ui/badge";
import { PanelSection } from "@/components/ui/card";
import { type ConversationSummary, describeSummaryState } from "@/lib/core/vocabulary/summaries";

const STATES: Record<ConversationSummary["state"], { label: string; tone: Tone }> = {
  current: { label: "Current", tone: "success" },
  behind: { label: "Behind", tone: "warning" },
  none: { label: "None yet", tone: "neutral" },
  transcript_missing: { label: "Transcript missing", tone: "warning" },
};

type SummarySectionProps = { summary: ConversationSummary; onShow: (position: number) => void };

/** Each entry leads to the messages that it rests on, since a summary proves nothing by itself. */
export function SummarySection({ summary, onShow }: SummarySectionProps): ReactNode {
  const { label, tone } = STATES[summary.state];
  return (
    <PanelSection title="Summary" actions={<Badge tone={tone}>{label}</Badge>}>
      <SummaryEntries
        entries={summary.entries}
        lead={({ quotation, firstPosition }, className, content) => (
          <button
            type="button"
            title="Show it in the thread"
            onClick={() => onShow(quotation?.position ?? firstPosition)}
            className={className}
          >
            {content}
          </button>
        )}
      />
      <p className="mt-1 text-faint text-xs">{describeSummaryState(summary)}</p>
    </PanelSection>
  );
}
