"use client";

import { clsx } from "clsx";
import { CornerDownRight, MessageSquare, MousePointerClick, Zap } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { formatDuration } from "@/components/ui/relative-time";
import type { TraceEvent, TraceTurn } from "@/lib/core/contracts/traces";
import { inWords } from "@/lib/core/text";
import { FailureBadge } from "./badges";
import { Redacted } from "./redacted";
import type { TracePages } from "./use-trace-pages";

const RECORD_MARKS = { decided: null, waiting: "Not answered yet", imported: "Imported", erased: "Erased" };

/** What set the turn off, in one line. */
export function headlineOf({ text, input, record }: TraceTurn): string {
  const signal = input?.signal as { type: string } | undefined;
  if (signal) return inWords(signal.type);
  return record === "erased" && !text ? "Its words have been erased" : text;
}

export function TurnMarks({ turn }: { turn: TraceTurn }): ReactNode {
  const mark = RECORD_MARKS[turn.record];
  return (
    <>
      {turn.intents[0] && <Badge>{inWords(turn.intents[0])}</Badge>}
      {turn.failure && <FailureBadge failure={turn.failure} />}
      {turn.held && <Badge tone="warning">Sent under a hold</Badge>}
      {mark && <Badge tone="info">{mark}</Badge>}
    </>
  );
}

function TurnRow({ turn, chosen, onChoose }: { turn: TraceTurn; chosen: boolean; onChoose: () => void }): ReactNode {
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  const { reasoning, replies, author } = turn;
  const Icon = author !== "buyer" ? Zap : turn.intents.length > 0 || !reasoning ? MessageSquare : MousePointerClick;
  return (
    <button
      ref={row}
      type="button"
      onClick={onChoose}
      aria-current={chosen || undefined}
      className={clsx(
        "flex w-full gap-2.5 px-4 py-2.5 text-left -outline-offset-2",
        chosen ? "bg-accent-soft" : "hover:bg-sunken/70",
      )}
    >
      <Icon aria-hidden className="mt-1 size-3.5 shrink-0 text-faint" />
      <span className="flex min-w-0 flex-1 flex-col gap-1">
        <span className="flex items-baseline justify-between gap-2">
          <span className="wrap-anywhere line-clamp-2 font-medium">
            <Redacted>{headlineOf(turn)}</Redacted>
          </span>
          <span className="shrink-0 text-faint text-xs tabular-nums">
            {reasoning && `${formatDuration(reasoning.timings.understandMs + reasoning.timings.decideMs)} · `}#
            {turn.position}
          </span>
        </span>
        {replies[0]?.text && (
          <span className="flex items-center gap-1 text-muted">
            <CornerDownRight aria-hidden className="size-3 shrink-0" />
            <span className="truncate">{replies[0].text}</span>
          </span>
        )}
        <span className="flex flex-wrap gap-1 empty:hidden">
          <TurnMarks turn={turn} />
        </span>
      </span>
    </button>
  );
}

function EventRow({ event: { author, kind, text, imported, position } }: { event: TraceEvent }): ReactNode {
  return (
    <div className={clsx("py-2 pr-4 pl-10", kind === "note" ? "bg-warning-soft/50" : "bg-sunken/50")}>
      <p className="flex justify-between text-faint text-xs">
        {`${inWords(author)}${kind === "note" ? " note, kept for the inbox" : ""}${imported ? " · imported" : ""}`}
        <span className="tabular-nums">#{position}</span>
      </p>
      <p className="wrap-anywhere whitespace-pre-line text-muted">
        <Redacted>{text}</Redacted>
      </p>
    </div>
  );
}

type TurnListProps = { pages: TracePages; chosen: number | undefined; onChoose: (position: number) => void };

export function TurnList({ pages: { entries, loadEarlier, loadLater }, chosen, onChoose }: TurnListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const first = entries[0]?.position;
  const formerFirst = useRef(first);
  // At the very top a browser does not hold the reader's place when rows arrive above it.
  useLayoutEffect(() => {
    if (formerFirst.current !== first)
      list.current?.querySelector(`[value="${formerFirst.current}"]`)?.scrollIntoView({ block: "start" });
    formerFirst.current = first;
  }, [first]);

  const more = (label: string, load: (() => void) | null): ReactNode =>
    load && (
      <div className="flex justify-center p-2">
        <Button size="sm" variant="ghost" onClick={load}>
          {label}
        </Button>
      </div>
    );
  return (
    <>
      {more("Load earlier turns", loadEarlier)}
      <ol ref={list} aria-label="Turns" className="divide-y border-b">
        {entries.map((entry) => (
          <li
            key={entry.position}
            value={entry.position}
            className="scroll-mt-11 [contain-intrinsic-size:auto_5rem] [content-visibility:auto]"
          >
            {"turn" in entry ? (
              <TurnRow turn={entry.turn} chosen={entry.position === chosen} onChoose={() => onChoose(entry.position)} />
            ) : (
              <EventRow event={entry.event} />
            )}
          </li>
        ))}
      </ol>
      {more("Load later turns", loadLater)}
    </>
  );
}
