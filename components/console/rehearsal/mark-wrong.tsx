"use client";

import { type ReactNode, useState } from "react";
import { useApi } from "@/lib/client/api/hooks";
import { listMarksContract } from "@/lib/core/contracts/rehearsal";
import type { MessageAddress } from "@/lib/core/vocabulary/teaching";
import { MarkDialog } from "./mark-dialog";

/** Stands beside a reply. `position` is that of the message that it answers. */
export function MarkWrong({ conversationId, position }: MessageAddress): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isMarked = useApi(listMarksContract, { query: { conversationId } }).data?.positions.includes(position);
  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className={`min-h-6 hover:underline ${isMarked ? "font-medium text-warning" : "hover:text-ink"}`}
      >
        {isMarked ? "Marked wrong" : "Mark wrong"}
      </button>
      {isOpen && (
        <MarkDialog message={{ conversationId, position }} isMarked={isMarked} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
