"use client";

import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCaseChange } from "@/components/console/inbox/use-case-change";
import { Button } from "@/components/ui/button";
import { PanelSection } from "@/components/ui/card";
import type { CaseDetail } from "@/lib/core/contracts/case-detail";
import { handBackContract } from "@/lib/core/contracts/cases";
import type { CaseScope } from "@/lib/core/vocabulary/cases";

const PAUSED: Record<CaseScope, string> = {
  parallel: "Nothing. The assistant keeps helping.",
  subject: "Only this. The assistant helps with the rest.",
  conversation: "The whole conversation. Messages are saved, and nothing executes.",
};

export function PausedSection({ detail }: { detail: CaseDetail }): ReactNode {
  const handBack = useCaseChange(handBackContract);
  return (
    <PanelSection title="What is paused">
      <p>{PAUSED[detail.scope]}</p>
      {detail.subjects
        .filter(({ paused }) => paused)
        .map(({ type, id, label }) => (
          <p key={id} className="mt-1.5 flex items-center justify-between gap-2 font-medium">
            {label}
            <Button
              size="sm"
              icon={Undo2}
              disabled={handBack.busy}
              onClick={() => handBack.run({ params: { id: detail.id }, body: { type, id } })}
            >
              Hand back
            </Button>
          </p>
        ))}
      {detail.resumePoint && (
        <p className="mt-1.5 text-faint text-xs">Handed over during {detail.resumePoint.label}.</p>
      )}
    </PanelSection>
  );
}
