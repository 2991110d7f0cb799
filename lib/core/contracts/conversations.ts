import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { eventIdSchema, eventSchema, INPUT_SHAPES } from "@/lib/core/vocabulary/events";
import { hostPageSchema } from "@/lib/core/vocabulary/host-page";
import { contract, doneSchema } from "./contract";

/** A BCP 47 tag. It counts if its language is among the shop's, and otherwise the shop's first is used. */
export const wantedLocaleSchema = z.string().max(100).nullish();

export const openConversationContract = contract({
  method: "POST",
  path: "/api/v1/conversations",
  summary: "Open a conversation: for a new anonymous buyer, or with a token for that buyer",
  access: "public",
  body: z.object({ locale: wantedLocaleSchema }),
  response: z.object({ id: z.string(), token: z.string(), locale: z.string() }),
  status: 201,
});

const withEventId = { eventId: eventIdSchema };
/** The page is no part of what was said: the same message from another page is still a duplicate. */
const withPage = { ...withEventId, page: hostPageSchema.optional() };

export const messageSchema = z.union(
  [
    INPUT_SHAPES.text.extend(withPage),
    INPUT_SHAPES.choice.extend(withPage),
    INPUT_SHAPES.form.extend(withEventId),
    INPUT_SHAPES.confirm.extend(withEventId),
    INPUT_SHAPES.dismiss.extend(withEventId),
    INPUT_SHAPES.photo.extend(withEventId),
  ],
  "Send an eventId and exactly one of text, choice, form with values, confirm, dismiss or photo",
);
export type Message = z.infer<typeof messageSchema>;

export const acknowledgementSchema = z.object({
  outcome: z.enum(["accepted", "duplicate"]),
  position: z.int(),
  answered: z.boolean(),
  replies: z.array(eventSchema),
});
export type Acknowledgement = z.infer<typeof acknowledgementSchema>;

export const sendMessageContract = contract({
  method: "POST",
  path: "/api/v1/conversations/{id}/messages",
  summary: "Save a message and wait for its answer. 202 means saved but not answered yet",
  access: "buyer",
  body: messageSchema,
  response: acknowledgementSchema,
  otherStatus: 202,
});

/** Positions are 32-bit. */
export const positionSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const listEventsContract = contract({
  method: "GET",
  path: "/api/v1/conversations/{id}/events",
  summary: "Read the events after a position, or follow them with Accept: text/event-stream",
  access: "buyer",
  query: z.object({
    after: positionSchema.default(0),
    /** The same as `after`, under the name that other lists use. */
    cursor: positionSchema.optional(),
    /** Reads backwards instead: the last events before this position. `next` is then the following `before`. */
    before: positionSchema.optional(),
    limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(LIMITS.pageItems),
  }),
  /** `locale` is the conversation's as it now stands. */
  response: z.object({ items: z.array(eventSchema), next: z.int().nullable(), locale: z.string() }),
  produces: "text/event-stream",
});

export const rateAnswerContract = contract({
  method: "POST",
  path: "/api/v1/conversations/{id}/ratings",
  summary: "Say whether the assistant's reply at a position helped. A later rating replaces it, and null takes it back",
  access: "buyer",
  body: z.object({ position: positionSchema, helpful: z.boolean().nullable() }),
  response: doneSchema,
});
