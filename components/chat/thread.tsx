"use client";

import { ArrowDown } from "lucide-react";
import { Fragment, type ReactNode, useMemo, useState } from "react";
import { SurfaceView } from "@/components/chat/surfaces/surface-view";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/query-state";
import { formatDateTime } from "@/components/ui/relative-time";
import { toast } from "@/components/ui/toast";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";
import { type Step, surfaceStatesOf } from "@/lib/client/chat/surface-state";
import { TIMES } from "@/lib/core/limits";
import { chatText as t } from "@/lib/core/messages/words";
import { STARTERS } from "@/lib/core/vocabulary/choices";
import type { Event } from "@/lib/core/vocabulary/events";
import { Bubble } from "./bubble";
import { SavedMessage, UnsentMessage } from "./message";
import { isRateable, RateAnswer } from "./rate-answer";
import { Drafts, useFormScope } from "./use-draft";
import { useTapGuard } from "./use-tap-guard";
import { useThreadScroll } from "./use-thread-scroll";

function Typing(): ReactNode {
  return (
    <div
      aria-hidden
      className="flex h-9 w-14 animate-pulse items-center justify-center gap-1 rounded-2xl rounded-tl-md bg-sunken"
    >
      {["first", "second", "third"].map((dot) => (
        <span key={dot} className="size-1.5 rounded-full bg-control" />
      ))}
    </div>
  );
}

function EarlierButton({ client }: { client: ChatClient }): ReactNode {
  const [busy, setBusy] = useState(false);
  async function load(): Promise<void> {
    setBusy(true);
    await client.loadEarlier().catch(() => toast.error(t("thread.earlierFailed")));
    setBusy(false);
  }
  return (
    <Button busy={busy} onClick={load} className="self-center">
      {t("thread.earlier")}
    </Button>
  );
}

function startsAfterPause(event: Event, previous: Event | undefined): boolean {
  return previous !== undefined && Date.parse(event.at) - Date.parse(previous.at) > TIMES.sessionIdleMs;
}

export function Thread({
  client,
  chat,
  greeting,
}: {
  client: ChatClient;
  chat: ChatState;
  greeting: string;
}): ReactNode {
  const { events, unsent, loaded, earlier, awaitingAnswer, trouble } = chat;
  const states = useMemo(() => {
    const waiting = unsent
      .filter(({ refusal }) => !refusal)
      .map(({ message: { eventId: _, ...input } }): Step => ({ surfaces: [], input }));
    return surfaceStatesOf([...events, ...waiting]);
  }, [events, unsent]);
  const last = events.at(-1);
  const lastOwn = events.findLast(({ author }) => author === "buyer");
  const lastSent = unsent.at(-1)?.message.eventId ?? lastOwn?.eventId;
  const { scroller, behind, onScroll, toEnd } = useThreadScroll({
    first: events[0]?.position,
    last: last?.position,
    lastSent,
  });
  useTapGuard(scroller, `${last?.position} ${lastSent}`);
  const formScope = useFormScope(client.store, events);
  const fresh = loaded && lastSent === undefined;

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <section
        ref={scroller}
        onScroll={onScroll}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the conversation.
        tabIndex={0}
        aria-label={t("thread.label")}
        className="relative flex-1 overflow-y-auto overscroll-contain -outline-offset-2 [overflow-anchor:none]"
      >
        <div className="flex flex-col gap-3 p-4 sm:px-6">
          {earlier === null ? (
            <div className="flex flex-col items-start gap-2">
              <Bubble look="shop" speaker={t("speaker.assistant")}>
                {greeting}
              </Bubble>
              {fresh && <SurfaceView surface={{ kind: "choices", options: STARTERS }} send={client.send} />}
            </div>
          ) : (
            <EarlierButton client={client} />
          )}
          {!loaded && !lastSent && chat.session && <Loading />}
          <Drafts value={{ store: client.store, scope: formScope }}>
            {events.map((event, index) => (
              <Fragment key={event.position}>
                {startsAfterPause(event, events[index - 1]) && (
                  <p className="pt-2 text-center text-faint text-xs">{formatDateTime(event.at)}</p>
                )}
                <SavedMessage
                  send={client.send}
                  event={event}
                  states={states[index] ?? []}
                  showSaved={event === lastOwn}
                />
              </Fragment>
            ))}
          </Drafts>
          {chat.session && last && unsent.length === 0 && isRateable(last, events) && (
            <RateAnswer key={last.eventId} client={client} session={chat.session} answer={last} />
          )}
          {unsent.map((each) => (
            <UnsentMessage key={each.message.eventId} client={client} unsent={each} stalled={trouble !== null} />
          ))}
          {awaitingAnswer && last?.author === "buyer" && unsent.length === 0 && <Typing />}
        </div>
      </section>
      {behind && (
        <Button icon={ArrowDown} onClick={toEnd} className="absolute bottom-3 self-center shadow-overlay">
          {t("thread.new")}
        </Button>
      )}
    </div>
  );
}
