import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { sentFileSchema, surfaceSchema } from "./surfaces";

export const channelSchema = z.enum(["web", "whatsapp", "import"]);
export type Channel = z.infer<typeof channelSchema>;
export const CHANNEL_LABELS: Record<Channel, string> = { web: "Web", whatsapp: "WhatsApp", import: "Imported" };

export const authorSchema = z.enum(["buyer", "assistant", "staff", "system"]);
export type Author = z.infer<typeof authorSchema>;

/**
 * `message` and `signal` are inputs: each gets one decision. `reply` belongs to a decision. `said` is
 * anything else that the buyer sees: a staff reply, a notice, imported history. A `note` is for staff alone.
 */
export const eventKindSchema = z.enum(["message", "signal", "reply", "said", "note"]);
export type EventKind = z.infer<typeof eventKindSchema>;

const short = z.string().max(200);

export const eventIdSchema = z.string().min(1).max(LIMITS.eventIdCharacters);

export const INPUT_SHAPES = {
  text: z.strictObject({ text: z.string().regex(/\S/, "A message needs some text") }),
  choice: z.strictObject({ choice: z.string().min(1).max(LIMITS.messageCharacters) }),
  form: z.strictObject({ form: short, values: z.record(short, z.string().max(LIMITS.messageCharacters)) }),
  confirm: z.strictObject({ confirm: z.object({ actionId: short, digest: short }) }),
  dismiss: z.strictObject({ dismiss: z.object({ actionId: short }) }),
  photo: z.strictObject({
    photo: z.object({ attachmentId: short, caption: z.string().max(LIMITS.messageCharacters).optional() }),
  }),
};

const placeWords = z.string().max(1000).optional();

export const locationSchema = z.object({
  latitude: z.number(),
  longitude: z.number(),
  name: placeWords,
  address: placeWords,
});

/** The position of the earlier event that a message quotes, reacts to, edits or deletes, where that is known. */
const quoting = { quotes: z.int().optional() };

/** All but `INPUT_SHAPES` come only from a channel. `unsupported` names a type of message of which nothing was kept. */
export const inputSchema = z.union([
  ...Object.values(INPUT_SHAPES),
  INPUT_SHAPES.text.extend(quoting),
  INPUT_SHAPES.photo.extend(quoting),
  z.strictObject({ location: locationSchema, ...quoting }),
  z.strictObject({ file: sentFileSchema, caption: z.string().optional(), ...quoting }),
  /** An empty one takes the reaction back. */
  z.strictObject({ reaction: z.string(), ...quoting }),
  /** Without `text` where the channel says only that there was an edit. */
  z.strictObject({ edit: z.object({ text: z.string().optional() }), ...quoting }),
  z.strictObject({ deletion: z.literal(true), ...quoting }),
  z.strictObject({ unsupported: short, ...quoting }),
]);
export type Input = z.infer<typeof inputSchema>;

/** An annotation belongs on an earlier message. Staff see it there, and the assistant neither answers nor acts on it. */
export type Annotation = Extract<Input, { reaction: string } | { edit: object } | { deletion: true }>;

export function isAnnotation(input: Input): input is Annotation {
  return "reaction" in input || "edit" in input || "deletion" in input;
}

export function quotedPosition(input: Input | undefined): number | undefined {
  return input && "quotes" in input ? input.quotes : undefined;
}

export const eventSchema = z.object({
  position: z.int(),
  eventId: z.string(),
  author: authorSchema,
  text: z.string(),
  surfaces: z.array(surfaceSchema),
  at: z.string(),
  /** On a buyer's message: what they sent, so that a chat can show what became of its buttons and forms. */
  input: inputSchema.optional(),
  /** On a buyer's message: the position of the event that it quotes, reacts to, edits or deletes. */
  quotes: z.int().optional(),
  /** On a reply: the position of the input that it answers. */
  replyTo: z.int().optional(),
  /** On a reply: the locale that it is written in, which is the conversation's from then on. Older replies have none. */
  locale: z.string().optional(),
  /** On a staff reply: the name that buyers see. */
  staffName: z.string().optional(),
});
export type Event = z.infer<typeof eventSchema>;
