"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { formatDay } from "@/components/console/reports/figures";
import { useStaff } from "@/components/console/shell/staff-context";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { dismissGapContract, type GapDetail, noteRemedyContract, readGapContract } from "@/lib/core/contracts/gaps";
import { countOf } from "@/lib/core/text";
import { CLOSING, GAP_KINDS, type RemedyKind, remedyKindSchema } from "@/lib/core/vocabulary/gaps";
import { CriteriaBadges, PROGRESS, progressOf, Trend, trendInWords } from "./gap-parts";
import { REMEDIES, RemedyDialog, suggestedFor } from "./remedies";

const RULE = `A gap closes when at least ${CLOSING.share * 100}% of its latest ${CLOSING.wordings} wordings get an answer on being asked again. It comes back when a buyer misses again.`;

function Standing({ gap }: { gap: GapDetail }): ReactNode {
  const { remedy, check, closedAt } = gap;
  const progress = progressOf(gap);
  const { label, tone } = PROGRESS[progress];
  if (progress === "open") return null;
  if (progress === "dismissed")
    return (
      <Notice tone={tone} title={label}>
        Messages like these are still counted here, and stay off the list.
      </Notice>
    );
  return (
    <Notice tone={tone} title={label}>
      {remedy && (
        <p>
          {remedy.by} {REMEDIES[remedy.kind].done} <RelativeTime at={remedy.at} />.
        </p>
      )}
      {progress === "came_back" && closedAt ? (
        <p>
          It closed <RelativeTime at={closedAt} />. These messages have missed since.
        </p>
      ) : (
        check && (
          <p>
            Answered when asked again: {check.answered} of {countOf(check.asked, "wording")}.
          </p>
        )
      )}
    </Notice>
  );
}

function GapBody({ gap }: { gap: GapDetail }): ReactNode {
  const { trend, days, criteria, messages } = gap;
  const titleOf = (day: number): string => `${formatDay(days[day] ?? "")}: ${countOf(trend[day] ?? 0, "conversation")}`;
  return (
    <div className="flex flex-col gap-5">
      <Standing gap={gap} />
      <section>
        <h3 className="font-medium">Conversations by day</h3>
        <p className="text-muted text-xs">{trendInWords(trend)}</p>
        <Trend trend={trend} titleOf={titleOf} className="mt-2 h-14" />
        <p className="mt-1 flex justify-between text-faint text-xs">
          <span>{formatDay(days[0] ?? "")}</span>
          <span>Today</span>
        </p>
      </section>
      {criteria.length > 0 && (
        <section>
          <h3 className="font-medium">What they asked of it</h3>
          <p className="mt-2 flex flex-wrap gap-1.5">
            <CriteriaBadges criteria={criteria} />
          </p>
        </section>
      )}
      <section>
        <h3 className="font-medium">What buyers wrote</h3>
        <ul aria-label="Examples" className="mt-2 divide-y rounded-lg border">
          {messages.map(({ conversationId, position, session, kind, text, at }) => (
            <li key={`${conversationId} ${position}`} className="px-3 py-2">
              <p className="wrap-anywhere">{text}</p>
              <p className="mt-0.5 text-muted text-xs">
                {GAP_KINDS[kind]} · <RelativeTime at={at} /> ·{" "}
                <Link className="link" href={`/console/traces/${conversationId}?session=${session}&turn=${position}`}>
                  Trace
                </Link>
              </p>
            </li>
          ))}
        </ul>
      </section>
      <p className="text-faint text-xs">{RULE}</p>
    </div>
  );
}

function GapActions({ gap, onRemedy }: { gap: GapDetail; onRemedy: (kind: RemedyKind) => void }): ReactNode {
  const dismiss = useApiMutation(dismissGapContract);
  const { role } = useStaff();
  if (!noteRemedyContract.access.includes(role))
    return <p className="text-muted">An administrator can put this right, or dismiss it.</p>;
  const dismissed = gap.status === "dismissed";
  const suggested = suggestedFor(gap);
  const remedies = [...remedyKindSchema.options.filter((kind) => kind !== suggested), suggested];
  return (
    <>
      <Button
        variant={dismissed ? undefined : "ghost"}
        className="mr-auto"
        busy={dismiss.isPending}
        onClick={() =>
          dismiss.mutate({ params: { id: gap.id }, body: { dismissed: !dismissed } }, { onError: toast.error })
        }
      >
        {dismissed ? "Bring back" : "Dismiss"}
      </Button>
      {gap.status === "open" &&
        remedies.map((kind) => (
          <Button key={kind} variant={kind === suggested ? "primary" : undefined} onClick={() => onRemedy(kind)}>
            {REMEDIES[kind].label}
          </Button>
        ))}
    </>
  );
}

type GapDrawerProps = {
  id: string;
  remedy: RemedyKind | null;
  onRemedy: (kind: RemedyKind | null) => void;
  onClose: () => void;
};

export function GapDrawer({ id, remedy, onRemedy, onClose }: GapDrawerProps): ReactNode {
  const query = useApi(readGapContract, { params: { id } });
  const gap = query.data;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="drawer"
      title={gap?.topic ?? "Gap"}
      description={
        gap && (
          <>
            <Badge>{GAP_KINDS[gap.kind]}</Badge> {countOf(gap.conversations, "conversation")}
            {gap.handoffs > 0 && `, ${gap.handoffs} handed to staff`}
          </>
        )
      }
      footer={gap && <GapActions gap={gap} onRemedy={onRemedy} />}
    >
      <QueryState query={query}>{(loaded) => <GapBody gap={loaded} />}</QueryState>
      {gap && remedy && <RemedyDialog gap={gap} kind={remedy} onClose={() => onRemedy(null)} />}
    </Dialog>
  );
}
