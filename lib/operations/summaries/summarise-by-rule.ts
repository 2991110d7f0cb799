import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import type { EventRow } from "@/lib/journal/queries";
import type { Draft, Summariser } from "@/lib/journal/summaries/draft";
import { readLatestEntries } from "@/lib/journal/summaries/queries";
import { readConfirmed } from "./confirmations";
import { actionsNamedIn, doneIn } from "./done";
import { noted, ownWords, placeOf, placeOfTurn, quote } from "./note";
import { openAfter } from "./open";
import { readDecided, turnsIn } from "./turns";
import { unansweredIn } from "./unanswered";
import { wantsIn } from "./wants";

/** What has no decision behind it: the words of staff, and imported history, of which only the words are known. */
function said(event: EventRow): Draft | [] {
  const { author, body, session, position } = event;
  if (author === "staff") {
    const text = `${body.staff?.name ?? "Staff"} replied.`;
    return noted("done", placeOf(event), { about: `event ${position}`, topic: "Staff", text, quotation: quote(event) });
  }
  const quotation = body.imported && author === "buyer" && ownWords(event);
  if (!quotation) return [];
  const text = "Wrote this in an earlier system.";
  return noted("wants", placeOf(event), { about: `imported ${session}`, topic: "Imported", text, quotation });
}

/** One entry for each matter, in its latest words. A wish still leads back to where it was first put. */
function merged(drafts: readonly Draft[], earlier: readonly Draft[]): Draft[] {
  const byMatter = new Map<string, Draft>();
  for (const draft of drafts) {
    const before = byMatter.get(draft.about) ?? earlier.find(({ about }) => about === draft.about);
    const opening = before?.part === "wants" && {
      firstPosition: before.firstPosition,
      quotation: before.quotation ?? draft.quotation,
    };
    byMatter.set(draft.about, { ...draft, ...opening });
  }
  // Asking twice is worth no second line.
  const told = ({ session, part, text, quotation }: Draft): string =>
    JSON.stringify([session, text, part === "wants" ? null : quotation?.text]);
  return [...new Map([...byMatter.values()].map((draft) => [told(draft), draft])).values()];
}

/** What the buyer wants, what was done and what is open, from the turns' commands, goals and results. */
export const summariseByRule: Summariser = async (app, events) => {
  const conversationId = events[0]?.conversationId;
  if (!conversationId) return [];
  const [decided, earlier, currency] = await Promise.all([
    readDecided(app, conversationId, events),
    readLatestEntries(app, conversationId),
    readCurrency(app),
  ]);
  const turns = turnsIn(events, decided);
  const actions = await readConfirmed(app, conversationId, turns.flatMap(actionsNamedIn));
  const history = turns.flatMap((turn) => [
    ...wantsIn(turn, currency).map((note) => noted("wants", placeOfTurn(turn), note)),
    ...doneIn(turn, actions).map((note) => noted("done", placeOfTurn(turn), note)),
  ]);
  const last = decided.at(-1);
  const staffWroteAt = events.findLast(({ author }) => author === "staff")?.position ?? 0;
  return [
    ...merged([...history, ...events.flatMap(said)], earlier),
    ...unansweredIn(turns, earlier, staffWroteAt),
    ...(last ? await openAfter(app, conversationId, last, actions) : []),
  ];
};
