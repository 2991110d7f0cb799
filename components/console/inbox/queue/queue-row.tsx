"use client";

import { clsx } from "clsx";
import { AlarmClock, Lock, MessageCircle, Pause } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Deadline } from "@/components/console/inbox/deadline";
import { buyerLabel, PRIORITY_LOOKS } from "@/components/console/inbox/labels";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/checkbox";
import { RelativeTime } from "@/components/ui/relative-time";
import type { CaseItem } from "@/lib/core/contracts/cases";
import { HOLD_LABELS, RATING_LABELS } from "@/lib/core/vocabulary/cases";
import { CHANNEL_LABELS } from "@/lib/core/vocabulary/events";

const TAGS_SHOWN = 2;

function Marks({ item }: { item: CaseItem }): ReactNode {
  const { hold, priority, scope, channel, tags, snoozedUntil, status, rating } = item;
  const { label, tone } = PRIORITY_LOOKS[priority];
  return (
    <>
      {status === "resolved" && (
        <Badge tone="success">{rating ? `Rated ${RATING_LABELS[rating - 1]}` : "Resolved"}</Badge>
      )}
      {hold && (
        <Badge tone="danger" icon={Lock}>
          {HOLD_LABELS[hold]}
        </Badge>
      )}
      {!hold && status !== "resolved" && priority !== "normal" && <Badge tone={tone}>{label}</Badge>}
      {scope === "subject" && (
        <Badge tone="info" icon={Pause}>
          Part paused
        </Badge>
      )}
      {snoozedUntil && (
        <Badge icon={AlarmClock}>
          <RelativeTime at={snoozedUntil} />
        </Badge>
      )}
      {channel === "whatsapp" && <Badge icon={MessageCircle}>{CHANNEL_LABELS[channel]}</Badge>}
      {tags.slice(0, TAGS_SHOWN).map((tag) => (
        <Badge key={tag}>{tag}</Badge>
      ))}
    </>
  );
}

type QueueRowProps = { item: CaseItem; chosen: boolean; ticked: boolean; onChoose: () => void; onTick: () => void };

export function QueueRow({ item, chosen, ticked, onChoose, onTick }: QueueRowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  return (
    <li
      ref={row}
      className={clsx(
        "relative border-b",
        chosen ? "bg-accent-soft/60 shadow-[inset_2px_0_var(--color-accent)]" : "hover:bg-sunken/70",
      )}
    >
      <span className="absolute top-1.5 left-2.5">
        <Checkbox label={`Tick case #${item.number}`} hideLabel checked={ticked} onCheckedChange={onTick} />
      </span>
      <button
        type="button"
        aria-current={chosen}
        onClick={onChoose}
        className="block w-full py-2 pr-3 pl-10 text-left -outline-offset-2"
      >
        <span className="flex items-center gap-1.5">
          <span className={clsx("truncate", item.waitingSince ? "font-semibold" : "text-muted")}>
            {buyerLabel(item)}
          </span>
          <span className="text-faint text-xs tabular-nums">#{item.number}</span>
          <RelativeTime at={item.lastActivityAt} className="ml-auto text-faint text-xs" />
          {item.waitingSince && (
            <span role="img" aria-label="Waiting for a reply" className="size-2 shrink-0 rounded-full bg-accent" />
          )}
        </span>
        <span className="block truncate">
          {item.title}
          {item.preview && <span className="text-faint"> · {item.preview}</span>}
        </span>
        <span className="mt-1 flex min-h-5 flex-wrap items-center gap-1 text-faint text-xs">
          <Marks item={item} />
          <span className="max-w-32 truncate not-first:ml-0.5">{item.assigneeName ?? "Unassigned"}</span>
          <span className="ml-auto">{item.status !== "resolved" && <Deadline at={item.dueAt} />}</span>
        </span>
      </button>
    </li>
  );
}
