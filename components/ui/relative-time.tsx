"use client";

import type { ReactNode } from "react";
import { perLocale } from "@/lib/core/languages/speech";
import { useNow } from "./use-now";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const dateTimes = perLocale((locale) => new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }));
const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

export function formatDateTime(at: string | Date): string {
  return dateTimes().format(new Date(at));
}

/** In the largest whole unit: "40 s", "4 min", "3 h", "2 d". */
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < MINUTE) return `${Math.floor(ms / 1000)} s`;
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min`;
  return ms < DAY ? `${Math.floor(ms / HOUR)} h` : `${Math.floor(ms / DAY)} d`;
}

function describe(at: Date, now: number): string {
  const distance = Math.abs(now - at.getTime());
  if (distance < MINUTE) return "just now";
  if (distance >= 7 * DAY) return dates.format(at);
  return at.getTime() < now ? `${formatDuration(distance)} ago` : `in ${formatDuration(distance)}`;
}

export function RelativeTime({ at, className = "" }: { at: string | Date; className?: string }): ReactNode {
  const now = useNow(20_000);
  const date = new Date(at);
  return (
    <time
      dateTime={date.toISOString()}
      title={formatDateTime(date)}
      suppressHydrationWarning
      className={`whitespace-nowrap tabular-nums ${className}`}
    >
      {describe(date, now)}
    </time>
  );
}
