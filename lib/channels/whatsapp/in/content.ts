import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { type Input, inputSchema, locationSchema } from "@/lib/core/vocabulary/events";
import { withoutCardNumbers } from "@/lib/journal/input-text";
import { maskCards } from "@/lib/platform/redaction/cards";

/** What a message holds. A button still has to be looked up, and a photo fetched. */
export const contentSchema = z.union([
  z.strictObject({ input: inputSchema }),
  z.strictObject({ button: z.string() }),
  z.strictObject({ mediaId: z.string(), caption: z.string().optional() }),
]);
export type Content = z.infer<typeof contentSchema>;

const words = z.string().refine((text) => /\S/.test(text) && [...text].length <= LIMITS.messageCharacters);
const tapped = z.object({ id: z.string().max(256) }).transform(({ id }): Content => ({ button: id }));
const media = z.object({ id: z.string().max(200), caption: words.optional().catch(undefined) });

function said(input: Input): Content {
  return { input: withoutCardNumbers(input) };
}

function photo({ id, caption }: z.infer<typeof media>): Content {
  return { mediaId: id, caption: caption && maskCards(caption) };
}

/** By a message's `type`, for the member of that name. */
const READERS = new Map<string, z.ZodType<Content>>(
  Object.entries({
    text: z.object({ body: words }).transform(({ body }) => said({ text: body })),
    interactive: z.union([
      z.object({ button_reply: tapped }).transform((reply) => reply.button_reply),
      z.object({ list_reply: tapped }).transform((reply) => reply.list_reply),
    ]),
    // A template's quick reply, whose words are all that it means.
    button: z.object({ text: words }).transform(({ text }) => said({ text })),
    location: locationSchema.transform((location) => said({ location })),
    image: media.transform(photo),
    document: media.extend({ mime_type: z.string().startsWith("image/") }).transform(photo),
  }),
);

/** Whatever cannot be read stays in the record under the name of its type. */
export function contentOf(type: string, member: unknown): Content {
  return READERS.get(type)?.safeParse(member).data ?? { input: { unsupported: type } };
}
