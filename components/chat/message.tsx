import { Check, CircleAlert, Clock } from "lucide-react";
import type { ReactNode } from "react";
import type { Send } from "@/components/chat/surfaces/card";
import { SurfaceView } from "@/components/chat/surfaces/surface-view";
import { Avatar } from "@/components/ui/avatar";
import { formatDateTime } from "@/components/ui/relative-time";
import type { ChatClient } from "@/lib/client/chat/chat-client";
import type { Unsent } from "@/lib/client/chat/outbox";
import type { SurfaceState } from "@/lib/client/chat/surface-state";
import { langOf } from "@/lib/core/languages/page-words";
import { chatText as t } from "@/lib/core/messages/words";
import type { Event } from "@/lib/core/vocabulary/events";
import { Bubble } from "./bubble";

const RECEIPT = "flex items-center gap-1 px-1 text-xs";

export function speakerOf({ author, staffName }: Event): string {
  return (author === "staff" && staffName) || t(`speaker.${author}`);
}

type SavedMessageProps = { send: Send; event: Event; states: SurfaceState[]; showSaved: boolean };

export function SavedMessage({ send, event, states, showSaved }: SavedMessageProps): ReactNode {
  const { author, text, surfaces, position } = event;
  const own = author === "buyer";
  return (
    <div
      data-author={author}
      data-position={position}
      lang={event.locale && langOf(event.locale)}
      className={`flex flex-col gap-1.5 ${own ? "items-end" : "items-start"}`}
    >
      {author === "staff" && (
        <p aria-hidden className="flex items-center gap-1.5 font-medium text-xs">
          <Avatar name={event.staffName} size="sm" />
          {speakerOf(event)}
          {event.staffName && <span className="font-normal text-faint">{t("message.fromTeam")}</span>}
        </p>
      )}
      {text && author === "system" && <p className="wrap-anywhere self-center px-6 text-center text-faint">{text}</p>}
      {text && author !== "system" && (
        <Bubble look={own ? "buyer" : "shop"} speaker={speakerOf(event)} title={formatDateTime(event.at)}>
          {text}
        </Bubble>
      )}
      {surfaces.map((surface, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an event never changes.
        <SurfaceView key={index} surface={surface} state={states[index]} send={send} />
      ))}
      {showSaved && (
        <p className={`${RECEIPT} -mt-0.5 text-faint`}>
          <Check aria-hidden className="size-3" /> {t("message.saved")}
        </p>
      )}
    </div>
  );
}

export function UnsentMessage({
  client,
  unsent,
  stalled,
}: {
  client: ChatClient;
  unsent: Unsent;
  stalled: boolean;
}): ReactNode {
  const { label, refusal, message } = unsent;
  return (
    <div data-author="buyer" className="flex flex-col items-end gap-1">
      <Bubble look={refusal || stalled ? "unsaved" : "buyer"} speaker={t("speaker.buyer")}>
        {label}
      </Bubble>
      {refusal ? (
        <p role="alert" className={`${RECEIPT} text-danger`}>
          <CircleAlert aria-hidden className="size-3 shrink-0" /> {t("message.refused", { reason: refusal })}
          <button type="button" onClick={() => client.discard(message.eventId)} className="link shrink-0 px-1">
            {t("message.remove")}
          </button>
        </p>
      ) : (
        <p className={`${RECEIPT} ${stalled ? "font-medium text-warning" : "text-faint"}`}>
          <Clock aria-hidden className="size-3" /> {stalled ? t("message.notSaved") : t("message.sending")}
        </p>
      )}
    </div>
  );
}
