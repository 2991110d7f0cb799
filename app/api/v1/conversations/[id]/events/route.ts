import { listEventsContract, positionSchema } from "@/lib/core/contracts/conversations";
import { ok } from "@/lib/core/result";
import { NO_SUCH_CONVERSATION } from "@/lib/journal/capture";
import { followEvents } from "@/lib/journal/feed";
import { BUYER_KINDS, readConversation, readEvents, toEvent } from "@/lib/journal/queries";
import { servedLocale } from "@/lib/platform/languages/locale";
import { eventStream } from "@/lib/server/http/event-stream";
import { authenticateBuyer, buyerRoute } from "@/lib/server/http/route";

export const GET = buyerRoute(listEventsContract, async ({ app, request, buyerId, params: { id }, query }) => {
  const conversation = await readConversation(app, id);
  if (conversation?.buyerId !== buyerId) return NO_SUCH_CONVERSATION;
  const { before, limit } = query;
  const after = query.cursor ?? query.after;

  if (request.headers.get("accept")?.includes("text/event-stream")) {
    const resumeAt = positionSchema.safeParse(request.headers.get("last-event-id") || undefined).data;
    return eventStream(app, request, {
      async *batches(signal) {
        for await (const rows of followEvents(app, id, { after: resumeAt ?? after, kinds: BUYER_KINDS }, signal)) {
          yield rows.map((row) => ({ id: row.position, data: toEvent(row) }));
        }
      },
      allowed: async () => (await authenticateBuyer(app, request)).ok,
    });
  }

  const rows = await readEvents(app, id, { after, before, kinds: BUYER_KINDS, limit: limit + 1 });
  const items = (before === undefined ? rows.slice(0, limit) : rows.slice(-limit)).map(toEvent);
  const edge = before === undefined ? items.at(-1) : items[0];
  const next = rows.length > limit && edge ? edge.position : null;
  return ok({ items, next, locale: await servedLocale(app, conversation.locale) });
});
