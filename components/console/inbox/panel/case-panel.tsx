"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { buyerLabel } from "@/components/console/inbox/labels";
import { Avatar } from "@/components/ui/avatar";
import { Badge, type Tone } from "@/components/ui/badge";
import { PanelSection } from "@/components/ui/card";
import { Money } from "@/components/ui/money";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import type { CaseContext, CaseDetail } from "@/lib/core/contracts/case-detail";
import { casePath } from "@/lib/core/vocabulary/cases";
import { CHANNEL_LABELS } from "@/lib/core/vocabulary/events";
import type { GoalStatus } from "@/lib/core/vocabulary/goals";
import { CaseFacts } from "./case-facts";
import { OrdersSection } from "./orders-section";
import { PausedSection } from "./paused-section";
import { SummarySection } from "./summary-section";

const GOAL_TONES: Partial<Record<GoalStatus, Tone>> = { active: "accent", blocked: "warning" };

function Listed({ title, none, children }: { title: string; none: string; children: ReactNode[] }): ReactNode {
  return (
    <PanelSection title={title}>
      {children.length > 0 ? (
        <ul className="flex flex-col gap-1.5">{children}</ul>
      ) : (
        <p className="text-faint">{none}</p>
      )}
    </PanelSection>
  );
}

function Surroundings({ context: { goals, actions, otherCases } }: { context: CaseContext }): ReactNode {
  return (
    <>
      <Listed title="Goals" none="Nothing is unfinished.">
        {goals.map(({ id, label, status, blocker }) => (
          <li key={id} className="flex items-start justify-between gap-2">
            <div className="min-w-0 first-letter:uppercase">
              {label}
              {blocker && <p className="text-faint text-xs">{blocker}</p>}
            </div>
            <Badge tone={GOAL_TONES[status]} className="capitalize">
              {status}
            </Badge>
          </li>
        ))}
      </Listed>
      <Listed title="Pending actions" none="Nothing waits for the buyer to confirm.">
        {actions.map(({ id, title, totalMinor, currency, stale }) => (
          <li key={id} className="flex items-start gap-2">
            <span className="min-w-0 flex-1">{title}</span>
            {totalMinor !== null && <Money minor={totalMinor} currency={currency} />}
            <Badge tone={stale ? "neutral" : "accent"}>{stale ? "Stale" : "Waiting"}</Badge>
          </li>
        ))}
      </Listed>
      <Listed title="Other cases" none="None.">
        {otherCases.map(({ id, number, title, openedAt }) => (
          <li key={id} className="flex items-baseline justify-between gap-2">
            <Link href={casePath(id)} prefetch={false} className="link truncate">
              #{number} {title}
            </Link>
            <RelativeTime at={openedAt} className="text-faint text-xs" />
          </li>
        ))}
      </Listed>
    </>
  );
}

type CasePanelProps = { detail: CaseDetail; context: UseQueryResult<CaseContext>; onShow: (position: number) => void };

export function CasePanel({ detail, context, onShow }: CasePanelProps): ReactNode {
  const { email, phone } = context.data?.buyer ?? {};
  const contacts = [email, phone, detail.channel && CHANNEL_LABELS[detail.channel]];
  return (
    <>
      <div className="flex min-h-12 items-center gap-2.5 border-b px-4 py-1">
        <Avatar name={detail.buyerName} />
        <div className="wrap-anywhere min-w-0">
          <p className="font-semibold leading-4.5">{buyerLabel(detail)}</p>
          <p className="text-faint text-xs">
            {contacts.filter((each) => each && each !== detail.buyerName).join(" · ")}
          </p>
        </div>
      </div>
      <CaseFacts detail={detail} onShow={onShow} />
      <PausedSection detail={detail} />
      <QueryState query={context}>
        {(loaded) => (
          <>
            {loaded.summary && <SummarySection summary={loaded.summary} onShow={onShow} />}
            <OrdersSection detail={detail} orders={loaded.orders} />
            <Surroundings context={loaded} />
          </>
        )}
      </QueryState>
    </>
  );
}
