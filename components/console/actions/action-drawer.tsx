"use client";

import type { ReactNode } from "react";
import { SurfaceView } from "@/components/chat/surfaces/surface-view";
import { CaseLink } from "@/components/console/goals/cells";
import { WorkStatus } from "@/components/console/traces/badges";
import { ChangeList } from "@/components/console/traces/change-list";
import { Redacted } from "@/components/console/traces/redacted";
import { RevealName } from "@/components/console/traces/reveal-name";
import { Section } from "@/components/console/traces/turn/section";
import { ButtonLink } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { QueryState } from "@/components/ui/query-state";
import { formatDateTime, RelativeTime } from "@/components/ui/relative-time";
import { useApiList } from "@/lib/client/api/hooks";
import { type ActionRow, listActionsContract } from "@/lib/core/contracts/actions";
import { inWords } from "@/lib/core/text";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { actionInStaffWords, LAPSE_CAUSES } from "@/lib/core/vocabulary/goals-and-actions";

function ActionDetail({
  id,
  kind,
  status,
  lapse,
  summary,
  digest,
  history,
  changes,
  reason,
  expiresAt,
}: ActionRow): ReactNode {
  const { totalMinor, currency } = summary;
  return (
    <div className="flex flex-col gap-5">
      <p className="flex items-center gap-2 text-muted">
        <WorkStatus status={status} />
        {lapse && LAPSE_CAUSES[lapse]}
        {status === "submitted" && "Confirmed, and waiting for the store"}
        {status === "pending" && !lapse && (
          <span>
            Expires <RelativeTime at={expiresAt} />
          </span>
        )}
      </p>
      {reason && (
        <Notice tone="warning" title="It could no longer be done">
          <Redacted>{reason}</Redacted>
        </Notice>
      )}
      {changes.length > 0 && (
        <Section title="What changed">
          <ChangeList changes={changes.map(({ label, ...sides }) => ({ path: label, ...sides }))} />
        </Section>
      )}
      <Section title="What the buyer was asked to confirm">
        <SurfaceView
          surface={{
            kind: "confirmation",
            actionId: id,
            action: kind,
            digest,
            summary,
            totalMinor,
            currency,
            expiresAt,
          }}
        />
      </Section>
      <Section title="History">
        <ol className="flex flex-col gap-1.5">
          {history.map((entry) => (
            <li
              key={entry.at + entry.status + entry.why}
              className="grid grid-cols-[6.5rem_1fr_auto] items-center justify-items-start gap-2"
            >
              <WorkStatus status={entry.status} />
              {inWords(entry.why)}
              <span className="text-faint text-xs tabular-nums">{formatDateTime(entry.at)}</span>
            </li>
          ))}
        </ol>
      </Section>
      <Section title="Digest" aside="Only this digest with this id confirms it">
        <CodeBlock text={`${digest || "Erased"}\n${id}`} />
      </Section>
    </div>
  );
}

export function ActionDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const found = useApiList(listActionsContract, { query: { id } }, { keepPrevious: false });
  const action = found.data?.[0];
  return (
    <Dialog
      open
      size="drawer"
      onOpenChange={onClose}
      title={action ? `${actionInStaffWords(action.kind)} · ${action.buyer.label}` : "Action"}
      footer={
        action && (
          <>
            <RevealName buyer={action.buyer} />
            <CaseLink {...action} />
            <ButtonLink href={tracePath(action.conversationId, action.proposedAt)}>
              Open its turn in the trace
            </ButtonLink>
          </>
        )
      }
    >
      <QueryState query={found} empty={{ title: "There is no such action" }}>
        {() => action && <ActionDetail {...action} />}
      </QueryState>
    </Dialog>
  );
}
