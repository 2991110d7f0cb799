import Link from "next/link";
import type { ReactNode } from "react";
import { Status, type Tone } from "@/components/ui/badge";
import { PanelSection } from "@/components/ui/card";
import type { Trace } from "@/lib/core/contracts/traces";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { OUTCOME_REASONS, SESSION_OUTCOMES, type SessionOutcome } from "@/lib/core/vocabulary/outcomes";

const TONES: Record<SessionOutcome, Tone> = {
  ordered: "success",
  resolved: "info",
  handed_off: "warning",
  abandoned: "neutral",
  failed: "danger",
  in_progress: "neutral",
};

export function OutcomeSection({ outcome: judged, conversationId }: Trace): ReactNode {
  if (!judged) return null;
  const { outcome, reason, ratings } = judged;
  return (
    <PanelSection title="Outcome" actions={<Status tone={TONES[outcome]}>{SESSION_OUTCOMES[outcome]}</Status>}>
      <p className="text-muted">
        {outcome === "in_progress" && "So far: "}
        {OUTCOME_REASONS[reason].label}
      </p>
      {ratings.map(({ position, helpful }) => (
        <Link
          key={position}
          href={tracePath(conversationId, position)}
          prefetch={false}
          className="link block py-1 text-xs"
        >
          The answer to #{position} was rated {helpful ? "helpful" : "not helpful"}
        </Link>
      ))}
    </PanelSection>
  );
}
