import type { Outgoing } from "@/lib/client/chat/outbox";
import { chatText as t } from "@/lib/core/messages/words";
import type { Event } from "@/lib/core/vocabulary/events";
import type { Surface } from "@/lib/core/vocabulary/surfaces";

/** A message to send for the visitor, or a console page to open. */
type Move = { label: string; send: Outgoing } | { label: string; href: string };

export type TourStep = {
  id: "find" | "add" | "checkout" | "interrupt" | "resume" | "address" | "order" | "trace" | "alarm" | "release";
  /** None where only the visitor may act. */
  move?: (conversationId: string) => Move;
  /** Read from the conversation, so that a visitor who types their own words moves on too. Otherwise taking the move is enough. */
  done?: (events: readonly Event[]) => boolean;
};

const MADE_UP_ADDRESS = {
  name: "Robin Sample",
  email: "robin@example.com",
  line1: "12 Juniper Lane",
  city: "Portland",
  region: "OR",
  postalCode: "97205",
  country: "US",
};

function say(text: string): Move {
  return { label: t("tour.say", { text }), send: { text } };
}

function shown(test: (surface: Surface) => boolean): (events: readonly Event[]) => boolean {
  return (events) => events.some(({ surfaces }) => surfaces.some(test));
}

const checkoutShown = shown(({ kind }) => kind === "form" || kind === "confirmation");

/** The conversation from the first words typed in the middle of a checkout. */
function sinceInterruption(events: readonly Event[]): readonly Event[] {
  const start = events.findIndex((event) => checkoutShown([event]));
  const typed = events.findIndex(({ input }, index) => index > start && input && "text" in input);
  return start === -1 || typed === -1 ? [] : events.slice(typed);
}

export const TOUR: readonly TourStep[] = [
  {
    id: "find",
    move: () => say(t("tour.find.move")),
    done: shown(({ kind }) => kind === "products"),
  },
  {
    id: "add",
    move: () => say(t("tour.add.move")),
    done: shown((surface) => surface.kind === "cart" && surface.lines.length > 0),
  },
  {
    id: "checkout",
    move: () => say(t("tour.checkout.move")),
    done: checkoutShown,
  },
  {
    id: "interrupt",
    move: () => say(t("tour.interrupt.move")),
    done: (events) => sinceInterruption(events).length > 0,
  },
  {
    id: "resume",
    move: () => say(t("tour.resume.move")),
    done: (events) => checkoutShown(sinceInterruption(events)),
  },
  {
    id: "address",
    move: () => ({ label: t("tour.address.move"), send: { form: "address", values: MADE_UP_ADDRESS } }),
    done: shown(({ kind }) => kind === "confirmation"),
  },
  {
    id: "order",
    done: shown(({ kind }) => kind === "order"),
  },
  {
    id: "trace",
    move: (conversationId) => ({ label: t("tour.trace.move"), href: `/console/traces/${conversationId}` }),
  },
  {
    id: "alarm",
    move: () => say(t("tour.alarm.move")),
  },
  {
    id: "release",
    move: () => ({ label: t("tour.release.move"), href: "/console/inbox" }),
  },
];
