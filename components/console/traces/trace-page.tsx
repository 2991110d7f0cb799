"use client";

import { clsx } from "clsx";
import { MessageSquare } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryState } from "@/components/ui/query-state";
import { Segmented } from "@/components/ui/tabs";
import { textParam } from "@/components/ui/url-params";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import type { Trace } from "@/lib/core/contracts/traces";
import { Revealable } from "./revealable";
import { SessionPanel } from "./session-panel";
import { TraceHeader } from "./trace-header";
import { TurnDetail } from "./turn/turn-detail";
import { TurnList } from "./turn-list";
import { type TracePages, useTracePages } from "./use-trace-pages";

const PANES = [
  { value: "turns", label: "Turns" },
  { value: "turn", label: "This turn" },
  { value: "session", label: "Session" },
] as const;

const PANE = "relative min-h-0 min-w-0 overflow-y-auto -outline-offset-2";

function Panes({ trace, pages }: { trace: Trace; pages: TracePages }): ReactNode {
  const [url, change] = useQueryStates({ turn: textParam });
  // A held key repeats faster than the page is drawn or the address is written.
  const latest = useRef(url.turn);
  useLayoutEffect(() => {
    latest.current = url.turn;
  }, [url.turn]);
  const turns = pages.entries.filter((entry) => "turn" in entry);
  // Settled once, so that a failure which arrives later does not move the selection.
  const [opening] = useState(() => turns.find(({ turn }) => turn.failure)?.position ?? 0);
  const [pane, setPane] = useState<(typeof PANES)[number]["value"]>(url.turn ? "turn" : "turns");
  // A link may name a reply, or what staff wrote after it.
  const indexOf = (turn: string): number =>
    Math.max(
      0,
      turns.findLastIndex(({ position }) => position <= (Number(turn) || opening)),
    );
  const index = indexOf(url.turn);
  const chosen = turns[index];

  function choose(position: number): void {
    latest.current = String(position);
    change({ turn: latest.current });
    setPane("turn");
  }
  const step = (by: number, load: (() => void) | null) => (): void => {
    const from = indexOf(latest.current);
    const neighbour = turns[from + by];
    if (neighbour) choose(neighbour.position);
    if (!turns[from + 3 * by]) load?.();
  };
  useHotkeys({ j: step(1, pages.loadLater), k: step(-1, pages.loadEarlier) });

  return (
    <>
      <div className="border-b px-4 py-2 xl:hidden">
        <Segmented label="Show" value={pane} onChange={setPane} options={PANES} className="w-full" />
      </div>
      <div className="flex min-h-0 flex-1">
        <div className={clsx(PANE, "shrink-0 max-md:flex-1 md:w-80 md:border-r", pane !== "turns" && "max-md:hidden")}>
          <TurnList pages={pages} chosen={chosen?.position} onChoose={choose} />
        </div>
        <div
          className={clsx(PANE, "flex-1", pane === "turns" && "max-md:hidden", pane === "session" && "max-xl:hidden")}
        >
          {chosen ? (
            <Revealable key={chosen.position} id={trace.conversationId} page={chosen.page}>
              <TurnDetail conversationId={trace.conversationId} turn={chosen.turn} following={turns[index + 1]?.turn} />
            </Revealable>
          ) : (
            <EmptyState
              icon={MessageSquare}
              title="No turn yet"
              description="The buyer’s first message appears here as soon as it is saved."
            />
          )}
        </div>
        <aside
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a panel with no links.
          tabIndex={0}
          aria-label="Session"
          className={clsx(PANE, "shrink-0 max-xl:flex-1 xl:w-72 xl:border-l", pane !== "session" && "max-xl:hidden")}
        >
          <SessionPanel trace={trace} />
        </aside>
      </div>
    </>
  );
}

export function TracePage({ id, session, turn }: { id: string; session: number; turn?: number }): ReactNode {
  const pages = useTracePages(id, session, turn);
  return (
    <div className="flex h-full min-h-0 min-w-0 flex-1 flex-col">
      <TraceHeader id={id} session={session} trace={pages.latest.data} />
      <QueryState query={pages.latest}>{(trace) => <Panes trace={trace} pages={pages} />}</QueryState>
    </div>
  );
}
