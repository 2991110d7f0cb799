import Link from "next/link";
import type { ReactNode } from "react";
import type { TraceGoal } from "@/lib/core/contracts/traces";
import { inWords } from "@/lib/core/text";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { goalInWords } from "@/lib/core/vocabulary/goals-and-actions";
import { WorkStatus } from "./badges";
import { Redacted } from "./redacted";

type GoalTreeProps = { goals: TraceGoal[]; conversationId: string; under?: TraceGoal };

/** A goal hangs under the one that it interrupted, which waits for it. */
export function GoalTree({ goals, conversationId, under }: GoalTreeProps): ReactNode {
  const level = goals.filter(({ parentId }) =>
    under ? parentId === under.id : !goals.some(({ id }) => id === parentId),
  );
  if (level.length === 0) return null;
  return (
    <ul className={`flex flex-col gap-2.5 ${under ? "mt-2 ml-1 border-l pl-3" : ""}`}>
      {level.map((goal) => (
        <li key={goal.id}>
          <p className="flex items-center justify-between gap-2">
            <Link
              href={tracePath(conversationId, goal.touchedAt)}
              prefetch={false}
              className="min-h-6 truncate py-0.5 font-medium hover:underline"
            >
              {goalInWords(goal.kind)}
            </Link>
            <WorkStatus status={goal.status} />
          </p>
          <p className="wrap-anywhere text-muted">
            <Redacted>{goal.label}</Redacted>
          </p>
          <p className="text-faint text-xs">
            Checkpoint: {inWords(goal.checkpoint.step).toLowerCase()}; resumes with{" "}
            {inWords(String(goal.checkpoint.resume.type)).toLowerCase()}
            {under && `. Interrupted ${inWords(under.kind).toLowerCase()}`}
          </p>
          {goal.blockers.map(({ code, detail }) => (
            <p key={code + detail} className="wrap-anywhere text-warning text-xs">
              {inWords(code)}: <Redacted>{detail}</Redacted>
            </p>
          ))}
          <GoalTree goals={goals} conversationId={conversationId} under={goal} />
        </li>
      ))}
    </ul>
  );
}
