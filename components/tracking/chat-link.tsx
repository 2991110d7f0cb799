"use client";

import { MessageCircle } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { buttonClass } from "@/components/ui/button";
import { addToOutbox } from "@/lib/client/chat/outbox";
import { readSession } from "@/lib/client/chat/session";
import { storeOfPage, takeFromWidget } from "@/lib/client/chat/tab-session";
import { TRACK_AN_ORDER } from "@/lib/core/vocabulary/choices";
import type { Choice } from "@/lib/core/vocabulary/surfaces";

/** The chat sends it as soon as it opens. */
function ask({ label, value }: Choice): void {
  addToOutbox(storeOfPage(), { choice: value }, label);
}

type ChatLinkProps = { href: string; opening?: Choice; children: ReactNode };

/** Back to the buyer's conversation, the widget's included. Where this device has none, it begins with `opening`. */
export function ChatLink({ href, opening, children }: ChatLinkProps): ReactNode {
  useEffect(() => takeFromWidget(), []);
  function begin(): void {
    if (opening && !readSession(storeOfPage())) ask(opening);
  }
  return (
    <a href={href} onClick={begin} className={buttonClass()}>
      <MessageCircle aria-hidden className="size-4" />
      {children}
    </a>
  );
}

export function TrackInChatLink(): ReactNode {
  return (
    <a href="/" onClick={() => ask(TRACK_AN_ORDER)} className={buttonClass({ variant: "primary", size: "lg" })}>
      {TRACK_AN_ORDER.label}
    </a>
  );
}
