"use client";

import type { ReactNode } from "react";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import type { StaffOutbox, Writing } from "@/lib/client/inbox/staff-outbox";
import { type CaseItem, reopenCaseContract } from "@/lib/core/contracts/cases";
import { Bubble } from "./bubble";
import { FileLine } from "./reply-file";

type UnsentMessageProps = { writing: Writing; item: CaseItem; outbox: StaffOutbox; onEdit: (writing: Writing) => void };

function Refused({ writing, item, outbox, onEdit }: UnsentMessageProps): ReactNode {
  const { eventId, kind, reason, code } = writing;
  const reopen = useApiMutation(reopenCaseContract);
  const mustReopen = kind === "reply" && item.status === "resolved";
  const wasWarned = code === "thread_moved" || code === "case_taken";

  async function retry(): Promise<void> {
    if (mustReopen) await reopen.mutateAsync({ params: { id: item.id } });
    outbox.retry(eventId);
  }
  return (
    <>
      <span role="alert" className="text-danger">
        Not sent. {reason}
      </span>
      <button type="button" onClick={() => retry().catch(toast.error)} className="link">
        {mustReopen ? "Reopen and retry" : wasWarned ? "Send anyway" : "Retry"}
      </button>
      <button type="button" onClick={() => onEdit(writing)} className="link">
        Edit
      </button>
      <button type="button" onClick={() => outbox.discard(eventId)} className="link">
        Discard
      </button>
    </>
  );
}

export function UnsentMessage(props: UnsentMessageProps): ReactNode {
  const { kind, text, file, state } = props.writing;
  const captions = {
    sending: "Sending…",
    saved: "Saved",
    waiting: (
      <>
        <span className="text-warning">Not saved yet. It will be tried again.</span>
        <button type="button" onClick={props.outbox.drain} className="link">
          Try now
        </button>
      </>
    ),
    refused: <Refused {...props} />,
  };
  return (
    <Bubble look={kind} caption={captions[state]}>
      <p>{text}</p>
      {file && <FileLine name={file.fileName} />}
    </Bubble>
  );
}
