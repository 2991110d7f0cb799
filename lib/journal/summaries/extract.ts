import { formatMoney } from "@/lib/core/money";
import { listOf, truncate, wordsOf } from "@/lib/core/text";
import type { SummaryEntry } from "@/lib/core/vocabulary/summaries";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { EventRow } from "@/lib/journal/queries";
import { type Draft, LEFT_ON, QUOTATION_CHARACTERS, TEXT_CHARACTERS } from "./draft";

type Gist = Pick<Draft, "about" | "topic" | "kind" | "text">;

/** A shorter message ("ok thanks") is not worth an entry of its own. */
const LEAST_WORDS = 4;

const OUTCOMES: Record<SurfaceOf<"action_status">["status"], string> = {
  completed: "The buyer confirmed, and was told that it was done",
  submitted: "The buyer confirmed, and it waits for the store",
  failed: "The buyer confirmed, and was told that it was not done",
  cancelled: "The buyer chose not to confirm",
  expired: "A confirmation expired",
  invalidated: "A confirmation was withdrawn because something in it had changed",
};

/** The default summary: what each exchange showed, in fixed words, with the buyer's own words quoted. */
export function extractEntries(events: readonly EventRow[]): Draft[] {
  const drafts = [...events.flatMap((event) => entriesOf(event, events)), ...leftOn(events)];
  return [...new Map(drafts.map((draft) => [draft.about, draft])).values()];
}

function entriesOf(event: EventRow, events: readonly EventRow[]): Draft[] {
  if (event.author === "staff") {
    const text = `${event.body.staff?.name ?? "Staff"} wrote to the buyer`;
    return [draft({ about: `event ${event.position}`, topic: "Staff", kind: "decision", text }, event, event, event)];
  }
  if (event.author === "buyer") return isWorthQuoting(event) ? plainExchange(event, events) : [];
  const message = events.find(({ position }) => position === event.replyTo);
  const quoted = message && isTyped(message) ? message : null;
  return gistsOf(event).map((gist) => draft(gist, message ?? event, event, quoted));
}

function gistsOf({ body, session }: EventRow): Gist[] {
  const surfaces = body.surfaces ?? [];
  const hasConstraints = surfaces.some(({ kind }) => kind === "constraints");
  return surfaces.flatMap((surface) =>
    hasConstraints && surface.kind === "products" ? [] : (gistOf(surface, session) ?? []),
  );
}

function gistOf(surface: Surface, session: number): Gist | null {
  const decision = (about: string, topic: string, text: string): Gist => ({ about, topic, kind: "decision", text });
  switch (surface.kind) {
    case "constraints":
      return decision(
        `search ${session}`,
        "Shopping",
        `Looked for: ${surface.options.map(({ label }) => label).join(", ")}`,
      );
    case "products":
      return decision(`shown ${session}`, "Shopping", `Was shown ${listOf(surface.items.map(({ title }) => title))}`);
    case "cart": {
      const lines = listOf(surface.lines.map(({ quantity, title }) => `${quantity} × ${title}`));
      return decision(`cart ${session}`, "Cart", lines ? `The cart held ${lines}` : "The cart was empty");
    }
    case "confirmation": {
      const total = surface.totalMinor === null ? "" : ` (${formatMoney(surface.totalMinor, surface.currency)})`;
      const text = `Was asked to confirm “${surface.summary.confirmLabel}”${total}`;
      return { about: `action ${surface.actionId}`, topic: "Confirmation", kind: "open_question", text };
    }
    case "action_status":
      return decision(`action ${surface.actionId}`, "Confirmation", OUTCOMES[surface.status]);
    case "order":
      return decision(
        `order ${surface.number}`,
        `Order ${surface.number}`,
        `Was told: ${surface.statusLabel}. ${surface.paymentLabel}`,
      );
    default:
      return null;
  }
}

/** A message whose replies showed nothing that has an entry of its own: a question about the shop, a complaint. */
function plainExchange(message: EventRow, events: readonly EventRow[]): Draft[] {
  const replies = events.filter(({ replyTo }) => replyTo === message.position);
  if (replies.some((reply) => gistsOf(reply).length > 0)) return [];
  const about = `event ${message.position}`;
  const [reply] = replies;
  if (reply) {
    const text = `The assistant answered: ${reply.body.text}`;
    return [draft({ about, topic: "Request", kind: "decision", text }, message, reply, message)];
  }
  const answered = events.some(({ author, position }) => author === "staff" && position > message.position);
  const gist: Gist = answered
    ? { about, topic: "Staff", kind: "decision", text: "The buyer wrote, and staff replied later" }
    : { about, topic: "Staff", kind: "open_question", text: "The buyer wrote, and had no reply by then" };
  return [draft(gist, message, message, message)];
}

function leftOn(events: readonly EventRow[]): Draft[] {
  const last = events.at(-1);
  if (!last || last.author === "buyer") return [];
  const hasForm = last.body.surfaces?.some(({ kind }) => kind === "form");
  if (!hasForm && !last.body.text.trimEnd().endsWith("?")) return [];
  const text = hasForm ? "A form was waiting to be filled in" : "A question was waiting for the buyer's answer";
  return [draft({ about: LEFT_ON, topic: "Left off", kind: "open_question", text }, last, last, last)];
}

function isTyped({ body }: EventRow): boolean {
  return body.input === undefined || "text" in body.input;
}

function isWorthQuoting(event: EventRow): boolean {
  return isTyped(event) && wordsOf(event.body.text.slice(0, QUOTATION_CHARACTERS)).length >= LEAST_WORDS;
}

function draft(gist: Gist, first: EventRow, last: EventRow, quoted: EventRow | null): Draft {
  return {
    ...gist,
    text: truncate(gist.text, TEXT_CHARACTERS),
    session: last.session,
    firstPosition: first.position,
    lastPosition: last.position,
    quotation: quoted && quote(quoted),
    writtenBy: "extractive",
  };
}

/** With no ellipsis, so that it can be found in the event letter for letter. */
function quote({ body, position }: EventRow): SummaryEntry["quotation"] {
  const whole = body.text.trim();
  const text = whole.length > QUOTATION_CHARACTERS ? truncate(whole, QUOTATION_CHARACTERS).slice(0, -1) : whole;
  return text ? { text, position } : null;
}
