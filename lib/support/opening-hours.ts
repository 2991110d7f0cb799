import { TZDate } from "@date-fns/tz";
import type { Opening } from "@/lib/core/settings/support";

export type Calendar = { hours: Opening[]; closedDates: string[]; timeZone: string };

type Span = { fromMs: number; toMs: number };

/** The shop's open spans from `start` on, in order and without overlap. It ends only when the reader stops. */
function* openSpans({ hours, closedDates, timeZone }: Calendar, start: Date): Generator<Span, never> {
  const first = new TZDate(start, timeZone);
  let reachedMs = start.getTime();
  for (let offset = 0; ; offset++) {
    // Dates are counted in UTC, where every day has 24 hours; only clock times go through the zone.
    const date = new Date(Date.UTC(first.getFullYear(), first.getMonth(), first.getDate() + offset));
    if (closedDates.includes(date.toISOString().slice(0, 10))) continue;
    const at = (clock: string): number => {
      const [hour = 0, minute = 0] = clock.split(":").map(Number);
      return +new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), hour, minute, timeZone);
    };
    const today =
      hours.length === 0 ? [{ from: "00:00", to: "24:00" }] : hours.filter(({ day }) => day === date.getUTCDay());
    for (const { from, to } of today.toSorted((a, b) => a.from.localeCompare(b.from))) {
      const span = { fromMs: Math.max(at(from), reachedMs), toMs: at(to) };
      if (span.toMs <= span.fromMs) continue;
      reachedMs = span.toMs;
      yield span;
    }
  }
}

/** `now` itself while the shop is open. */
export function nextOpening(calendar: Calendar, now: Date): Date {
  return new Date(openSpans(calendar, now).next().value.fromMs);
}

export function addOpenMinutes(calendar: Calendar, start: Date, minutes: number): Date {
  const spans = openSpans(calendar, start);
  let leftMs = minutes * 60_000;
  for (;;) {
    const { fromMs, toMs } = spans.next().value;
    if (fromMs + leftMs <= toMs) return new Date(fromMs + leftMs);
    leftMs -= toMs - fromMs;
  }
}
