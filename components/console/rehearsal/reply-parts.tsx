import { clsx } from "clsx";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { Redacted } from "@/components/console/traces/redacted";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { EXPECTATION_LABELS, type StandingCheck } from "@/lib/core/vocabulary/rehearsal";

type Said = Pick<StandingCheck, "conversationId" | "position" | "text">;

/** The trace opens in another tab, since a draft may be open in this one. */
export function BuyerSaid({ conversationId, position, text }: Said): ReactNode {
  return (
    <div className="flex min-w-0 flex-1 items-baseline justify-between gap-3">
      <p dir="auto" className="wrap-anywhere line-clamp-3 min-w-0 font-medium">
        <Redacted>{text || "Nothing typed"}</Redacted>
      </p>
      <a
        href={tracePath(conversationId, position)}
        target="_blank"
        rel="noreferrer"
        className="link inline-flex shrink-0 items-center gap-1 text-xs"
      >
        Trace <ExternalLink aria-hidden className="size-3" />
      </a>
    </div>
  );
}

export function ReplyBox({ label, text, isNew }: { label: string; text: string; isNew?: boolean }): ReactNode {
  return (
    <div className={clsx("min-w-0 rounded-md px-2.5 py-1.5", isNew ? "bg-accent-soft" : "bg-hover")}>
      <p className="text-muted text-xs">{label}</p>
      <p dir="auto" className={clsx("wrap-anywhere whitespace-pre-line text-sm", !text && "text-muted italic")}>
        <Redacted>{text || "No reply"}</Redacted>
      </p>
    </div>
  );
}

export function Expectation({ check }: { check: Pick<StandingCheck, "expects" | "expected" | "note"> }): ReactNode {
  const { expects, expected, note } = check;
  return (
    <p className="wrap-anywhere text-muted text-sm">
      Should {EXPECTATION_LABELS[expects].toLowerCase()}{" "}
      {expected === null ? (
        "that has since been deleted"
      ) : (
        <q className="text-ink">
          <Redacted>{expected}</Redacted>
        </q>
      )}
      {note && <Redacted>{` · ${note}`}</Redacted>}
    </p>
  );
}
