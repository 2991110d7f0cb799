"use client";

import { ChevronLeft, ChevronRight, Globe, RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { OpenCaseButton } from "@/components/console/inbox/open-case-button";
import { useConversationLanguage } from "@/components/console/language-name";
import { useStaff } from "@/components/console/shell/staff-context";
import { Badge } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { PageHeader } from "@/components/ui/page";
import type { Trace } from "@/lib/core/contracts/traces";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { CHANNEL_LABELS } from "@/lib/core/vocabulary/events";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { ReplayDialog } from "./replay-dialog";
import { RevealName } from "./reveal-name";

export function TraceHeader({ id, session, trace }: { id: string; session: number; trace?: Trace }): ReactNode {
  const router = useRouter();
  const { role } = useStaff();
  const [replaying, setReplaying] = useState(false);
  const language = useConversationLanguage(trace?.locale);
  const sessions = trace?.session.of ?? session;
  const go = (ordinal: number): void => router.push(`${tracePath(id)}?session=${ordinal}`);
  return (
    <>
      <PageHeader
        parent={{ label: "Traces", href: "/console/traces" }}
        title={trace?.buyer.label ?? "Conversation"}
        meta={
          <>
            {trace && <RevealName buyer={trace.buyer} />}
            <CopyButton text={id} label="Copy the conversation’s id" />
            {trace && <Badge>{CHANNEL_LABELS[trace.channel]}</Badge>}
            {language && <Badge icon={Globe}>{language}</Badge>}
          </>
        }
        actions={
          <>
            <div
              className={`flex items-center gap-0.5 text-muted tabular-nums ${sessions === 1 ? "max-sm:hidden" : ""}`}
            >
              <IconButton
                size="sm"
                icon={ChevronLeft}
                label="Earlier session"
                disabled={session <= 1}
                onClick={() => go(session - 1)}
              />
              Session {session} of {sessions}
              <IconButton
                size="sm"
                icon={ChevronRight}
                label="Later session"
                disabled={session >= sessions}
                onClick={() => go(session + 1)}
              />
            </div>
            {SHOP_STAFF.includes(role) && <OpenCaseButton conversationId={id} size="sm" />}
            <Button size="sm" icon={RotateCcw} onClick={() => setReplaying(true)}>
              Replay
            </Button>
          </>
        }
      />
      {replaying && <ReplayDialog id={id} session={session} onClose={() => setReplaying(false)} />}
    </>
  );
}
