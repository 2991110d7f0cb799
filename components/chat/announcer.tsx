"use client";

import { type ReactNode, useState } from "react";
import { formatMoney } from "@/lib/core/money";
import { countOf } from "@/lib/core/text";
import type { Event } from "@/lib/core/vocabulary/events";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { speakerOf } from "./message";

function mention(surface: Surface): string {
  if (surface.kind === "products") return `${countOf(surface.items.length, "product")} shown.`;
  if (surface.kind === "cart") return `Cart subtotal ${formatMoney(surface.totalMinor, surface.currency)}.`;
  if (surface.kind === "choices") return `Buttons: ${surface.options.map(({ label }) => label).join(", ")}.`;
  if (surface.kind === "form") return `Form: ${surface.title}. ${Object.values(surface.errors).join(" ")}`;
  return surface.kind === "confirmation" ? `${surface.summary.title}, with a button to confirm.` : "";
}

/**
 * Reads out what arrives, briefly. The thread itself is not a live region, which would read out history as it
 * loads and every field of a form. Mount this once the conversation has loaded.
 */
export function Announcer({ events }: { events: readonly Event[] }): ReactNode {
  const [known] = useState(events.at(-1)?.position ?? 0);
  const news = events.filter(({ position, author }) => position > known && author !== "buyer").slice(-5);
  return (
    <div role="log" aria-label="New replies" className="sr-only">
      {news.map((event) => (
        <p key={event.position}>{[`${speakerOf(event)}:`, event.text, ...event.surfaces.map(mention)].join(" ")}</p>
      ))}
    </div>
  );
}
