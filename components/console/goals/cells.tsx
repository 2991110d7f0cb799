"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { OpenCaseButton } from "@/components/console/inbox/open-case-button";
import { useStaff } from "@/components/console/shell/staff-context";
import { RevealName } from "@/components/console/traces/reveal-name";
import { formatDateTime, formatDuration } from "@/components/ui/relative-time";
import { useNow } from "@/components/ui/use-now";
import type { GoalRow } from "@/lib/core/contracts/goals";
import { casePath } from "@/lib/core/vocabulary/cases";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";

const MINUTE_MS = 60_000;

/** From `since` until `until`, or with none until now. */
export function Duration({ since, until }: { since: string; until?: string }): ReactNode {
  const now = useNow(20_000);
  const ms = (until ? Date.parse(until) : now) - Date.parse(since);
  return (
    <span title={`Since ${formatDateTime(since)}`} suppressHydrationWarning>
      {ms < MINUTE_MS ? "under 1 min" : formatDuration(ms)}
    </span>
  );
}

/** An operator sees that there is a case, and cannot open the inbox. */
export function CaseLink({ case: found, conversationId }: Pick<GoalRow, "case" | "conversationId">): ReactNode {
  const seesInbox = SHOP_STAFF.includes(useStaff().role);
  if (!found) return seesInbox && <OpenCaseButton conversationId={conversationId} size="icon" />;
  if (!seesInbox) return <span className="text-muted">Case {found.number}</span>;
  return (
    <Link href={casePath(found.id)} prefetch={false} className="link self-center py-0.5">
      Case {found.number}
    </Link>
  );
}

export function RowButtons(row: Pick<GoalRow, "case" | "conversationId" | "buyer">): ReactNode {
  return (
    <span className="flex items-center justify-end gap-1">
      <CaseLink {...row} />
      <RevealName buyer={row.buyer} />
    </span>
  );
}

/** The first cell. A phone has room for little else, so there it also holds `narrow`. */
export function Who({ label, what, narrow }: { label: string; what: string; narrow: ReactNode }): ReactNode {
  return (
    <>
      {label}
      <span className="block font-normal text-faint text-xs">{what}</span>
      <span className="block max-w-48 whitespace-normal font-normal md:hidden">{narrow}</span>
    </>
  );
}
