import { z } from "zod";

const linkSchema = z.object({
  words: z.string(),
  /** What the parser took them for in the request, such as `product` or `quantity`. Empty if nothing. */
  role: z.string(),
  /** What they could be in this shop, such as `title` or `option`. */
  marks: z.array(z.string()),
  /** The catalogue's words for them, where those differ. */
  readAs: z.string().optional(),
  how: z.enum(["typo", "synonym"]).optional(),
});

/** How the local interpreter read one request of a message. The words of one that is not `used` were left unused. */
export const readRequestSchema = z.object({
  text: z.string(),
  links: z.array(linkSchema),
  /** The likeliest first, each with the types of its commands. */
  readings: z.array(z.object({ intent: z.string(), commands: z.array(z.string()), confidence: z.number() })),
  used: z.boolean(),
});
export type ReadRequest = z.infer<typeof readRequestSchema>;

/** Where words stand in their message. `end` is exclusive. */
export type TextRange = { start: number; end: number };

/** As it is stored. It copies none of the message, since a word that stands alone cannot be recognised as personal. */
export type RequestRecord = TextRange &
  Pick<ReadRequest, "readings" | "used"> & { links: (TextRange & Omit<ReadRequest["links"][number], "words">)[] };

/** With the words put back. `excerpt` gives those of a stretch, and a link whose words it changes is left out. */
export function withWords(
  requests: readonly RequestRecord[],
  message: string,
  excerpt = ({ start, end }: TextRange): string => message.slice(start, end),
): ReadRequest[] {
  return requests.map(({ start, end, links, readings, used }) => ({
    text: excerpt({ start, end }),
    links: links.flatMap(({ start, end, ...link }) => {
      const words = message.slice(start, end);
      return excerpt({ start, end }) === words ? { words, ...link } : [];
    }),
    readings,
    used,
  }));
}
