import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import { inWords } from "@/lib/core/text";
import type { ActionStatus } from "@/lib/core/vocabulary/action";
import type { ToolRunStatus } from "@/lib/core/vocabulary/decision";
import { FAILURES, type Failure } from "@/lib/core/vocabulary/failures";
import type { GoalStatus } from "@/lib/core/vocabulary/goals";

type AnyStatus = GoalStatus | ActionStatus | ToolRunStatus;

const TONES: Record<AnyStatus, Tone> = {
  active: "info",
  pending: "info",
  planned: "info",
  executing: "accent",
  submitted: "accent",
  failed: "danger",
  deferred: "accent",
  completed: "success",
  blocked: "warning",
  invalidated: "warning",
  paused: "neutral",
  abandoned: "neutral",
  cancelled: "neutral",
  expired: "neutral",
};

/** Of a goal, an action or a tool run. */
export function WorkStatus({ status }: { status: AnyStatus }): ReactNode {
  return <Status tone={TONES[status]}>{inWords(status)}</Status>;
}

export function FailureBadge({ failure }: { failure: Failure }): ReactNode {
  const { label, miss } = FAILURES[failure];
  return (
    <Badge tone={miss === "failed" ? "danger" : "warning"} icon={TriangleAlert}>
      {label}
    </Badge>
  );
}
