"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { buyerLabel } from "@/components/console/inbox/labels";
import { MarkWrong } from "@/components/console/rehearsal/mark-wrong";
import { useStaff } from "@/components/console/shell/staff-context";
import { WhatsappAnnotations, WhatsappQuotation } from "@/components/console/whatsapp/references";
import { LinkedText } from "@/components/ui/linked-text";
import { RelativeTime } from "@/components/ui/relative-time";
import type { CaseDetail, ThreadEvent } from "@/lib/core/contracts/case-detail";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { Bubble } from "./bubble";
import { DeliveryStatus } from "./delivery-status";
import { SurfaceLine } from "./surface-line";

type SavedMessageProps = { event: ThreadEvent; detail: CaseDetail; marked: boolean };

export function SavedMessage({ event, detail, marked }: SavedMessageProps): ReactNode {
  const { position, author, kind, text, surfaces, replyTo, staffName, held, erased } = event;
  const { conversationId } = detail;
  const traceable = OPERATORS.includes(useStaff().role) && replyTo !== undefined;
  const names = { buyer: buyerLabel(detail), assistant: "Assistant", staff: staffName ?? "Staff", system: "Notice" };
  const looks = { buyer: "buyer", assistant: "assistant", system: "assistant", staff: "reply" } as const;
  const caption = (
    <>
      <span className="font-medium">{names[author]}</span>
      <RelativeTime at={event.at} />
      {kind === "note" && <span className="text-warning">Private note</span>}
      {held && author === "buyer" && <span className="text-danger">Sent during the hold, not acted on</span>}
      <DeliveryStatus event={event} detail={detail} />
      {traceable && conversationId && (
        <Link href={tracePath(conversationId, replyTo)} prefetch={false} className="link">
          Trace
        </Link>
      )}
      {kind === "reply" && !erased && conversationId && replyTo !== undefined && (
        <MarkWrong conversationId={conversationId} position={replyTo} />
      )}
    </>
  );
  return (
    <Bubble
      look={kind === "note" ? "note" : looks[author]}
      caption={caption}
      marked={marked}
      data-position={position}
      data-author={author}
    >
      {detail.channel === "whatsapp" && <WhatsappQuotation caseId={detail.id} position={position} />}
      {erased ? (
        <p className="text-faint italic">Erased</p>
      ) : (
        text && (
          <p>
            <LinkedText text={text} />
          </p>
        )
      )}
      {surfaces.map((surface, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an event's surfaces never change.
        <SurfaceLine key={index} surface={surface} fromBuyer={author === "buyer"} />
      ))}
      {detail.channel === "whatsapp" && <WhatsappAnnotations caseId={detail.id} position={position} />}
    </Bubble>
  );
}
