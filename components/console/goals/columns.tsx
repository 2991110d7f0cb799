import type { ReactNode } from "react";
import { WorkStatus } from "@/components/console/traces/badges";
import { Redacted } from "@/components/console/traces/redacted";
import type { Column } from "@/components/ui/data-table";
import { Money } from "@/components/ui/money";
import { RelativeTime } from "@/components/ui/relative-time";
import type { GoalRow } from "@/lib/core/contracts/goals";
import { OPEN_GOAL_STATUSES } from "@/lib/core/vocabulary/goals";
import { blockerInWords, goalInWords, LAPSE_CAUSES, stepInWords } from "@/lib/core/vocabulary/goals-and-actions";
import { Duration, RowButtons, Who } from "./cells";

const isOpen = ({ status }: GoalRow): boolean => OPEN_GOAL_STATUSES.includes(status);

function About(goal: GoalRow): ReactNode {
  const { about, step, blockers, lapse } = goal;
  const isStuck = blockers.length > 0 || lapse !== null;
  return (
    <>
      <Redacted>{about}</Redacted>
      {isOpen(goal) && !isStuck && <span className="block truncate text-faint text-xs">{stepInWords(step)}</span>}
      {blockers.map(({ code, detail }) => (
        <span key={code + detail} className="block text-warning text-xs md:truncate">
          {blockerInWords(code)}: <Redacted>{detail}</Redacted>
        </span>
      ))}
      {lapse && blockers.length === 0 && (
        <span className="block text-warning text-xs md:truncate">Not confirmed. {LAPSE_CAUSES[lapse]}</span>
      )}
    </>
  );
}

function Value({ valueMinor, currency }: GoalRow): ReactNode {
  return valueMinor !== null && <Money minor={valueMinor} currency={currency} />;
}

function HowLong(goal: GoalRow): ReactNode {
  return <Duration since={goal.createdAt} until={isOpen(goal) ? undefined : goal.updatedAt} />;
}

export const COLUMNS: Column<GoalRow>[] = [
  {
    header: "Who",
    cell: (goal) => <Who label={goal.buyer.label} what={goalInWords(goal.kind)} narrow={<About {...goal} />} />,
  },
  { header: "What", cell: (goal) => <About {...goal} />, grow: true, hideBelow: "md" },
  {
    header: "Status",
    cell: (goal) => (
      <>
        <WorkStatus status={goal.status} />
        <span className="flex flex-col pt-1 text-muted text-xs md:hidden">
          <Value {...goal} />
          <HowLong {...goal} />
        </span>
      </>
    ),
  },
  { header: "At stake", cell: (goal) => <Value {...goal} />, align: "right", hideBelow: "md" },
  { header: "For", cell: (goal) => <HowLong {...goal} />, align: "right", hideBelow: "md", className: "text-muted" },
  {
    header: "Last worked on",
    cell: ({ updatedAt }) => <RelativeTime at={updatedAt} />,
    align: "right",
    hideBelow: "xl",
    className: "text-muted",
  },
  { header: "Case", cell: (goal) => <RowButtons {...goal} />, align: "right", hideHeader: true, hideBelow: "sm" },
];
