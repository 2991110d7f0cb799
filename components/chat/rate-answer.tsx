"use client";

import { ThumbsDown, ThumbsUp } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { callApi } from "@/lib/client/api/call";
import type { ChatClient } from "@/lib/client/chat/chat-client";
import type { Session } from "@/lib/client/chat/session";
import { rateAnswerContract } from "@/lib/core/contracts/conversations";
import { chatText as t } from "@/lib/core/messages/words";
import { TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Event } from "@/lib/core/vocabulary/events";

type Kept = { eventId: string; helpful: boolean | null };

/** A form or a confirmation is a question, and nothing may compete with its button. */
export function isRateable({ author, replyTo, surfaces }: Event, events: readonly Event[]): boolean {
  const answersBuyer = author === "assistant" && events.some(({ position }) => position === replyTo);
  return answersBuyer && !surfaces.some(({ kind }) => kind === "form" || kind === "confirmation");
}

type RateAnswerProps = { client: ChatClient; session: Session; answer: Event };

/** Stands under the latest answer only. Pressing the chosen thumb again takes the rating back. */
export function RateAnswer({ client, session, answer: { eventId, position } }: RateAnswerProps): ReactNode {
  const saved = (): boolean | null => {
    const kept = client.store.read("rated") as Kept | null;
    return kept?.eventId === eventId ? kept.helpful : null;
  };
  const [rated, setRated] = useState(saved);
  const [failed, setFailed] = useState(false);
  const sending = useRef(Promise.resolve());

  function rate(helpful: boolean | null): void {
    setRated(helpful);
    setFailed(false);
    // One at a time, so that the last press is the one that stands.
    sending.current = sending.current.then(async () => {
      try {
        const { conversationId: id, token } = session;
        await callApi(rateAnswerContract, { params: { id }, token, body: { position, helpful } });
        client.store.write("rated", { eventId, helpful } satisfies Kept);
      } catch {
        setRated(saved());
        setFailed(true);
      }
    });
  }

  const thumbs = [
    { helpful: true, Icon: ThumbsUp, label: t("rate.helpful") },
    { helpful: false, Icon: ThumbsDown, label: t("rate.unhelpful") },
  ];
  const thanks = rated === null ? "" : rated ? t("rate.thanks") : t("rate.sorry");
  return (
    <fieldset aria-label={t("rate.label")} className="-mt-3 -mb-2 flex min-w-0 items-center text-faint text-xs">
      {thumbs.map(({ helpful, Icon, label }) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          aria-pressed={rated === helpful}
          title={label}
          onClick={() => rate(rated === helpful ? null : helpful)}
          className="grid size-11 shrink-0 place-items-center rounded-lg -outline-offset-4 hover:text-ink aria-pressed:text-ink"
        >
          <Icon aria-hidden className={`size-4 ${rated === helpful ? "fill-current/25" : ""}`} />
        </button>
      ))}
      <span aria-live="polite" className="px-1">
        {failed ? t("rate.failed") : thanks}
      </span>
      {rated === false && (
        <button
          type="button"
          onClick={() => client.send({ choice: TALK_TO_A_PERSON.value }, TALK_TO_A_PERSON.label)}
          className="link min-h-11 px-1 text-left"
        >
          {TALK_TO_A_PERSON.label}
        </button>
      )}
    </fieldset>
  );
}
