"use client";

import { Eye, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { useStaff } from "@/components/console/shell/staff-context";
import type { CaseDetail } from "@/lib/core/contracts/case-detail";

/** Keeps its height when empty, so that a colleague's coming and going never moves the thread. */
export function Viewers({ viewers }: { viewers: CaseDetail["viewers"] }): ReactNode {
  const me = useStaff();
  return (
    <p role="status" className="flex h-6 shrink-0 items-center gap-3 overflow-hidden px-4 text-info text-xs">
      {viewers
        .filter(({ id }) => id !== me.id)
        .map(({ id, name, typing }) => {
          const Icon = typing ? PenLine : Eye;
          return (
            <span key={id} className="flex shrink-0 items-center gap-1">
              <Icon aria-hidden className="size-3" /> {name} is {typing ? "writing" : "viewing"}
            </span>
          );
        })}
    </p>
  );
}
