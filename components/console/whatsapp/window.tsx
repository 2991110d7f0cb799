"use client";

import { clsx } from "clsx";
import { MessageCircle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { formatDuration } from "@/components/ui/relative-time";
import { useNow } from "@/components/ui/use-now";
import { useApi } from "@/lib/client/api/hooks";
import { readWhatsappThreadContract } from "@/lib/core/contracts/whatsapp";
import { TemplateDialog } from "./template-dialog";

const SOON_MS = 3600_000;

/** The time left to reply freely, and once that is over, the way to a template. */
export function WhatsappWindow({ caseId }: { caseId: string }): ReactNode {
  const { data } = useApi(readWhatsappThreadContract, { params: { id: caseId } });
  const now = useNow(10_000);
  const [choosing, setChoosing] = useState(false);
  if (!data) return null;

  const leftMs = Date.parse(data.windowClosesAt) - now;
  if (leftMs > 0) {
    return (
      <p
        className={clsx(
          "flex items-center gap-1 px-4 pb-1.5 text-xs",
          leftMs < SOON_MS ? "text-warning" : "text-faint",
        )}
      >
        <MessageCircle aria-hidden className="size-3" /> {formatDuration(leftMs)} left to reply on WhatsApp
      </p>
    );
  }
  const action = (
    <Button size="sm" onClick={() => setChoosing(true)}>
      Send a template
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={action} className="mx-3 mb-2 shrink-0">
        The 24-hour window has closed, so only templates are delivered.
      </Notice>
      {choosing && <TemplateDialog caseId={caseId} onClose={() => setChoosing(false)} />}
    </>
  );
}
