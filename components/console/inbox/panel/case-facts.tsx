"use client";

import type { ReactNode } from "react";
import { Deadline } from "@/components/console/inbox/deadline";
import { PRIORITY_OPTIONS } from "@/components/console/inbox/labels";
import { useCaseChange } from "@/components/console/inbox/use-case-change";
import { useConversationLanguage } from "@/components/console/language-name";
import { useStaff } from "@/components/console/shell/staff-context";
import { DescriptionList } from "@/components/ui/description-list";
import { Select } from "@/components/ui/field";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApi } from "@/lib/client/api/hooks";
import type { CaseDetail } from "@/lib/core/contracts/case-detail";
import { assignCaseContract, caseOptionsContract, triageCaseContract } from "@/lib/core/contracts/cases";
import { prioritySchema, ruleLabel } from "@/lib/core/vocabulary/cases";
import { CaseTags } from "./case-tags";

function Target({ dueAt, metAt }: { dueAt: string; metAt: string | null }): ReactNode {
  if (!metAt) return <Deadline at={dueAt} />;
  return (
    <>
      {metAt <= dueAt ? "On time" : "Late"}, <RelativeTime at={metAt} />
    </>
  );
}

export function CaseFacts({ detail, onShow }: { detail: CaseDetail; onShow: (position: number) => void }): ReactNode {
  const { id, status, hold, turn, assigneeId, assigneeName, firstRespondedAt, resolvedAt } = detail;
  const { assignees = [], tags = [] } = useApi(caseOptionsContract, {}).data ?? {};
  const assign = useCaseChange(assignCaseContract);
  const triage = useCaseChange(triageCaseContract);
  const language = useConversationLanguage(detail.locale);
  const resolved = status === "resolved";
  const mayAssign = useStaff().role === "admin" || !hold;
  const others = assignees.filter((each) => each.id !== assigneeId && (!hold || each.role === "admin"));

  const assignee = (
    <Select
      aria-label="Assignee"
      className="w-full"
      value={assigneeId ?? ""}
      disabled={resolved || !mayAssign}
      options={others.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={({ target }) => assign.run({ params: { id }, body: { assigneeId: target.value || null } })}
    >
      <option value="">Nobody</option>
      {assigneeId && <option value={assigneeId}>{assigneeName}</option>}
    </Select>
  );
  const priority = (
    <Select
      aria-label="Priority"
      className="w-full"
      value={detail.priority}
      disabled={resolved}
      options={PRIORITY_OPTIONS}
      onChange={({ target }) => triage.run({ params: { id }, body: { priority: prioritySchema.parse(target.value) } })}
    />
  );
  const trigger = (
    <>
      {ruleLabel(detail.rule)}.{" "}
      {turn !== null && (
        <button type="button" onClick={() => onShow(turn)} className="link">
          Show the message
        </button>
      )}
    </>
  );
  return (
    <DescriptionList
      className="items-baseline border-b px-4 py-3"
      items={[
        { label: "Assignee", value: assignee },
        { label: "Priority", value: priority },
        { label: "Tags", value: <CaseTags item={detail} known={tags} /> },
        language !== null && { label: "Language", value: language },
        {
          label: "First reply",
          value:
            resolved && !firstRespondedAt ? null : (
              <Target dueAt={detail.firstResponseDueAt} metAt={firstRespondedAt} />
            ),
        },
        { label: "Resolution", value: <Target dueAt={detail.resolutionDueAt} metAt={resolvedAt} /> },
        { label: "Why", value: trigger },
      ]}
    />
  );
}
