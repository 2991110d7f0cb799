import type { Outgoing } from "@/lib/client/chat/outbox";
import type { Event } from "@/lib/core/vocabulary/events";
import type { Surface } from "@/lib/core/vocabulary/surfaces";

/** A message to send for the visitor, or a console page to open. */
type Move = { label: string; send: Outgoing } | { label: string; href: string };

export type TourStep = {
  title: string;
  why: string;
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

function say(text: string): () => Move {
  return () => ({ label: `Say “${text}”`, send: { text } });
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
    title: "Find something",
    why: "Every price and stock level in a reply comes from a recorded look-up.",
    move: say("show me mugs under $40"),
    done: shown(({ kind }) => kind === "products"),
  },
  {
    title: "Put it in the cart",
    why: "Point at a result in your own words. If it has options, pick one.",
    move: say("add the first one"),
    done: shown((surface) => surface.kind === "cart" && surface.lines.length > 0),
  },
  {
    title: "Start checking out",
    why: "Leave the address form empty for now.",
    move: say("check out"),
    done: checkoutShown,
  },
  {
    title: "Interrupt it",
    why: "Change the subject halfway. You can even reload the page.",
    move: say("what is your return policy?"),
    done: (events) => sinceInterruption(events).length > 0,
  },
  {
    title: "Pick up again",
    why: "Unfinished work survives digressions, restarts and days of silence.",
    move: say("where were we?"),
    done: (events) => checkoutShown(sinceInterruption(events)),
  },
  {
    title: "Give an address",
    why: "Fill in the form, or borrow one.",
    move: () => ({ label: "Use a made-up address", send: { form: "address", values: MADE_UP_ADDRESS } }),
    done: shown(({ kind }) => kind === "confirmation"),
  },
  {
    title: "Place the order",
    why: "Try typing “yes” first: words never place an order. Only the button with the total does.",
    done: shown(({ kind }) => kind === "order"),
  },
  {
    title: "See why it did that",
    why: "Sign in as the administrator, whose password was printed at the first start.",
    move: (conversationId) => ({ label: "Open this chat’s trace", href: `/console/traces/${conversationId}` }),
  },
  {
    title: "Raise the alarm",
    why: "A report of fraud puts the whole conversation on hold.",
    move: say("someone used my card here without my permission, this is fraud"),
  },
  {
    title: "Release the hold",
    why: "Claim the case, then release it with a reason. This chat carries on by itself.",
    move: () => ({ label: "Open the inbox", href: "/console/inbox" }),
  },
];
