import { z } from "zod";
import { parseJson } from "@/lib/core/json";
import { LIMITS } from "@/lib/core/limits";
import { storableJson } from "@/lib/core/text";
import { authorSchema } from "@/lib/core/vocabulary/events";

const sourceId = z
  .union([z.string().min(1).max(LIMITS.eventIdCharacters), z.int()], "must be text or a whole number")
  .transform(String);
const short = z.string().max(200);

const searchSchema = z.object({
  query: z.string().max(500),
  results: z.array(z.object({ sku: short.optional(), title: z.string().max(500) })).max(100),
});

const lineSchema = z.object({
  conversation: sourceId,
  id: sourceId,
  author: authorSchema,
  text: z
    .string()
    .refine(
      (text) => [...text].length <= LIMITS.messageCharacters,
      `is limited to ${LIMITS.messageCharacters} characters`,
    ),
  at: z.iso.datetime({ offset: true, error: "must be an ISO 8601 time with its zone" }).transform((at) => new Date(at)),
  /** For staff alone. */
  note: z.boolean().default(false),
  buyer: z.object({ name: short.nullish(), email: short.nullish(), phone: short.nullish() }).optional(),
  search: z.unknown().optional(),
});

export type PastMessage = Omit<z.infer<typeof lineSchema>, "search"> & {
  line: number;
  search?: z.infer<typeof searchSchema>;
};
export type HistoryProblem = { line: number; message: string };

/** The messages of each conversation, the oldest first; those of one instant stay in the file's order. */
export type History = { conversations: Map<string, PastMessage[]>; problems: HistoryProblem[] };

/** A line that cannot be read is reported and skipped. A problem never quotes the line. */
export function readHistory(bytes: Uint8Array, now: Date): History {
  const history: History = { conversations: new Map(), problems: [] };
  for (const [index, text] of new TextDecoder().decode(bytes).split("\n").entries()) {
    if (text.trim() === "") continue;
    const line = index + 1;
    const report = (message: string): void => void history.problems.push({ line, message });
    const json = text.length > LIMITS.jsonBodyBytes ? undefined : storableJson(parseJson(text));
    const parsed = lineSchema.safeParse(json);
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      report(
        issue?.path.length ? `${issue.path.join(".")}: ${issue.message}` : "It is not a JSON object of at most 64 KB.",
      );
      continue;
    }
    if (parsed.data.at > now || parsed.data.at.getTime() < 0) {
      report("at: must be between 1970 and now");
      continue;
    }
    const search = searchSchema.safeParse(parsed.data.search).data;
    if (parsed.data.search && !search) report("search: left out, because it needs a query and the list of results.");
    const messages = history.conversations.get(parsed.data.conversation) ?? [];
    messages.push({ ...parsed.data, line, search });
    history.conversations.set(parsed.data.conversation, messages);
  }
  for (const messages of history.conversations.values()) messages.sort((a, b) => a.at.getTime() - b.at.getTime());
  return history;
}
