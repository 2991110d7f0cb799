"use client";

import { type ReactNode, useState } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { PanelSection } from "@/components/ui/card";
import { type ConversationSummary, describeSummaryState } from "@/lib/core/vocabulary/summaries";

const LATEST_SHOWN = 3;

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
  const [whole, setWhole] = useState(false);
  const folded = whole ? 0 : Math.max(0, summary.entries.length - LATEST_SHOWN);
  return (
    <PanelSection title="Summary" actions={<Badge tone={tone}>{label}</Badge>}>
      {folded > 0 && (
        <button type="button" onClick={() => setWhole(true)} className="link mb-1 text-xs">
          Show {folded} earlier
        </button>
      )}
      <ul className="-mx-2">
        {summary.entries.slice(folded).map(({ topic, kind, text, firstPosition, quotation }) => (
          <li key={`${firstPosition} ${topic} ${text}`}>
            <button
              type="button"
              title="Show it in the thread"
              onClick={() => onShow(quotation?.position ?? firstPosition)}
              className="wrap-anywhere block w-full rounded-md px-2 py-1 text-left hover:bg-sunken"
            >
              <span className="block text-accent-ink text-xs first-letter:uppercase">
                {topic}
                {kind === "open_question" && <span className="text-warning"> · Open question</span>}
              </span>
              {text}
              {quotation && <q className="line-clamp-2 text-faint text-xs">{quotation.text}</q>}
            </button>
          </li>
        ))}
      </ul>
      <p className="mt-1 text-faint text-xs">{describeSummaryState(summary)}</p>
    </PanelSection>
  );
}
