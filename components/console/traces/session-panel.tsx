"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useStaff } from "@/components/console/shell/staff-context";
import { Status } from "@/components/ui/badge";
import { PanelSection } from "@/components/ui/card";
import { formatDateTime } from "@/components/ui/relative-time";
import type { Trace } from "@/lib/core/contracts/traces";
import { inWords } from "@/lib/core/text";
import { casePath, HOLD_LABELS, ruleLabel } from "@/lib/core/vocabulary/cases";
import { actionPath, tracePath } from "@/lib/core/vocabulary/console-paths";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { describeSummaryState } from "@/lib/core/vocabulary/summaries";
import { FailureBadge, WorkStatus } from "./badges";
import { GoalTree } from "./goal-tree";
import { OutcomeSection } from "./outcome-section";
import { Redacted, Reveal } from "./redacted";
import { SummaryEntries } from "./summary-entries";

const NONE = <p className="text-faint">None in this session.</p>;

function Row({ href, label, children }: { href: string; label: string; children?: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      className="-mx-2 flex min-h-7 items-center justify-between gap-2 rounded-md px-2 hover:bg-hover/70"
    >
      <span className="truncate">{label}</span>
      {children}
    </Link>
  );
}

function Summary({ summary, conversationId }: Trace): ReactNode {
  return (
    <>
      {/* A placeholder inside a link cannot be a button too. It can be revealed at its turn. */}
      <Reveal value={null}>
        <SummaryEntries
          entries={summary.entries}
          show={(text) => <Redacted>{text}</Redacted>}
          lead={({ firstPosition, lastPosition }, className, content) => (
            <Link
              href={tracePath(conversationId, firstPosition)}
              prefetch={false}
              title={`Events ${firstPosition} to ${lastPosition}`}
              className={className}
            >
              {content}
            </Link>
          )}
        />
      </Reveal>
      <p className="text-faint text-xs">{describeSummaryState(summary)}</p>
    </>
  );
}

export function SessionPanel({ trace }: { trace: Trace }): ReactNode {
  const { conversationId: id, session, positions, failures, goals, actions, cases } = trace;
  const seesInbox = SHOP_STAFF.includes(useStaff().role);
  return (
    <>
      <PanelSection title={session.startedAt ? `Started ${formatDateTime(session.startedAt)}` : "Not started"}>
        <dl className="grid grid-cols-3">
          {Object.entries(positions).map(([name, position]) => (
            <div key={name}>
              <dt className="text-faint text-xs">{inWords(name)}</dt>
              <dd className="font-semibold text-base tabular-nums">{position}</dd>
            </div>
          ))}
        </dl>
        {trace.truncated && (
          <p className="mt-2 text-warning text-xs">A long session: the lists below are cut to their latest entries.</p>
        )}
      </PanelSection>
      <OutcomeSection {...trace} />
      <PanelSection title="Summary">
        <Summary {...trace} />
      </PanelSection>
      {failures.length > 0 && (
        <PanelSection title="What went wrong">
          {failures.map(({ position, failure }) => (
            <Row key={position} href={tracePath(id, position)} label={`#${position}`}>
              <FailureBadge failure={failure} />
            </Row>
          ))}
        </PanelSection>
      )}
      <PanelSection title="Goals">
        {goals.length > 0 ? <GoalTree goals={goals} conversationId={id} /> : NONE}
      </PanelSection>
      <PanelSection title="Actions">
        {actions.map((action) => (
          <Row key={action.id} href={actionPath(action.id)} label={`${inWords(action.kind)} · #${action.proposedAt}`}>
            <WorkStatus status={action.status} />
          </Row>
        ))}
        {actions.length === 0 && NONE}
      </PanelSection>
      <PanelSection title="Cases">
        {cases.map(({ id: caseId, number, status, rule, hold, turn }) => (
          <div key={caseId}>
            <Row href={seesInbox ? casePath(caseId) : tracePath(id, turn)} label={`Case ${number}`}>
              <Status tone={hold ? "danger" : status === "resolved" ? "success" : "info"}>
                {hold ? HOLD_LABELS[hold] : inWords(status)}
              </Status>
            </Row>
            <p className="text-faint text-xs">{ruleLabel(rule)}</p>
          </div>
        ))}
        {cases.length === 0 && NONE}
      </PanelSection>
    </>
  );
}
