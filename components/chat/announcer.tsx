"use client";

import { type ReactNode, useState } from "react";
import { langOf } from "@/lib/core/languages/page-words";
import { chatText as t } from "@/lib/core/messages/words";
import { formatMoney } from "@/lib/core/money";
import type { Event } from "@/lib/core/vocabulary/events";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { speakerOf } from "./message";

function mention(surface: Surface): string {
  if (surface.kind === "products") return t("announce.products", { count: surface.items.length });
  if (surface.kind === "cart") return t("announce.cart", { amount: formatMoney(surface.totalMinor, surface.currency) });
  if (surface.kind === "choices")
    return t("announce.choices", { labels: surface.options.map(({ label }) => label).join(", ") });
  if (surface.kind === "form")
    return t("announce.form", { title: surface.title, errors: Object.values(surface.errors).join(" ") });
  return surface.kind === "confirmation" ? t("announce.confirmation", { title: surface.summary.title }) : "";
}

/** Worded once, since a change of language would otherwise have it read out again. */
function Announcement({ event }: { event: Event }): ReactNode {
  const [text] = useState(() => [`${speakerOf(event)}:`, event.text, ...event.surfaces.map(mention)].join(" "));
  return <p lang={event.locale && langOf(event.locale)}>{text}</p>;
}

/**
 * Reads out what arrives, briefly. The thread itself is not a live region, which would read out history as it
 * loads and every field of a form. Mount this once the conversation has loaded.
 */
export function Announcer({ events }: { events: readonly Event[] }): ReactNode {
  const [known] = useState(events.at(-1)?.position ?? 0);
  const news = events.filter(({ position, author }) => position > known && author !== "buyer").slice(-5);
  return (
    <div role="log" aria-label={t("announce.log")} className="sr-only">
      {news.map((event) => (
        <Announcement key={event.position} event={event} />
      ))}
    </div>
  );
}
